"""What no single result shows: an artefact in two battles, a claim on what cannot be claimed."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from battle_assistant.battle.system import Carried
from battle_assistant.exchange.round_report.counting import Problem
from battle_assistant.exchange.round_report.entered import GM
from battle_assistant.exchange.round_report.entries import Entry
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.comparing import part_of
from battle_assistant.season.battles import BattleId
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Phrase, Wording


def carried_twice(entries: Iterable[Entry], *, one_round: bool) -> Iterator[Problem]:
    bearers: dict[Hashable, list[tuple[Carried, Entry]]] = defaultdict(list)
    for entry in entries:
        occasion = entry.checked.occasion
        when = None if one_round else (name_key(occasion.campaign), occasion.round)
        # Nothing is carried into a battle that was not played.
        for item in entry.checked.carried if entry.checked.essentials.summary.get("winner") else ():
            bearers[when, item.id].append((item, entry))
    for uses in bearers.values():
        if len(uses) > 1:
            listed = (
                Phrase(
                    "by {player} in {battle} ({code})",
                    player=item.player,
                    battle=entry.checked.occasion.title,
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


class Unclaimable:
    """The territories that cannot be claimed, as far as the pairings and the results name them."""

    def __init__(self, inbox: Inbox, counted: Iterable[Entry]) -> None:
        self._campaign = campaign = inbox.verifier.campaign
        # A later source overrules an earlier one: the GM knows best, then a result that counts.
        others = (
            checked
            for checked in inbox.results
            if checked.recomputed and all(one.subject != "campaign" for one in checked.differences)
        )
        self._reasons = {
            self._key(checked.occasion, checked.occasion.territory): checked.unclaimable
            for checked in (*others, *(entry.checked for entry in counted))
        }
        for pairing in campaign.pairings if campaign else ():
            territory = part_of(pairing.stated, "territory")
            if campaign and "type" in territory:
                reason = campaign.rules.system.unclaimable(campaign.rules.pack, territory)
                self._reasons[None, name_key(pairing.territory)] = reason

    def _key(self, occasion: BattleId, territory: str) -> tuple[str | None, str]:
        return None if self._campaign else name_key(occasion.campaign), name_key(territory)

    def problem_with(self, territory: str, battle: BattleId, code: str) -> Problem | None:
        reason: Wording | None = self._reasons.get(self._key(battle, territory))
        if reason is None:
            return None
        claim = Phrase(
            "{player} claims {place} ({code}).",
            player=battle.defender,
            place=territory,
            code=code or GM,
        )
        verdict = Phrase("The battle counts, but the claim is not granted.")
        return Problem("impossible-claim", Joined([claim, reason, verdict], " "))
