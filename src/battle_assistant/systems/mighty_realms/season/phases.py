"""Where a round stands. The entries tell, so a correction or an undo moves it too."""

from typing import Literal, TypeAlias

from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.wording import Phrase, Wording

Phase: TypeAlias = Literal["orders", "reactions", "battles", "expeditions", "builds"]

PHASES: dict[Phase, Wording] = {
    "orders": Phrase("Orders"),
    "reactions": Phrase("Reactions"),
    "battles": Phrase("Battles"),
    "expeditions": Phrase("Expeditions"),
    "builds": Phrase("Builds"),
}


def phase_of(reckoning: RealmsReckoning) -> Phase:
    entries = reckoning.entries
    if not reckoning.number:
        return "builds"
    if reckoning.is_secret:
        return "orders"
    if reckoning.attacks and not (entries.reactions_done or entries.outcomes):
        return "reactions"
    if reckoning.questions or reckoning.awaited:
        return "battles"
    return "expeditions" if without_die(reckoning) else "builds"


def is_settled(reckoning: RealmsReckoning) -> bool:
    """Whether a round's `after` may be shown: it holds no secret, and awaits no battle or die."""
    return reckoning.is_closed or (not reckoning.is_secret and phase_of(reckoning) == "builds")


def without_die(reckoning: RealmsReckoning) -> list[str]:
    return [one.spot.name or "" for one in reckoning.missing if one.spot.part == "expeditions"]


def idle_defenders(reckoning: RealmsReckoning) -> list[tuple[str, str]]:
    """Each undefended attack on a realm with a defender to spare, as its player and territory."""
    attacked = {one.territory.name for one in reckoning.attacks}
    defending = (one for one in reckoning.armies if one.order.action == "defend")
    spare = {one.player for one in defending if one.order.target not in attacked}
    undefended = (one.territory for one in reckoning.attacks if not one.defender)
    return list(dict.fromkeys((one.owner, one.name) for one in undefended if one.owner in spare))
