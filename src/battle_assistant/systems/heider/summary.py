"""A battle's outcome: as fields for programs, and as lines for people."""

from typing import TypedDict, cast

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Figure, Line, Notes, notes
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import WINNER, as_side, pair, who_won
from battle_assistant.battle.tiles import whose
from battle_assistant.systems.heider.pack import SQUARE_ROLL
from battle_assistant.systems.heider.preparation import hunger_damage
from battle_assistant.systems.heider.setup import HeiderPlay
from battle_assistant.systems.heider.square import haul_words, raising, razing
from battle_assistant.wording import Joined, Phrase, Wording

NOTHING = "nothing"


class LootTaken(TypedDict):
    gold: int
    supplies: int


class HeiderFigures(TypedDict):
    square: str | None
    scenario: str | None
    hunger_damage: dict[Side, list[int]] | None
    winner: str | None
    destroyed: dict[Side, bool] | None
    fate: dict[Side, str] | None
    built: str | None
    loot: LootTaken | None
    recruits: int | None


class HeiderSummary(HeiderFigures):
    points_left: dict[Side, int]
    razed: list[str]


def figures(play: HeiderPlay) -> HeiderFigures:
    """Null stands for what has not been decided."""
    outcome, fates = play.outcome, pair(play, "fate")
    damage = {side: known for side in SIDES if (known := hunger_damage(play, side)) is not None}
    loot: LootTaken = {"gold": outcome("loot"), "supplies": outcome("supplies")}
    return {
        "square": outcome(SQUARE_ROLL),
        "scenario": outcome("scenario"),
        "hunger_damage": damage if len(damage) == len(SIDES) else None,
        "winner": outcome(WINNER),
        "destroyed": {side: fates[side] == "destroyed" for side in SIDES} if fates else None,
        "fate": fates,
        "built": None if outcome("built") == NOTHING else outcome("built"),
        "loot": None if None in loot.values() else loot,
        "recruits": outcome("recruits"),
    }


def headline(play: HeiderPlay) -> Wording | None:
    scenario = play.pack.scenarios.get(play.outcome("scenario"))
    return scenario.name if scenario else None


def _fate_line(play: HeiderPlay, summary: HeiderSummary, side: Side) -> Line:
    key, player, points = (
        play.outcome(f"fate.{side}"),
        play.setup.player(side),
        summary["points_left"][side],
    )
    fate = play.pack.fates[key].text or play.pack.fates[key].name
    left = Phrase("{points} points left.", points=points)
    figure = Figure(whose(Phrase("Points left"), player), points, fate, key, side)
    return Line(Joined([left, fate], " "), player, figures=[figure])


def _square_lines(play: HeiderPlay, summary: HeiderSummary) -> list[Line]:
    pack, built = play.pack, summary["built"]
    lines = []
    if summary["razed"]:
        lines.append(Line(razing(pack, summary["razed"])))
    if built:
        lines.append(Line(raising(pack, built)))
    if "city" in summary["razed"]:
        lines.append(reading(pack, "city"))
    return lines or [Line(Phrase("Nothing is razed or built."))]


def _gains(play: HeiderPlay, summary: HeiderSummary, winner: Side) -> list[Line]:
    lines, player = [], play.setup.player(winner)
    if loot := summary["loot"]:
        haul = haul_words(loot["gold"], loot["supplies"])
        gold, supplies = Phrase("Looted gold"), Phrase("Looted supply markers")
        looted = [
            Figure(whose(gold, player), loot["gold"], icon="resource-points", side=winner),
            Figure(whose(supplies, player), loot["supplies"], icon="supplies", side=winner),
        ]
        lines.append(Line(haul, Phrase("Loot"), figures=looted))
    if (room := summary["recruits"]) is not None:
        faction = play.pack.factions[play.setup.army(winner).faction]
        if not room:
            text = Phrase("The army is at its limit.")
        elif faction.recruits_after_a_win:
            text = Phrase("After this win, up to {points} points for gold.", points=room)
        else:
            text = Phrase("With an action here, up to {points} points for gold.", points=room)
        label = Phrase("Recruiting")
        figure = Figure(whose(label, player), room, text, "recruiting", winner)
        lines.append(Line(text, label, figures=[figure]))
    return lines


def result(play: HeiderPlay) -> Conclusion:
    summary = cast(HeiderSummary, play.state.summary)
    lines = [_fate_line(play, summary, side) for side in SIDES]
    if {"falls-back", "steps-back"} & set((summary["fate"] or {}).values()):
        lines.append(reading(play.pack, "no-room"))
    winner = as_side(summary["winner"])
    panels = [
        Notes(Phrase("The square"), _square_lines(play, summary), icon="terrain"),
        *(notes(play.setup.player(winner), _gains(play, summary, winner)) if winner else []),
    ]
    return Conclusion(who_won(play.setup, summary["winner"]), lines, panels)
