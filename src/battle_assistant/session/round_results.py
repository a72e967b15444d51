"""The GM's results for one round: those added now, and those among the kept files that belong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import Report, make_report
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.errors import FileFault
from battle_assistant.session.received import Mention, Received, date_of
from battle_assistant.session.received_folders import NO_CAMPAIGN, Round
from battle_assistant.spelling import is_same_name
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
    """`elsewhere` counts the kept results that are not in this report."""

    def __init__(self, home: Path, campaign: CampaignFile | None) -> None:
        self.campaign = campaign
        self.added = Added()
        self._received = Received(home)
        self._verifier = Verifier(campaign)
        self._filed_under = Round(campaign.name, campaign.round or 0) if campaign else Round()
        self._round = self._filed_under
        self._mentions: dict[Path, list[Mention]] = {}
        self._shown: dict[Path, Inbox] = {}
        # What holds nothing like a result is told once, and not kept.
        self._passing: dict[str, Inbox] = {}
        self._filed_last = 0

    @property
    def paths(self) -> list[Path]:
        return list(self._shown)

    @property
    def is_empty(self) -> bool:
        return not (self._shown or self._passing)

    @property
    def elsewhere(self) -> int:
        kept = {one.code for mentions in self._mentions.values() for one in mentions}
        return len(kept - {one.essentials.check_code for one in self.inbox().results})

    def report(self) -> Report:
        return make_report(self.inbox())

    def inbox(self) -> Inbox:
        whole = Inbox(self._verifier)
        for part in (*self._shown.values(), *self._passing.values()):
            whole.results += part.results
            whole.unreadable += part.unreadable
            whole.damaged_codes += part.damaged_codes
            whole.skipped += part.skipped
        return whole

    def load(self) -> Progress:
        received, read = self._received, dict[Path, Inbox]()
        known = {path: received.mentions(path) for path in received.paths()}
        self._mentions = {path: found for path, found in known.items() if found is not None}
        unknown = [path for path, found in known.items() if found is None]
        for done, path in enumerate(unknown, start=1):
            read[path] = self._read_kept(path)
            self._note(path, read[path])
            yield done, len(unknown)
        if unknown:
            received.store_index()
        # Only once, or emptying the report would bring up the round before.
        if not self.campaign and self._round == Round():
            self._round = self._latest_round()
        self._shown, self._passing = {}, {}
        belonging = [path for path in known if self._belongs(path)]
        for done, path in enumerate(belonging, start=1):
            inbox = read.get(path) or self._read_kept(path)
            self._show(self._adopted(path), inbox)
            yield done, len(belonging)

    def add(self, files: Sequence[tuple[str, bytes]]) -> Progress:
        """Names with their content. Afterwards, `added` says how it went."""
        self.added, before = Added(), self.inbox().results
        for done, (name, content) in enumerate(files, start=1):
            self._add(name, content, alone=len(files) == 1)
            yield done, len(files)
        self._received.store_index()
        after = self.inbox().results
        self.added.new = len({one.identity for one in after} - {one.identity for one in before})
        self.added.copies = len(after) - len(before) - self.added.new

    def refuse_without_results(self, name: str, content: bytes) -> None:
        """For a pasted text, which is better mended than kept."""
        inbox = self._read(name, content, named=True)
        if not inbox.results:
            raise (*inbox.damaged_codes, *inbox.unreadable)[0]

    def _add(self, name: str, content: bytes, *, alone: bool) -> None:
        inbox = self._read(name, content, named=False)
        if not (inbox.results or inbox.unreadable or inbox.damaged_codes):
            self._passing[name] = self._read(name, content, named=True) if alone else inbox
            return
        try:
            # Taking a folder again, for the files that came since, makes no copies.
            path = self._received.keep(self._filed_under, name, content)
        except FileFault as fault:
            self.added.faults.append(fault)
            self._passing[f"{name}:{hash(content)}"] = inbox
            return
        self._note(path, inbox)
        self._show(path, inbox)

    def take_out(self, paths: Sequence[Path]) -> None:
        """With their twins in other folders. `load` then gives the report without them."""
        for path in paths:
            for twin in (*self._twins(path, list(self._mentions)), path):
                rounds = {one.round.number for one in self._mentions[twin]}
                if self._is_own(twin) or rounds <= {0, self._round.number}:
                    self._received.remove(twin)
                else:
                    self._received.hide(twin, self._filed_under)

    def _twins(self, path: Path, among: Sequence[Path]) -> list[Path]:
        """The same file, added once more while another campaign file was open."""
        with suppress(FileFault):
            named = (one for one in among if one.name == path.name and one != path)
            same = (one for one in named if self._received.read(one) == self._received.read(path))
            return [one for one in same if self._belongs(one)]
        return []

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

    def _show(self, path: Path, inbox: Inbox) -> None:
        for twin in self._twins(path, self.paths):
            if not self._is_own(path):
                return
            del self._shown[twin]
        # A stray that the GM added here is a problem, unless its own round has had it already.
        strays = {Mention.of(one) for one in inbox.results if not self._fits(Mention.of(one))}
        if strays and self._is_own(path):
            strays &= {
                one
                for other, mentions in self._mentions.items()
                for one in mentions
                if one.round.number == Round.of_folder(other.parent.name).number
                if any(self._fits(beside) for beside in self._mentions[path])
            }
        inbox.results = [one for one in inbox.results if Mention.of(one) not in strays]
        self._shown[path] = inbox

    def _fits(self, mention: Mention) -> bool:
        is_accepted = self.campaign is not None and mention.code in self.campaign.accepted
        return is_accepted or not mention.round.is_other_round(self._round)

    def _is_own(self, path: Path) -> bool:
        """Whether it was added while this round was open."""
        folder = path.parent.name
        if folder == NO_CAMPAIGN:
            return not self.campaign and date_of(path) >= self._filed_last
        rounds = (Round(name, self._round.number) for name in self._names)
        return any(folder == one.folder or Round.of_folder(folder).is_same(one) for one in rounds)

    @property
    def _names(self) -> list[str]:
        return [self._round.campaign, *(self.campaign.former_names if self.campaign else ())]

    def _is_called(self, name: str) -> bool:
        return any(is_same_name(name, one) for one in self._names)

    def _is_loose(self, path: Path) -> bool:
        """Whether it was added before a campaign file said which round this is."""
        under = Round.of_folder(path.parent.name)
        is_ours = not under.campaign or self._is_called(under.campaign)
        return is_ours and not under.number

    def _belongs(self, path: Path) -> bool:
        if self._is_own(path):
            return True
        mentions, wanted = self._mentions[path], self._round
        if self._is_loose(path):
            fits = not mentions or any(map(self._fits, mentions))
        else:
            under = Round.of_folder(path.parent.name).campaign
            fits = any(
                one.round.number
                and wanted.number
                and self._fits(one)
                and self._is_called(one.round.campaign or under)
                for one in mentions
            )
        return fits and not self._received.is_hidden(path, self._filed_under)

    def _adopted(self, path: Path) -> Path:
        """A loose file that names no round goes to this one, or it would be in every report."""
        mentions = self._mentions[path]
        is_loose = self.campaign and not self._is_own(path) and self._is_loose(path)
        if is_loose and not any(one.round.number for one in mentions):
            with suppress(FileFault):
                moved = self._received.move(path, self._filed_under)
                self._mentions[moved] = self._mentions.pop(path)
                return moved
        return path

    def _latest_round(self) -> Round:
        """Without a campaign file, the round for which something last came in."""
        filed = [path for path in self._mentions if path.parent.name != NO_CAMPAIGN]
        self._filed_last = max(map(date_of, filed), default=0)
        for path in sorted(self._mentions, key=date_of, reverse=True):
            if path.parent.name != NO_CAMPAIGN:
                return Round.of_folder(path.parent.name)
            if named := [one.round for one in self._mentions[path] if one.round.number]:
                return max(named, key=lambda one: one.number)
        return Round()
