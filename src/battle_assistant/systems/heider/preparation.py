"""From the map to the first turn: the square, its scenario, and hunger."""

from functools import partial

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, OddsTable, Panel, TableLine, notes
from battle_assistant.battle.questions import Briefing, Choice, Notice, Number, Option, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.dice import D6, Odds, totals
from battle_assistant.systems.heider.pack import SQUARE_ROLL
from battle_assistant.systems.heider.setup import HeiderPlay, Square
from battle_assistant.systems.heider.square import battle_square, claims_on_the_scenario, describe
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def _roll_for_the_square(play: HeiderPlay) -> None:
    table, setup = play.pack.tables[SQUARE_ROLL], play.setup
    squares = {"first": setup.square, "other": setup.other_square or Square()}
    options = [
        Option(
            key,
            table.rows[key].name,
            describe(play.pack, square),
            aliases=table.rows[key].spellings,
        )
        for key, square in squares.items()
    ]
    lines = [
        *(Line(one.detail or "", one.label) for one in options),
        reading(play.pack, "crossing"),
    ]
    roll = Roll(
        SQUARE_ROLL, table.name, table.rolled, table=table, context=lambda: [Notes(None, lines)]
    )
    row = table.row_for(sum(play.ask(roll)))
    play.decide(Choice(SQUARE_ROLL, table.name, options), row, roll=roll)


def _decide_scenario(play: HeiderPlay) -> None:
    first = claims_on_the_scenario(play.pack, battle_square(play) or play.setup.square)[0]
    question = Choice("scenario", Phrase("Scenario"), options_of(play.pack.scenarios))
    play.decide(question, first.scenario or "", first.name)


def _damage_keys(play: HeiderPlay, side: Side) -> list[str]:
    units = len(play.setup.army(side).roster)
    return [f"hunger_damage.{side}.{number}" for number in range(1, units + 1)]


def _roll_hunger(play: HeiderPlay, side: Side) -> None:
    army = play.setup.army(side)
    roll = Roll(
        f"{side}_hunger",
        Phrase("{player}'s hunger damage", player=army.player),
        [D6] * army.hunger * len(army.roster),
        owners=[unit for unit in army.roster for _ in range(army.hunger)],
        help=hunger_rule(army.hunger),
        by=army.player,
    )
    faces = play.ask(roll)
    for at, (key, unit) in enumerate(zip(_damage_keys(play, side), army.roster, strict=True)):
        own = faces[at * army.hunger : (at + 1) * army.hunger]
        damage = Number(key, Joined([army.player, unit], " · "), high=100)
        play.decide(damage, sum(own), roll=roll, dice=roll.thrown(own))


def hunger_rule(markers: int) -> Wording:
    return Plural(
        "{count} hunger marker: after deployment each unit takes {count}D6 damage.",
        "{count} hunger markers: after deployment each unit takes {count}D6 damage.",
        markers,
    )


def hunger_damage(play: HeiderPlay, side: Side) -> list[int] | None:
    """By unit; None until it is rolled."""
    unhurt = None if play.setup.army(side).hunger else 0
    damage = [play.outcome(key, unhurt) for key in _damage_keys(play, side)]
    return None if None in damage else damage


def hunger_panels(play: HeiderPlay) -> list[Panel]:
    keys = [key for side in SIDES for key in _damage_keys(play, side)]
    return notes(Phrase("Hunger damage"), play.lines_of(*keys))


def _hungry(play: HeiderPlay) -> list[Side]:
    return [side for side in SIDES if play.setup.army(side).hunger and play.setup.army(side).roster]


def prepare(play: HeiderPlay) -> None:
    if play.setup.crossing:
        _roll_for_the_square(play)
    _decide_scenario(play)
    onward = Phrase("We have deployed") if _hungry(play) else Phrase("To the battle")
    about = [play.outcome("scenario"), play.setup.attacker.player]
    play.ask(Briefing("briefing", Phrase("Briefing"), onward, about=about))
    for side in _hungry(play):
        _roll_hunger(play, side)
    if _hungry(play):
        label = Phrase("Mark the damage on the units")
        damage = [[play.setup.player(side), hunger_damage(play, side)] for side in _hungry(play)]
        panels = partial(hunger_panels, play)
        play.ask(Notice("damage", label, Phrase("To the battle"), context=panels, about=damage))


def hunger_odds(play: HeiderPlay) -> tuple[dict[str, dict[Side, Odds]], list[Panel]]:
    """The damage that one unit of each side takes."""
    odds = {side: totals([D6] * play.setup.army(side).hunger) for side in SIDES}
    panels: list[Panel] = [
        OddsTable(
            Phrase("{player}'s hunger damage", player=play.setup.player(side)),
            [TableLine(str(total), Phrase("on one unit"), p) for total, p in odds[side].items()],
        )
        for side in SIDES
        if play.setup.army(side).hunger
    ]
    nobody = [Line(Phrase("Neither army is hungry."))]
    return {"hunger_damage": odds}, panels or notes(None, nobody)
