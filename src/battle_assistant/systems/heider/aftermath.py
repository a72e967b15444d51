"""After the battle: who stays, what is razed and built, loot and recruiting."""

from battle_assistant.battle.findings import ask_winner, ruling_text
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Choice, Flag, Number, Option, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import read_notation
from battle_assistant.systems.heider.pack import RUINS, WALL, Loot
from battle_assistant.systems.heider.setup import Day, Square
from battle_assistant.systems.heider.square import battle_square, building, conquest, site_of
from battle_assistant.systems.heider.summary import NOTHING, figures
from battle_assistant.wording import Joined, Phrase


def _ask_survivors(day: Day, side: Side) -> int:
    army, least = day.setup.army(side), day.pack.army.least_points
    question = Number(
        f"{side}_left",
        Phrase("How many points has {player} left?", player=army.player),
        high=army.points,
        default=army.points,
        step=5,
        presets=sorted({army.points * quarter // 20 * 5 for quarter in range(4)} | {army.points}),
        help=Phrase("An army under {least} points is destroyed.", least=least),
        by=army.player,
    )
    return day.ask(question)


def _decide_fate(day: Day, side: Side, winner: Side | None, left: int) -> str:
    if left < day.pack.army.least_points:
        fate = "destroyed"
    elif winner is None:
        fate = "steps-back"
    else:
        fate = "stays" if side == winner else "falls-back"
    return day.decide(
        Choice(f"fate.{side}", day.setup.player(side), options_of(day.pack.fates)), fate
    )


def _roll_loot(day: Day, loot: Loot, player: str) -> None:
    label = Phrase("Looted gold")
    rule = Phrase("The roll × {times} gold. A 0 on the die is a 10.", times=loot.gold_times)
    roll = Roll("loot", label, read_notation(loot.gold_dice), help=rule, by=player)
    gold = sum(day.ask(roll)) * loot.gold_times
    day.decide(Number("loot", label, step=10), gold, ruling_text(day.pack, "loot"), roll=roll)
    label = Phrase("Looted supply markers")
    roll = Roll("supplies", label, read_notation(loot.supply_dice), by=player)
    day.decide(Number("supplies", label, high=100), sum(day.ask(roll)), roll=roll)


def _take_the_square(day: Day, square: Square, winner: Side) -> tuple[list[str], str | None]:
    """What is razed, and the structure of the winner's own that stands there afterwards."""
    pack, army, taken = day.pack, day.setup.army(winner), conquest(day, square, winner)
    razed: list[str] = []
    if taken.foreign:
        label = Phrase("Razed: {what}", what=Joined(map(pack.built_name, taken.foreign)))
        razed = list(taken.foreign) if day.decide(Flag("razed", label), True) else []
    options = [
        Option(NOTHING, Phrase("nothing")),
        *options_of({**pack.structures, WALL: pack.features[WALL]}),
    ]
    site = site_of(pack, square)
    built = day.decide(
        Choice("built", Phrase("New on the square"), options),
        taken.built or NOTHING,
        pack.sites[site].name if site else None,
    )
    if (loot := pack.factions[army.faction].loot) and razed and taken.is_hostile:
        _roll_loot(day, loot, army.player)
    kept = None if taken.foreign else building(square)
    return razed, kept if built in (NOTHING, RUINS, WALL) else built


def _decide_recruiting(day: Day, winner: Side, left: int, structure: str | None) -> None:
    army, most = day.setup.army(winner), day.pack.army.most_points
    faction = day.pack.factions[army.faction]
    at_a_structure = structure is not None and (
        faction.recruits_at_any_structure or day.pack.structures[structure].recruits
    )
    if faction.recruits_after_a_win or at_a_structure:
        label = Phrase("Points that {player} may recruit", player=army.player)
        why = Phrase("{most} at most, {left} left", most=most, left=left)
        day.decide(Number("recruits", label, step=5), max(most - left, 0), why)


def end(day: Day) -> None:
    winner = ask_winner(day, Phrase("Who has won the battle?"))
    left = {side: _ask_survivors(day, side) for side in SIDES}
    fates = {side: _decide_fate(day, side, winner, left[side]) for side in SIDES}
    razed: list[str] = []
    if winner and fates[winner] == "stays":
        razed, structure = _take_the_square(day, battle_square(day) or day.setup.square, winner)
        _decide_recruiting(day, winner, left[winner], structure)
    day.conclude(figures(day) | {"points_left": left, "razed": razed})
