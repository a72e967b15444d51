"""A list in the set-up: the fields that it fills, and what it is checked for."""

from collections.abc import Iterator

from battle_assistant.battle.army import LIST_KEY, ArmyList, stored_list
from battle_assistant.battle.model import Side
from battle_assistant.battle.questions import Number
from battle_assistant.battle.setup_pages import Draft, ListUse
from battle_assistant.systems.tournament.bans import broken_bans, not_checked
from battle_assistant.systems.tournament.pack import TournamentPack
from battle_assistant.wording import Joined, Phrase, Wording


def _in_characters(army: ArmyList) -> int:
    return sum(unit.points for unit in army.units if unit.character)


def _models(army: ArmyList) -> int:
    """A war machine with its crew counts once, and so does a ridden monster."""
    return sum(1 if unit.war_machine or unit.monster else unit.models for unit in army.units)


def list_breaches(
    pack: TournamentPack, army: ArmyList, faction: str | None, declared: tuple[int, int] = (0, 0)
) -> Iterator[Wording]:
    """Points and character points that were `declared` too high have a warning of their own."""
    if army.points > pack.lists.most_points >= declared[0]:
        yield Phrase(
            "The list has {points} points; the limit is {most}.",
            points=army.points,
            most=pack.lists.most_points,
        )
    if (
        _in_characters(army)
        > (most := pack.character_limit(faction or army.faction))
        >= declared[1]
    ):
        yield Phrase(
            "The list has {points} points in characters; the limit is {most}.",
            points=_in_characters(army),
            most=most,
        )
    yield from broken_bans(army, faction)


def list_use(pack: TournamentPack, draft: Draft, side: Side) -> ListUse:
    faction = f"{side}.faction"

    def fills(army: ArmyList) -> dict[str, str | int]:
        values: dict[str, str | int] = {
            f"{side}.points": min(max(army.points, 1), Number.high),
            f"{side}.models": min(_models(army), Number.high),
            f"{side}.character_points": min(_in_characters(army), Number.high),
        }
        if army.faction and army.faction in pack.factions_with_rules:
            values[faction] = army.faction
        return values

    def check(army: ArmyList, values: Draft) -> list[Wording]:
        return list(list_breaches(pack, army, values.get(faction) or None))

    by_hand = Phrase("Check the number of models, and enter the Big Guys yourself.")
    untold = not_checked(stored_list(draft.get(f"{side}.{LIST_KEY}")), draft.get(faction))
    return ListUse(fills, check, lambda *_: False, Joined([by_hand, untold], " "))
