"""After the battle: who stays, what is razed and built, loot and recruiting."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Choice, Flag, Number, Option, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading_text
from battle_assistant.battle.sides import ask_winner
from battle_assistant.dice import read_notation
from battle_assistant.systems.heider.pack import RUINS, WALL, LootRules
from battle_assistant.systems.heider.setup import HeiderPlay, Square
from battle_assistant.systems.heider.square import (
    battle_square,
    building,
    conquest,
    razing,
    site_of,
)
from battle_assistant.systems.heider.summary import NOTHING, HeiderSummary, figures
from battle_assistant.wording import Phrase


def _ask_survivors(play: HeiderPlay, side: Side) -> int:
    army, least = play.setup.army(side), play.pack.army.least_points
    question = Number(
        f"{side}_left",
        Phrase("How many points has {player} left?", player=army.player),
        high=army.points,
        default=army.points,
        step=5,
        presets=sorted({army.points * quarter // 20 * 5 for quarter in range(4)} | {army.points}),
        help=Phrase("An army under {least} points is destroyed.", least=least),
        by=army.player,
        side=side,
    )
    return play.ask(question)


def _decide_fate(play: HeiderPlay, side: Side, winner: Side | None, left: int) -> str:
    if left < play.pack.army.least_points:
        fate = "destroyed"
    elif winner is None:
        fate = "steps-back"
    else:
        fate = "stays" if side == winner else "falls-back"
    return play.decide(
        Choice(f"fate.{side}", play.setup.player(side), options_of(play.pack.fates)), fate
    )


def _roll_loot(play: HeiderPlay, loot: LootRules, player: str) -> None:
    label = Phrase("Looted gold")
    rule = Phrase("The roll × {times} gold. A 0 on the die is a 10.", times=loot.gold_times)
    roll = Roll("loot", label, read_notation(loot.gold_dice), help=rule, by=player)
    gold = sum(play.ask(roll)) * loot.gold_times
    play.decide(Number("loot", label, step=10), gold, reading_text(play.pack, "loot"), roll=roll)
    label = Phrase("Looted supply markers")
    roll = Roll("supplies", label, read_notation(loot.supply_dice), by=player)
    play.decide(Number("supplies", label, high=100), sum(play.ask(roll)), roll=roll)


def _take_the_square(
    play: HeiderPlay, square: Square, winner: Side
) -> tuple[list[str], str | None]:
    """What is razed, and the structure of the winner's own that stands there afterwards."""
    pack, army, taken = play.pack, play.setup.army(winner), conquest(play, square, winner)
    razed: list[str] = []
    if taken.foreign:
        label = razing(pack, taken.foreign)
        razed = list(taken.foreign) if play.decide(Flag("razed", label), True) else []
    options = [
        Option(NOTHING, Phrase("nothing")),
        *options_of({**pack.structures, WALL: pack.features[WALL]}),
    ]
    site = site_of(pack, square)
    built = play.decide(
        Choice("built", Phrase("New on the square"), options),
        taken.built or NOTHING,
        pack.sites[site].name if site else None,
    )
    if (loot := pack.factions[army.faction].loot) and razed and taken.is_hostile:
        _roll_loot(play, loot, army.player)
    kept = None if taken.foreign else building(square)
    return razed, kept if built in (NOTHING, RUINS, WALL) else built


def _decide_recruiting(play: HeiderPlay, winner: Side, left: int, structure: str | None) -> None:
    army, most = play.setup.army(winner), play.pack.army.most_points
    faction = play.pack.factions[army.faction]
    at_a_structure = structure is not None and faction.recruits_at(play.pack.structures[structure])
    if faction.recruits_after_a_win or at_a_structure:
        label = Phrase("Points that {player} may recruit", player=army.player)
        why = Phrase("{most} at most, {left} left", most=most, left=left)
        play.decide(Number("recruits", label, step=5), max(most - left, 0), why)


def end(play: HeiderPlay) -> None:
    winner = ask_winner(play, Phrase("Who has won the battle?"))
    left = {side: _ask_survivors(play, side) for side in SIDES}
    fates = {side: _decide_fate(play, side, winner, left[side]) for side in SIDES}
    razed: list[str] = []
    if winner and fates[winner] == "stays":
        razed, structure = _take_the_square(play, battle_square(play) or play.setup.square, winner)
        _decide_recruiting(play, winner, left[winner], structure)
    summary: HeiderSummary = {**figures(play), "points_left": left, "razed": razed}
    play.conclude(summary)
