"""Whatever the players sent: result files, folders of them, and chats and mails with codes."""

import hashlib
import io
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import IO

from battle_assistant.exchange.chat.codes import ChatResult
from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.results import FORMAT, is_result, parse_result, read_result
from battle_assistant.exchange.verification.verifying import Checked, Verifier
from battle_assistant.files.chat_exports import is_cut_off, words_in
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.parcels import Other, Text, pieces_in
from battle_assistant.files.walking import Delivery
from battle_assistant.spelling import printable
from battle_assistant.text.language import say
from battle_assistant.wording import Phrase, Refusal

# A file with such a name should be readable, even if it holds no result.
_SHOULD_OPEN = (".json", ".txt", ".zip", ".eml", ".msg")
_LISTED_ONE_BY_ONE = 3


def _is_called_a_result(name: str) -> bool:
    return ".battle" in PurePath(name).name.lower()


def _in_short(names: Iterable[str]) -> list[str]:
    """File names, with one line for many of a kind, such as an export's pictures."""
    kinds = defaultdict(list)
    for name in names:
        folder, slash, _ = name.rpartition("/")
        kinds[f"{folder}{slash}*{PurePath(name).suffix}"].append(name)
    return [
        name
        for kind, alike in kinds.items()
        for name in (alike if len(alike) <= _LISTED_ONE_BY_ONE else [f"{kind} ({len(alike)})"])
    ]


def _no_result(name: str) -> FileFault:
    return FileFault(name, Phrase("This is not a result file, and it holds no chat code."))


def mark_of(found: Checked | FileFault) -> str:
    """What the GM's choice to take it out is stored as."""
    if isinstance(found, FileFault):
        return hashlib.sha256(say(found.reason, "en").encode()).hexdigest()[:16]
    return " ".join(found.identity).strip()


@dataclass
class Inbox:
    """The checked results, and what could not be read. `skipped` files look like no result."""

    verifier: Verifier
    results: list[Checked] = field(default_factory=list)
    unreadable: list[FileFault] = field(default_factory=list)
    damaged_codes: list[FileFault] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def judged(self, accepted: Collection[str], marks: Collection[str]) -> "Inbox":
        """After the GM's word: with these check codes accepted, and these marks left out."""
        campaign = self.verifier.campaign
        return Inbox(
            Verifier(campaign and replace(campaign, accepted=frozenset(accepted))),
            [one for one in self.results if mark_of(one) not in marks],
            [one for one in self.unreadable if mark_of(one) not in marks],
            [one for one in self.damaged_codes if mark_of(one) not in marks],
            self.skipped,
        )

    def add_file(self, delivery: Delivery) -> None:
        name = printable(str(delivery.path))
        if delivery.hidden:
            cause = Phrase("This file is hidden or not downloaded yet, so it was not read.")
            is_unfinished = name.endswith(".part")
            self._reject(FileFault(name, cause), _is_called_a_result(name) and not is_unfinished)
            return
        try:
            with delivery.path.open("rb") as file:
                self.add_stream(name, file, named=delivery.named)
        except OSError as error:
            self.unreadable.append(FileFault(name, system_cause(error)))

    def add_content(self, name: str, content: bytes, *, named: bool = True) -> None:
        self.add_stream(name, io.BytesIO(content), named=named)

    @property
    def _count(self) -> int:
        return len(self.results) + len(self.unreadable) + len(self.damaged_codes)

    def add_stream(self, name: str, stream: IO[bytes], *, named: bool = True) -> None:
        pieces, name = pieces_in(stream, name), printable(name)
        before, why_nothing, left_out = self._count, _no_result(name), []
        seen: set[tuple[str, str]] = set()
        for piece in pieces:
            if isinstance(piece, FileFault):
                self.unreadable.append(piece)
            elif fault := self._add_piece(piece, seen):
                is_broken = isinstance(piece, Other) and fault.file.lower().endswith(_SHOULD_OPEN)
                if is_broken or _is_called_a_result(fault.file):
                    self.unreadable.append(fault)
                elif fault.file == name:
                    why_nothing = fault
                else:
                    left_out.append(fault.file)
        if self._count == before:
            self._reject(why_nothing, named)
        else:
            self.skipped += _in_short(left_out)

    def _add_piece(self, piece: Text | Other, seen: set[tuple[str, str]]) -> FileFault | None:
        """Adds what a piece holds, or gives the reason why it holds nothing."""
        if isinstance(piece, Other):
            return piece.fault
        name, text, broken = printable(piece.name), piece.text, None
        if text.lstrip().startswith(("{", "```")):
            try:
                document = parse_result(text, name)
            except FileFault as fault:
                broken = fault if text.lstrip().startswith("{") else None
            else:
                if is_result(document):
                    self._add_result(document)
                    return None
        words = words_in(text)
        has_codes = self._add_codes(words, name, seen)
        if broken and not has_codes:
            self.unreadable.append(broken)
        elif FORMAT in words:
            cause = Phrase("A result's text stands among other text here. Send the file itself.")
            self.unreadable.append(FileFault(name, cause))
        elif not has_codes:
            return _no_result(name)
        elif is_cut_off(text):
            self.unreadable.append(FileFault(name, Phrase("This chat export is cut off.")))
        return None

    def _add_codes(self, words: str, name: str, seen: set[tuple[str, str]]) -> bool:
        """Adds a text's codes, if not `seen`: a mail has its text twice, plain and as HTML."""
        codes = list(find_codes(words, name))
        marks = [
            (name, repr(one.cause) if isinstance(one, FileFault) else one.essentials.check_code)
            for one in codes
        ]
        for found, mark in zip(codes, marks, strict=True):
            if mark not in seen:
                self._add_code(found, name)
        seen.update(marks)
        return bool(codes)

    def _add_result(self, document: Document) -> None:
        try:
            result = read_result(document)
            with document.blamed():
                self.results.append(self.verifier.check_file(result, document.name))
        except FileFault as fault:
            if fault.file != printable(document.name):
                raise  # With a fault in the GM's own tables, nothing can be checked.
            self.unreadable.append(fault)

    def _add_code(self, found: ChatResult | FileFault, name: str) -> None:
        if isinstance(found, FileFault):
            self.damaged_codes.append(found)
            return
        try:
            self.results.append(self.verifier.check_chat(found, f"{name}:{found.line}"))
        except FileFault:
            raise
        except Refusal as refusal:
            self.unreadable.append(FileFault(name, refusal.reason, found.line))

    def _reject(self, fault: FileFault, expected: bool) -> None:
        if expected:
            self.unreadable.append(fault)
        else:
            self.skipped.append(fault.file)
