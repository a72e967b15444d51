"""The pages of the set-up screen."""

from battle_assistant.battle.army import LIST_KEY, ArmyList, stored_list
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Choice, Number, Option, options_of
from battle_assistant.battle.setup_pages import (
    Draft,
    Fields,
    ListUse,
    Memory,
    Need,
    SetupPage,
    points_field,
)
from battle_assistant.systems.tournament.bans import not_checked
from battle_assistant.systems.tournament.limits import allowance, in_characters, list_breaches
from battle_assistant.systems.tournament.pack import TournamentPack
from battle_assistant.systems.tournament.setup import MOST_CHARACTERS
from battle_assistant.wording import Joined, Phrase, Wording

_USUAL_POINTS = (1500, 2000, 2500)
_USUAL_MODELS = (40, 60, 80, 100, 120)
# A player fields one army throughout a tournament.
_MEMORY = Memory(
    ["faction"], ["points", "models", "big_guys", "character_points", "characters", LIST_KEY]
)


def _character_fields(pack: TournamentPack, draft: Draft, side: Side) -> Fields:
    """The characters entered so far, and room for one more."""
    numbers = range(1, MOST_CHARACTERS + 1)
    last = max((n for n in numbers if draft.get(f"{side}.characters.{n}.rank")), default=0)
    options = [Option("", Phrase("none")), *options_of(pack.ranks)]
    fields: Fields = []
    for number in numbers[: last + 1]:
        path = f"{side}.characters.{number}"
        label = Phrase("Check the items of character {number}", number=number)
        fields.append(Choice(f"{path}.rank", label, options))
        if rank := pack.ranks.get(draft.get(f"{path}.rank", "")):
            fields += [
                Number(f"{path}.items", Phrase("Magic items"), high=30, help=allowance(rank)),
                Number(f"{path}.item_points", Phrase("Their total cost"), step=5),
            ]
    return fields


def _models(army: ArmyList) -> int:
    """A war machine with its crew counts once, and so does a ridden monster."""
    return sum(1 if unit.war_machine or unit.monster else unit.models for unit in army.units)


def _list_use(pack: TournamentPack, draft: Draft, side: Side) -> ListUse:
    faction = f"{side}.faction"

    def fills(army: ArmyList) -> dict[str, str | int]:
        values: dict[str, str | int] = {
            f"{side}.points": min(max(army.points, 1), Number.high),
            f"{side}.models": min(_models(army), Number.high),
            f"{side}.character_points": min(in_characters(army), Number.high),
        }
        if army.faction and army.faction in pack.factions_with_rules:
            values[faction] = army.faction
        return values

    def check(army: ArmyList, values: Draft) -> list[Wording]:
        return list(list_breaches(pack, army, values.get(faction) or None))

    by_hand = Phrase("Check the number of models, and enter the Big Guys yourself.")
    untold = not_checked(stored_list(draft.get(f"{side}.{LIST_KEY}")), draft.get(faction))
    return ListUse(fills, check, lambda *_: False, Joined([by_hand, untold], " "))


def _army_page(pack: TournamentPack, draft: Draft, side: Side) -> SetupPage:
    factions = [Option("", Phrase("Any other army")), *options_of(pack.factions)]
    # Only the armies with a rule of their own need naming.
    special = pack.factions_with_rules
    shown = [one for one in factions if one.id in {"", draft.get(f"{side}.faction"), *special}]
    fields: Fields = [
        Choice(f"{side}.faction", Phrase("Faction"), shown),
        points_field(side, pack.lists.most_points, step=50, presets=_USUAL_POINTS),
        Number(
            f"{side}.models",
            Phrase("Models"),
            1,
            100_000,
            60,
            presets=_USUAL_MODELS,
            help=pack.topics["counting-models"].text,
        ),
        Number(
            f"{side}.big_guys",
            Phrase("Big Guys (4+ wounds)"),
            high=30,
            help=pack.topics["big-guys"].text,
        ),
    ]
    more = [
        Number(f"{side}.character_points", Phrase("Points in characters"), step=50),
        *_character_fields(pack, draft, side),
    ]
    title = Phrase("Player A") if side == "attacker" else Phrase("Player B")
    needs = [*Need.along(fields[0]), *map(Need.of, fields[1:])]
    lists = _list_use(pack, draft, side)
    return SetupPage(title, fields, more, side, lists=lists, needs=needs, memory=_MEMORY)


def setup_pages(pack: TournamentPack, draft: Draft) -> list[SetupPage]:
    return [_army_page(pack, draft, side) for side in SIDES]
