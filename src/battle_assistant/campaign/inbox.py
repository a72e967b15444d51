"""Whatever the players sent: result files, folders of them, and chats with codes in them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from battle_assistant.campaign.chat_codes import ChatResult
from battle_assistant.campaign.chat_finding import find_codes
from battle_assistant.campaign.results import FORMAT, is_result, read_result
from battle_assistant.campaign.verifying import Checked, Verifier
from battle_assistant.files.documents import Document, parse_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import LARGEST_FILE, decode, read_text, too_large
from battle_assistant.spelling import printable
from battle_assistant.wording import Phrase, Refusal

MOST_FILES = 20_000


@dataclass(frozen=True)
class Delivery:
    """A file to read. One that merely lies in a folder may be anything."""

    path: Path
    named: bool = True


def deliveries(paths: Iterable[Path], leaving_out: Iterable[Path] = ()) -> list[Delivery]:
    """The files among the paths, and those in the folders and below, each once."""
    found: dict[Path, Delivery] = {}
    for path in paths:
        if not _is_folder(path):
            found[path] = Delivery(path)
            continue
        inside = []
        for inner in path.rglob("*"):
            hidden = any(part.startswith(".") for part in inner.relative_to(path).parts)
            if not hidden and inner.is_file():
                inside.append(inner)
            if len(found) + len(inside) > MOST_FILES:
                many = Phrase("There are more than {limit} files.", limit=MOST_FILES)
                raise FileFault(path, many)
        for inner in sorted(inside):
            found.setdefault(inner, Delivery(inner, named=False))
    own = {path.resolve() for path in leaving_out}
    names = {path.name for path in own}
    return [
        one for path, one in found.items() if not (path.name in names and path.resolve() in own)
    ]


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # Reading it will say what is wrong.


def text_in(content: bytes, name: str) -> str:
    if len(content) > LARGEST_FILE:
        raise too_large(name, LARGEST_FILE)
    return decode(content, name)


@dataclass
class Inbox:
    """`skipped` are files in folders that hold no result and do not look like one."""

    verifier: Verifier
    results: list[Checked] = field(default_factory=list)
    unreadable: list[FileFault] = field(default_factory=list)
    damaged_codes: list[FileFault] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def add_file(self, delivery: Delivery) -> None:
        self._add(str(delivery.path), lambda: read_text(delivery.path), delivery.named)

    def add_content(self, name: str, content: bytes, *, named: bool = True) -> None:
        self._add(name, lambda: text_in(content, name), named)

    def _add(self, name: str, read: Callable[[], str], named: bool) -> None:
        file_name = PurePath(name).name.lower()
        expected = named or ".battle" in file_name
        try:
            text = read()
        except FileFault as fault:
            self._reject(fault, expected or file_name.endswith((".json", ".txt")))
        else:
            self.add_text(text, printable(name), expected=expected)

    def add_text(self, text: str, name: str, *, expected: bool = True) -> None:
        fault = FileFault(name, Phrase("This is not a result file, and it holds no chat code."))
        is_json = text.lstrip().startswith("{")
        if is_json:
            try:
                document = parse_document(text, name)
            except FileFault as broken:
                fault, expected = broken, True
            else:
                if is_result(document):
                    self._add_result(document)
                    return
        codes = list(find_codes(text, name))
        for found in codes:
            self._add_code(found, name)
        if not codes:
            self._reject(fault, expected or FORMAT in text)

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
