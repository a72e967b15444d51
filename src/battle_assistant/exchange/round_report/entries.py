"""One entry for each result: copies once, and corrections in place of what they correct."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.lineage import continues
from battle_assistant.exchange.verification.verifying import Checked
from battle_assistant.wording import Joined, Phrase, Plural, Wording

# Of one id. It keeps a report linear, whatever is sent.
_MOST_BRANCHES = 20


@dataclass(eq=False)
class ListedResult:
    """One result, however often it came in. `replaces` are its earlier revisions."""

    checked: Checked
    sources: list[str]
    accepted: bool = False
    replaces: list["ListedResult"] = field(default_factory=list)
    # The other results for its battle, which are passed over for this one.
    rivals: list["ListedResult"] = field(default_factory=list)

    @property
    def code(self) -> str:
        return self.checked.essentials.check_code

    @property
    def revision(self) -> int:
        return self.checked.essentials.revision

    @property
    def label(self) -> Wording:
        return Joined([self.checked.outcome, " (", Joined([self.code, self.sources[0]]), ")"], "")

    @property
    def is_sound(self) -> bool:
        """Whether the GM's rules give this outcome, with nothing against the campaign file."""
        return self.checked.recomputed and not any(one.bears for one in self.checked.differences)

    @property
    def remarks(self) -> list[Wording]:
        remarks: list[Wording] = [
            Phrase(
                "Correction: revision {revision} replaces {earlier}.",
                revision=self.revision,
                earlier=earlier.label,
            )
            for earlier in self.replaces
        ]
        if self.accepted:
            others = Joined((rival.label for rival in self.rivals), "; ")
            preferred = Phrase("Accepted by the GM in place of {others}.", others=others)
            remarks += [
                preferred if others else Phrase("Accepted by the GM."),
                *self.checked.reasons,
            ]
        if len(self.sources) > 1:
            copies = len(self.sources) - 1
            remarks.append(Plural("{count} copy ignored.", "{count} copies ignored.", copies))
        return [*remarks, *self.checked.remarks]


def without_copies(results: Iterable[Checked], campaign: CampaignFile | None) -> list[ListedResult]:
    entries: dict[tuple[str, str], ListedResult] = {}
    accepted = campaign.accepted if campaign else frozenset()
    # The one that tells the most comes first: a file, then a code with what its log showed.
    for checked in sorted(results, key=lambda one: (one.by_chat, not one.has_extras)):
        code = checked.essentials.check_code
        entry = entries.setdefault(checked.identity, ListedResult(checked, [], code in accepted))
        entry.sources.append(checked.source)
    for (code, edited), entry in entries.items():
        if edited and (code, "") in entries:
            entry.accepted = False
    return list(entries.values())


def _corrects(later: ListedResult, earlier: ListedResult) -> bool:
    new, old = later.checked, earlier.checked
    if new.is_scripted and old.is_scripted:
        # A battle file keeps no log, so it corrects by its revision, if its outcome holds here.
        return new.recomputed or later.accepted or not old.recomputed
    return continues(new.essentials, new.lineage, old.essentials, old.lineage)


def without_corrected(entries: list[ListedResult]) -> Iterator[list[ListedResult]]:
    """For each id, the results that no other one goes on from."""
    by_id: dict[str, list[ListedResult]] = defaultdict(list)
    for entry in entries:
        by_id[entry.checked.result_id].append(entry)
    for versions in by_id.values():
        standing: list[ListedResult] = []
        for entry in sorted(versions, key=lambda one: -one.revision):
            later = (one for one in standing[:_MOST_BRANCHES] if one.revision > entry.revision)
            heirs = [one for one in later if _corrects(one, entry)]
            for heir in heirs:
                heir.replaces.append(entry)
            if not heirs:
                standing.append(entry)
        for entry in standing:
            entry.replaces.reverse()
        yield standing
