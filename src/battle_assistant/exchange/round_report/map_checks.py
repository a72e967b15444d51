"""What no single result shows: an artefact in two battles, a claim on what cannot be claimed."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace

from battle_assistant.battle.system import Carried
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.round_report.counting import Problem, round_key
from battle_assistant.exchange.round_report.entries import ListedResult
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.comparing import part_of
from battle_assistant.season.battles import BattleId
from battle_assistant.season.reckoning import Spoils, Transfer
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Phrase, Wording

# Stands where a result has its check code.
_GM = "GM"


def _carried_twice(
    entries: Iterable[ListedResult], campaign: CampaignFile | None
) -> Iterator[Problem]:
    bearers: dict[Hashable, list[tuple[Carried, ListedResult]]] = defaultdict(list)
    for entry in entries:
        when = round_key(entry.checked.battle_id, campaign)
        # Nothing is carried into a battle that was not played.
        for item in entry.checked.carried if entry.checked.essentials.summary.get("winner") else ():
            bearers[when, item.id].append((item, entry))
    for uses in bearers.values():
        if len(uses) > 1:
            listed = (
                Phrase(
                    "by {player} in {battle} ({code})",
                    player=item.player,
                    battle=entry.checked.battle_id.title,
                    code=entry.code,
                )
                for item, entry in uses
            )
            message = Phrase(
                "{item} exists only once, but was carried {uses}. The battles count unless the "
                "GM takes one out.",
                item=uses[0][0].name,
                uses=Joined(listed, "; "),
            )
            yield Problem("artefact-twice", message, [entry for _, entry in uses])


def checked_spoils(
    inbox: Inbox, counted: Mapping[BattleId, ListedResult], spoils: Spoils
) -> tuple[Spoils, list[Transfer], list[Problem]]:
    """The spoils without impossible claims, those of them that are contested, and the problems."""
    campaign = inbox.verifier.campaign
    reasons, claims, problems = _unclaimable(inbox, counted.values()), [], []

    def code_of(transfer: Transfer) -> str:
        entry = counted.get(transfer.battle) if transfer.battle else None
        return entry.code if entry else _GM

    for one in spoils.claims:
        name = "" if campaign or not one.battle else name_key(one.battle.campaign)
        if reason := reasons.get((name, name_key(one.territory))):
            claim = Phrase(
                "{player} claims {place} ({code}).",
                player=one.gainer,
                place=one.territory,
                code=code_of(one),
            )
            verdict = Phrase("The battle counts, but the claim is not granted.")
            problems.append(Problem("impossible-claim", Joined([claim, reason, verdict], " ")))
        else:
            claims.append(one)

    wanted: dict[Hashable, list[Transfer]] = defaultdict(list)
    for one in (*spoils.transfers, *claims):
        if one.territory and one.battle:
            wanted[round_key(one.battle, campaign), name_key(one.territory)].append(one)
    contests = [rivals for rivals in wanted.values() if len(rivals) > 1]
    for rivals in contests:
        message = Phrase(
            "{territory} is claimed more than once, and the GM decides: {players}.",
            territory=rivals[0].territory,
            players=Joined(f"{one.gainer} ({code_of(one)})" for one in rivals),
        )
        problems.append(Problem("contested-territory", message))
    problems += _carried_twice(counted.values(), campaign)
    return replace(spoils, claims=claims), [one for rivals in contests for one in rivals], problems


def _unclaimable(
    inbox: Inbox, counted: Iterable[ListedResult]
) -> dict[tuple[str, str], Wording | None]:
    """Why a territory cannot be claimed, as far as the pairings and the results name it."""
    campaign = inbox.verifier.campaign
    # A later source overrules an earlier one: the GM knows best, then a result that counts.
    others = (
        checked
        for checked in inbox.results
        if checked.recomputed and all(one.subject != "campaign" for one in checked.differences)
    )
    reasons = {}
    for checked in (*others, *(entry.checked for entry in counted)):
        battle = checked.battle_id
        name = "" if campaign else name_key(battle.campaign)
        reasons[name, name_key(battle.territory)] = checked.unclaimable
    for pairing in campaign.pairings if campaign else ():
        if campaign and "type" in (territory := part_of(pairing.stated, "territory")):
            reason = campaign.rules.system.unclaimable(campaign.rules.pack, territory)
            reasons["", name_key(pairing.place)] = reason
    return reasons
