"""From the map to the first turn: the square, its scenario, and hunger."""

from functools import partial
from typing import Any

from battle_assistant.battle.findings import found, ruling
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, OddsTable, Panel, TableLine, notes
from battle_assistant.battle.questions import Briefing, Choice, Notice, Number, Option, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6, totals
from battle_assistant.systems.heider.pack import SQUARE_ROLL
from battle_assistant.systems.heider.setup import Day, Square
from battle_assistant.systems.heider.square import battle_square, claims_on_the_scenario, describe
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def _roll_for_the_square(day: Day) -> None:
    table, setup = day.pack.tables[SQUARE_ROLL], day.setup
    squares = {"first": setup.square, "other": setup.other_square or Square()}
    options = [
        Option(
            key, table.rows[key].name, describe(day.pack, square), aliases=table.rows[key].spellings
        )
        for key, square in squares.items()
    ]
    lines = [*(Line(one.detail or "", one.label) for one in options), ruling(day.pack, "crossing")]
    roll = Roll(
        SQUARE_ROLL, table.name, table.rolled, table=table, context=lambda: [Notes(None, lines)]
    )
    row = table.row_for(sum(day.ask(roll)))
    day.decide(Choice(SQUARE_ROLL, table.name, options), row, roll=roll)


def _decide_scenario(day: Day) -> None:
    first = claims_on_the_scenario(day.pack, battle_square(day) or day.setup.square)[0]
    question = Choice("scenario", Phrase("Scenario"), options_of(day.pack.scenarios))
    day.decide(question, first.scenario or "", first.name)


def _damage_keys(day: Day, side: Side) -> list[str]:
    units = len(day.setup.army(side).roster)
    return [f"hunger_damage.{side}.{number}" for number in range(1, units + 1)]


def _roll_hunger(day: Day, side: Side) -> None:
    army = day.setup.army(side)
    roll = Roll(
        f"{side}_hunger",
        Phrase("{player}'s hunger damage", player=army.player),
        [D6] * army.hunger * len(army.roster),
        owners=[unit for unit in army.roster for _ in range(army.hunger)],
        help=hunger_rule(army.hunger),
        by=army.player,
    )
    faces = day.ask(roll)
    for at, (key, unit) in enumerate(zip(_damage_keys(day, side), army.roster, strict=True)):
        own = faces[at * army.hunger : (at + 1) * army.hunger]
        damage = Number(key, Joined([army.player, unit], " · "), high=100)
        day.decide(damage, sum(own), roll=roll, dice=roll.thrown(own))


def hunger_rule(markers: int) -> Wording:
    return Plural(
        "{count} hunger marker: after deployment each unit takes {count}D6 damage.",
        "{count} hunger markers: after deployment each unit takes {count}D6 damage.",
        markers,
    )


def hunger_damage(day: Day, side: Side) -> list[int] | None:
    """By unit; None until it is rolled."""
    unhurt = None if day.setup.army(side).hunger else 0
    damage = [day.state.outcome(key, unhurt) for key in _damage_keys(day, side)]
    return None if None in damage else damage


def hunger_panels(day: Day) -> list[Panel]:
    keys = [key for side in SIDES for key in _damage_keys(day, side)]
    return notes(Phrase("Hunger damage"), found(day, *keys))


def _hungry(day: Day) -> list[Side]:
    return [side for side in SIDES if day.setup.army(side).hunger and day.setup.army(side).roster]


def prepare(day: Day) -> None:
    if day.setup.crossing:
        _roll_for_the_square(day)
    _decide_scenario(day)
    onward = Phrase("We have deployed") if _hungry(day) else Phrase("To the battle")
    about = [day.state.outcome("scenario"), day.setup.attacker.player]
    day.ask(Briefing("briefing", Phrase("Briefing"), onward, about=about))
    for side in _hungry(day):
        _roll_hunger(day, side)
    if _hungry(day):
        label = Phrase("Mark the damage on the units")
        damage = [[day.setup.player(side), hunger_damage(day, side)] for side in _hungry(day)]
        panels = partial(hunger_panels, day)
        day.ask(Notice("damage", label, Phrase("To the battle"), context=panels, about=damage))


def hunger_odds(day: Day) -> tuple[dict[str, Any], list[Panel]]:
    """The damage that one unit of each side takes."""
    odds = {side: totals([D6] * day.setup.army(side).hunger) for side in SIDES}
    panels: list[Panel] = [
        OddsTable(
            Phrase("{player}'s hunger damage", player=day.setup.player(side)),
            [TableLine(str(total), Phrase("on one unit"), p) for total, p in odds[side].items()],
        )
        for side in SIDES
        if day.setup.army(side).hunger
    ]
    nobody = [Line(Phrase("Neither army is hungry."))]
    return {"hunger_damage": odds}, panels or notes(None, nobody)
