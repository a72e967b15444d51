"""Which results count: copies once, corrections in place of what they correct, no conflicts."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from battle_assistant.campaign.comparing import Occasion
from battle_assistant.campaign.inbox import Inbox
from battle_assistant.campaign.results import name_key
from battle_assistant.campaign.roster import Campaign
from battle_assistant.campaign.verifying import STATUS_NAMES, Checked
from battle_assistant.wording import Joined, Phrase, Plural, Wording

# A difference in one of these has a kind of problem to itself.
_KINDS = {
    "campaign": "other-campaign",
    "round": "other-round",
    "player": "unknown-player",
    "pairing": "unknown-pairing",
}


@dataclass(frozen=True)
class Problem:
    kind: str
    message: Wording


@dataclass
class Entry:
    """One result, however often it came in. `replaces` are its earlier revisions."""

    checked: Checked
    sources: list[str]
    accepted: bool = False
    replaces: list["Entry"] = field(default_factory=list)
    # The other results for its battle, which the GM has passed over by accepting this one.
    rivals: list["Entry"] = field(default_factory=list)

    @property
    def code(self) -> str:
        return self.checked.core.check_code

    @property
    def label(self) -> Wording:
        return Joined([self.checked.outcome, " (", Joined([self.code, self.sources[0]]), ")"], "")

    @property
    def is_sound(self) -> bool:
        """Whether the GM's rules give this outcome, with nothing against the campaign file."""
        return self.checked.recomputed and not self.checked.differences

    @property
    def remarks(self) -> list[Wording]:
        remarks: list[Wording] = [
            Phrase(
                "Correction: revision {revision} replaces {earlier}.",
                revision=self.checked.core.revision,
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


def count(inbox: Inbox) -> tuple[list[Entry], list[Problem]]:
    campaign = inbox.verifier.campaign
    problems = [Problem("unreadable", fault.reason) for fault in inbox.unreadable]
    problems += [Problem("damaged-code", fault.reason) for fault in inbox.damaged_codes]
    candidates = []
    for entry in _without_copies(inbox.results, campaign):
        subjects = {difference.subject for difference in entry.checked.differences}
        # An edited or a stray result must not push a good one aside.
        is_void = entry.checked.status == "differs" or subjects & {"campaign", "round"}
        if is_void and not entry.accepted:
            problems.append(_not_verified(entry, counts=False))
        else:
            candidates.append(entry)

    battles: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in _without_corrected(candidates):
        battles[_battle_key(entry.checked.occasion, campaign)].append(entry)
    counted = []
    for rivals in battles.values():
        standing = [entry for entry in rivals if entry.accepted] or rivals
        if len(standing) > 1:
            problems.append(_conflict(standing))
        else:
            standing[0].rivals = [entry for entry in rivals if entry is not standing[0]]
        for entry in standing:
            counts = len(standing) == 1 and (entry.accepted or entry.is_sound)
            counted += [entry] if counts else []
            if entry.checked.status != "verified" and not entry.accepted:
                problems.append(_not_verified(entry, counts=counts))
    problems += _missing(campaign, battles.keys()) if campaign else _mixed(counted)
    return counted, problems


def _without_copies(results: Iterable[Checked], campaign: Campaign | None) -> list[Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    accepted = campaign.accepted if campaign else frozenset()
    # Files first, as they tell more than their chat codes.
    for checked in sorted(results, key=lambda checked: checked.by_chat):
        code = checked.core.check_code
        entry = entries.setdefault(checked.identity, Entry(checked, [], code in accepted))
        entry.sources.append(checked.source)
    for (code, status), entry in entries.items():
        if status == "differs" and (code, "verified") in entries:
            entry.accepted = False
    return list(entries.values())


def _without_corrected(entries: list[Entry]) -> Iterator[Entry]:
    by_id: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_id[entry.checked.core.id].append(entry)
    for versions in by_id.values():
        latest = max(entry.checked.core.revision for entry in versions)
        for entry in versions:
            if entry.checked.core.revision == latest:
                entry.replaces = [one for one in versions if one.checked.core.revision < latest]
                yield entry


def _battle_key(occasion: Occasion, campaign: Campaign | None) -> Hashable:
    pairing = occasion.pairing_in(campaign) if campaign else None
    if pairing:
        return (pairing.attacker, pairing.defender, pairing.territory)
    names = (occasion.attacker, occasion.defender, occasion.territory)
    when = None if campaign else (name_key(occasion.campaign), occasion.round)
    return (when, *map(name_key, names))


def _not_verified(entry: Entry, *, counts: bool) -> Problem:
    checked = entry.checked
    kinds = [_KINDS[one.subject] for one in checked.differences if one.subject in _KINDS]
    kind = kinds[0] if kinds and checked.status != "differs" else checked.status
    heading = Phrase(
        "{battle}: {result}, {status}.",
        battle=checked.occasion.title,
        result=entry.label,
        status=STATUS_NAMES[checked.status],
    )
    earlier = entry.remarks[: len(entry.replaces)]
    verdict = Phrase("It counts.") if counts else Phrase("It does not count.")
    return Problem(kind, Joined([heading, *checked.reasons, *earlier, verdict], " "))


def _conflict(rivals: list[Entry]) -> Problem:
    message = Phrase(
        "{battle} has different results, and none of them counts: {results}.",
        battle=rivals[0].checked.occasion.title,
        results=Joined((entry.label for entry in rivals), "; "),
    )
    return Problem("conflict", message)


def _missing(campaign: Campaign, reported: Iterable[Hashable]) -> Iterator[Problem]:
    known = set(reported)
    for one in campaign.pairings:
        if (one.attacker, one.defender, one.territory) not in known:
            title = Occasion.of(one.stated).title
            yield Problem("missing", Phrase("{battle}: there is no usable result.", battle=title))


def _mixed(counted: list[Entry]) -> Iterator[Problem]:
    """Without a campaign file, nothing says which round is the right one."""
    occasions = [entry.checked.occasion for entry in counted]
    names = {name_key(one.campaign): one.campaign for one in occasions if one.campaign}
    rounds = sorted({one.round for one in occasions if one.round is not None})
    if len(names) > 1:
        mixed = Phrase("Several campaigns are added up: {names}.", names=Joined(names.values()))
        yield Problem("other-campaign", mixed)
    if len(rounds) > 1:
        mixed = Phrase("Several rounds are added up: {rounds}.", rounds=Joined(rounds))
        yield Problem("other-round", mixed)
