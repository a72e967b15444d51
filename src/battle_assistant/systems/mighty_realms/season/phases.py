"""Where a round stands. The entries tell, so a correction or an undo moves it too."""

from typing import Literal, TypeAlias

from battle_assistant.season.course import Reckoning
from battle_assistant.systems.mighty_realms.season.decisions import Outcome
from battle_assistant.systems.mighty_realms.season.fronts import Attack
from battle_assistant.wording import Phrase, Wording

Phase: TypeAlias = Literal["orders", "reactions", "battles", "expeditions", "builds"]

PHASES: dict[Phase, Wording] = {
    "orders": Phrase("Orders"),
    "reactions": Phrase("Reactions"),
    "battles": Phrase("Battles"),
    "expeditions": Phrase("Expeditions"),
    "builds": Phrase("Builds"),
}


def phase_of(reckoning: Reckoning) -> Phase:
    entries = reckoning.entries
    if not reckoning.number:
        return "builds"
    if reckoning.is_secret:
        return "orders"
    if reckoning.attacks and not (entries.reactions_done or entries.outcomes):
        return "reactions"
    if without_outcome(reckoning) or for_the_gm(reckoning):
        return "battles"
    return "expeditions" if without_die(reckoning) else "builds"


def without_orders(reckoning: Reckoning) -> list[str]:
    players = (one.player for one in reckoning.before.in_play)
    return [one for one in players if not reckoning.entries.orders.get(one)]


def _missing(reckoning: Reckoning, part: str) -> list[str]:
    return [one.spot.name or "" for one in reckoning.missing if one.spot.part == part]


def without_outcome(reckoning: Reckoning) -> list[str]:
    return _missing(reckoning, "outcomes")


def without_die(reckoning: Reckoning) -> list[str]:
    return _missing(reckoning, "expeditions")


def for_the_gm(reckoning: Reckoning) -> list[str]:
    """Territories with several attackers and no owner named, or with a claim to confirm."""

    def is_waiting(attack: Attack) -> bool:
        outcome = reckoning.entries.outcomes.get(attack.territory.name, Outcome())
        if attack.is_contested:
            return not (outcome.owner or outcome.allowed)
        return bool(attack.defender and outcome.proposed_claim and not outcome.claim)

    return list(dict.fromkeys(one.territory.name for one in reckoning.attacks if is_waiting(one)))
