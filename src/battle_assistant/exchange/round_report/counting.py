"""Which results count: one for each battle, and none where they conflict."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.round_report.entries import (
    ListedResult,
    without_copies,
    without_corrected,
)
from battle_assistant.exchange.round_report.inbox import Inbox, mark_of
from battle_assistant.exchange.round_report.twins import outcome_of, twins
from battle_assistant.exchange.verification.verifying import STATUS_NAMES
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Pairing
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Phrase, Wording

# A difference in one of these has a kind of problem to itself.
_KINDS = {
    "campaign": "other-campaign",
    "round": "other-round",
    "player": "unknown-player",
    "pairing": "unknown-pairing",
}


@frozen
class Problem:
    """One line of the report's problems, with the results or the pairing that it is about.

    A damaged file has a `mark` instead, by which the GM can take it out.
    """

    kind: str
    message: Wording
    entries: Sequence[ListedResult] = ()
    pairing: Pairing | None = None
    mark: str = ""


def count(inbox: Inbox) -> tuple[list[ListedResult], list[Problem]]:
    campaign = inbox.verifier.campaign
    problems = [Problem("unreadable", one.reason, mark=mark_of(one)) for one in inbox.unreadable]
    problems += [
        Problem("damaged-code", one.reason, mark=mark_of(one)) for one in inbox.damaged_codes
    ]
    candidates = []
    for entry in without_copies(inbox.results, campaign):
        subjects = {difference.subject for difference in entry.checked.differences}
        # An edited or a stray result must not push a good one aside.
        is_void = entry.checked.status == "differs" or subjects & {"campaign", "round"}
        if is_void and not entry.accepted:
            problems.append(_not_verified(entry, counts=False))
        else:
            candidates.append(entry)

    battles: dict[Hashable, list[ListedResult]] = defaultdict(list)
    for versions in without_corrected(candidates):
        # What shares an id is one battle, even if a name was changed.
        battles[_battle_key(versions[-1].checked.battle_id, campaign)] += versions
    counted = []
    for group in _same_battles(battles, campaign):
        counted += _settle(group, problems)
    problems += _missing(campaign, battles.keys()) if campaign else _mixed(counted)
    return counted, problems


def _battle_key(battle_id: BattleId, campaign: CampaignFile | None) -> Hashable:
    if pairing := campaign and campaign.pairing_of(battle_id):
        return pairing.key
    return (_opponents(battle_id, campaign), name_key(battle_id.territory))


def round_key(battle_id: BattleId, campaign: CampaignFile | None) -> Hashable:
    """What the battles of one round share. With a campaign file, all that counts is of one."""
    return None if campaign else (name_key(battle_id.campaign), battle_id.round)


def _opponents(battle_id: BattleId, campaign: CampaignFile | None) -> Hashable:
    return (
        round_key(battle_id, campaign),
        name_key(battle_id.attacker),
        name_key(battle_id.defender),
    )


def _same_battles(
    battles: dict[Hashable, list[ListedResult]], campaign: CampaignFile | None
) -> Iterable[list[list[ListedResult]]]:
    """Each battle's results, kept apart by the name under which they came."""
    if campaign and campaign.pairings:
        # The pairings say which battles there are.
        return [[rivals] for rivals in battles.values()]
    by_opponents: dict[Hashable, list[list[ListedResult]]] = defaultdict(list)
    for rivals in battles.values():
        by_opponents[_opponents(rivals[0].checked.battle_id, campaign)].append(rivals)
    groups = {}
    for fought in by_opponents.values():
        for positions in twins([rivals[0].checked for rivals in fought]):
            group = [fought[at] for at in positions]
            # By accepting each, the GM says that they are several battles.
            accepted = [rivals for rivals in group if any(entry.accepted for entry in rivals)]
            for rivals in accepted[1:]:
                group.remove(rivals)
                groups[id(rivals)] = [rivals]
            groups[id(group[0])] = group
    return [groups[id(rivals)] for rivals in battles.values() if id(rivals) in groups]


def _settle(group: list[list[ListedResult]], problems: list[Problem]) -> list[ListedResult]:
    """The result that counts for one battle, if any."""
    results = [entry for rivals in group for entry in rivals]
    accepted = [entry for entry in results if entry.accepted]
    # One whose outcome the GM's rules do not give is no rival to one whose outcome they do.
    standing = accepted or [entry for entry in results if entry.checked.recomputed] or results
    chosen = standing[0] if len(standing) == 1 else None
    if not (chosen or accepted) and _are_twins(standing):
        first = outcome_of(standing[0].checked)
        if all(outcome_of(entry.checked) == first for entry in standing):
            chosen = max(standing, key=lambda e: (e.is_sound, bool(e.checked.battle_id.territory)))
        problems.append(_probably_one(standing, agree=chosen is not None))
    elif not chosen:
        problems.append(_conflict(standing))
    if chosen:
        chosen.rivals = [entry for entry in results if entry is not chosen]
    counted = [chosen] if chosen and (chosen.accepted or chosen.is_sound) else []
    for entry in () if accepted else results:
        if entry.checked.status != "verified":
            problems.append(_not_verified(entry, counts=entry in counted))
    return counted


def _are_twins(results: list[ListedResult]) -> bool:
    """Whether each was entered on its own, and under another name for the territory."""
    names = {name_key(entry.checked.battle_id.territory) for entry in results}
    return len(results) == len(names) == len({entry.checked.result_id for entry in results})


def _probably_one(results: list[ListedResult], *, agree: bool) -> Problem:
    listed = (Joined([one.checked.battle_id.title, one.label], ": ") for one in results)
    told = [
        Phrase("These results are probably one battle: {results}.", results=Joined(listed, "; ")),
        Phrase("They agree, so it counts once.")
        if agree
        else Phrase("They disagree, so none of them counts."),
        Phrase("Accept the right one, or each of them if they are different battles."),
    ]
    return Problem("probably-one-battle", Joined(told, " "), results)


def _conflict(rivals: list[ListedResult]) -> Problem:
    message = Phrase(
        "{battle} has different results, and none of them counts: {results}.",
        battle=rivals[0].checked.battle_id.title,
        results=Joined((entry.label for entry in rivals), "; "),
    )
    broken = (
        Phrase(
            "Revision {later} ({code}) is no correction of revision {earlier}: it does not "
            "continue that one's steps.",
            later=later.revision,
            code=later.code,
            earlier=earlier.revision,
        )
        for later, earlier in pairwise(rivals)
        if later.checked.result_id == earlier.checked.result_id
        and later.revision > earlier.revision
    )
    return Problem("conflict", Joined([message, *broken], " "), rivals)


def _not_verified(entry: ListedResult, *, counts: bool) -> Problem:
    checked = entry.checked
    kinds = [_KINDS[one.subject] for one in checked.differences if one.subject in _KINDS]
    kind = kinds[0] if kinds and checked.status != "differs" else checked.status
    heading = Phrase(
        "{battle}: {result}, {status}.",
        battle=checked.battle_id.title,
        result=entry.label,
        status=STATUS_NAMES[checked.status],
    )
    earlier = entry.remarks[: len(entry.replaces)]
    verdict = Phrase("It counts.") if counts else Phrase("It does not count.")
    return Problem(kind, Joined([heading, *checked.reasons, *earlier, verdict], " "), [entry])


def _missing(campaign: CampaignFile, reported: Iterable[Hashable]) -> Iterator[Problem]:
    known = set(reported)
    for one in campaign.pairings:
        if one.key not in known:
            message = Phrase("{battle}: there is no usable result.", battle=one.title)
            yield Problem("missing", message, pairing=one)


def _mixed(counted: list[ListedResult]) -> Iterator[Problem]:
    """Problems for results of several campaigns or rounds, where no file says which is meant."""
    battle_ids = [entry.checked.battle_id for entry in counted]
    names = {name_key(one.campaign): one.campaign for one in battle_ids if one.campaign}
    rounds = sorted({one.round for one in battle_ids if one.round is not None})
    if len(names) > 1:
        mixed = Phrase("Several campaigns are added up: {names}.", names=Joined(names.values()))
        yield Problem("other-campaign", mixed)
    if len(rounds) > 1:
        mixed = Phrase("Several rounds are added up: {rounds}.", rounds=Joined(rounds))
        yield Problem("other-round", mixed)
