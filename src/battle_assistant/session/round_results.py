"""The GM's results for one round: those added now, and those among the kept files that belong."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.errors import FileFault
from battle_assistant.session.received import Filing, Mention, Received
from battle_assistant.wording import Joined, Plural, Wording

# Files done and files in all. The work goes on as the caller iterates, so that it can paint.
Progress = Iterator[tuple[int, int]]


@dataclass
class Added:
    new: int = 0
    copies: int = 0
    faults: list[FileFault] = field(default_factory=list)

    @property
    def went_well(self) -> bool:
        return bool(self.new or self.copies) and not self.faults

    @property
    def message(self) -> Wording:
        new = Plural("{count} result added.", "{count} results added.", self.new)
        copies = Plural("{count} copy ignored.", "{count} copies ignored.", self.copies)
        return Joined(
            [new, copies if self.copies else None, *(f.reason for f in self.faults[:1])], " "
        )


class RoundResults:
    """What has come in for one round, checked against its campaign file if there is one.

    Round 0 is no round in particular. `counted_in` gives the round that has recorded or accepted
    a result, by its check code.
    """

    def __init__(
        self,
        home: Path,
        filing: Filing,
        campaign: CampaignFile | None,
        counted_in: Callable[[str], int | None] = lambda _: None,
    ) -> None:
        self.campaign, self.added = campaign, Added()
        self._received, self._verifier = Received(home), Verifier(campaign)
        self._filing, self._counted_in = filing, counted_in
        self._number = (campaign and campaign.round) or 0
        self.folder = filing.folder(self._number)
        self._mentions: dict[Path, list[Mention]] = {}
        self._shown: dict[Path, Inbox] = {}
        # What holds nothing like a result is told once, and not kept.
        self._passing: dict[str, Inbox] = {}

    @property
    def elsewhere(self) -> int:
        """How many kept results are not in this round."""
        kept = {one.code for mentions in self._mentions.values() for one in mentions}
        return len(kept - {one.essentials.check_code for one in self.inbox().results})

    def inbox(self) -> Inbox:
        whole, delivered = Inbox(self._verifier), self._delivered()
        for path, part in self._shown.items():
            # A result of another round is a problem here, unless that round has it already.
            whole.results += [
                checked
                for checked in part.results
                if self._is_for_this_round(mention := Mention.of(checked), path)
                or (self._was_added_here(path) and mention.code not in delivered)
            ]
        whole.results += [one for part in self._passing.values() for one in part.results]
        own = (part for path, part in self._shown.items() if self._may_be_ours(path))
        for part in (*own, *self._passing.values()):
            whole.unreadable += part.unreadable
            whole.damaged_codes += part.damaged_codes
            whole.skipped += part.skipped
        return whole

    def _delivered(self) -> set[str]:
        """The check codes of the results that their own round has got."""
        return {
            one.code
            for path, mentions in self._mentions.items()
            for one in mentions
            if one.round == self._filed_under(path) or self._counted_in(one.code) is not None
        }

    def _filed_under(self, path: Path) -> int | None:
        return self._filing.round_of(path.parent.name)

    def _was_added_here(self, path: Path) -> bool:
        return self._filed_under(path) == self._number

    def _may_be_ours(self, path: Path) -> bool:
        """Whether a file was added here, or to a mere report before anything named the round."""
        return self._was_added_here(path) or (not self._filing.id and self._filed_under(path) == 0)

    def _is_for_this_round(self, mention: Mention, path: Path) -> bool:
        if self._filed_under(path) is None and not self._filing.is_called(mention.campaign):
            return False
        if (number := self._counted_in(mention.code)) is not None:
            return number == self._number
        is_accepted = self.campaign is not None and mention.code in self.campaign.accepted
        if mention.round and self._number:
            return mention.round == self._number or is_accepted
        return self._may_be_ours(path)

    def load(self) -> Progress:
        received, read = self._received, dict[Path, Inbox]()
        paths = [one for one in received.paths() if self._filing.may_look_into(one.parent.name)]
        known = {path: received.mentions(path) for path in paths}
        self._mentions = {path: found for path, found in known.items() if found is not None}
        unknown = [path for path, found in known.items() if found is None]
        for done, path in enumerate(unknown, start=1):
            read[path] = self._read_kept(path)
            self._note(path, read[path])
            yield done, len(unknown)
        if unknown:
            received.store_index()

        self._shown, self._passing = {}, {}
        belonging = [path for path in paths if self._belongs(path)]
        for done, path in enumerate(belonging, start=1):
            inbox = read.get(path) or self._read_kept(path)
            self._shown[self._adopted(path)] = inbox
            yield done, len(belonging)

    def _belongs(self, path: Path) -> bool:
        if self._was_added_here(path):
            return True
        mentions, names = self._mentions[path], self._filing.names
        fits = any(self._is_for_this_round(one, path) for one in mentions)
        folder = Filing(names=names).folder(self._number)
        is_hidden = bool(names) and self._received.is_hidden(path, folder)
        return (fits or (not mentions and self._may_be_ours(path))) and not is_hidden

    def _adopted(self, path: Path) -> Path:
        """Moves a file of no known round to this one, or it would be in every round's report."""
        is_loose = self._may_be_ours(path) and not self._was_added_here(path)
        if is_loose and not any(one.round for one in self._mentions[path]):
            with suppress(FileFault):
                moved = self._received.keep(self.folder, path.name, self._received.read(path))
                self._received.remove(path)
                self._mentions[moved] = self._mentions.pop(path)
                return moved
        return path

    def add(self, files: Sequence[tuple[str, bytes]]) -> Progress:
        """Checks and keeps files, given by name and content. `added` then says how it went."""
        self.added, before = Added(), self.inbox().results
        for done, (name, content) in enumerate(files, start=1):
            self._add(name, content, alone=len(files) == 1)
            yield done, len(files)
        self._received.store_index()
        after = self.inbox().results
        self.added.new = len({one.identity for one in after} - {one.identity for one in before})
        self.added.copies = max(len(after) - len(before) - self.added.new, 0)

    def refuse_without_results(self, name: str, content: bytes) -> None:
        """Refuses a pasted text without a whole result, as that is better mended than kept."""
        inbox = self._read(name, content, named=True)
        if not inbox.results:
            raise (*inbox.damaged_codes, *inbox.unreadable)[0]

    def _add(self, name: str, content: bytes, *, alone: bool) -> None:
        inbox = self._read(name, content, named=False)
        if not (inbox.results or inbox.unreadable or inbox.damaged_codes):
            self._passing[name] = self._read(name, content, named=True) if alone else inbox
            return
        try:
            path = self._received.keep(self.folder, name, content)
        except FileFault as fault:
            self.added.faults.append(fault)
            self._passing[f"{name}:{hash(content)}"] = inbox
            return
        self._note(path, inbox)
        # A fault is taken out by a mark of its message, which must name the file as it is kept.
        has_faults = inbox.unreadable or inbox.damaged_codes
        self._shown[path] = self._read_kept(path) if has_faults else inbox

    def empty(self) -> None:
        """Deletes this round's files, and hides those that another round needs."""
        for path in self._shown:
            rounds = {one.round for one in self._mentions[path]}
            if self._was_added_here(path) or rounds <= {0, self._number}:
                self._received.remove(path)
            else:
                self._received.hide(path, self.folder)

    def _read(self, name: str, content: bytes, *, named: bool) -> Inbox:
        inbox = Inbox(self._verifier)
        inbox.add_content(name, content, named=named)
        return inbox

    def _read_kept(self, path: Path) -> Inbox:
        try:
            content = self._received.read(path)
        except FileFault as fault:
            return Inbox(self._verifier, unreadable=[fault])
        return self._read(path.name, content, named=True)

    def _note(self, path: Path, inbox: Inbox) -> None:
        self._mentions[path] = [Mention.of(one) for one in inbox.results]
        self._received.note(path, self._mentions[path])
