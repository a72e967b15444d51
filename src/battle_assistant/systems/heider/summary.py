"""A battle's outcome: as fields for programs, and as lines for people."""

from typing import Any

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, notes
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import as_side, pair
from battle_assistant.battle.winner import WINNER, who_won
from battle_assistant.systems.heider.pack import RUINS, SQUARE_ROLL
from battle_assistant.systems.heider.preparation import hunger_damage
from battle_assistant.systems.heider.setup import HeiderPlay
from battle_assistant.wording import Joined, Phrase, Plural, Wording

NOTHING = "nothing"


def figures(play: HeiderPlay) -> dict[str, Any]:
    """Null stands for what has not been decided."""
    outcome, fates = play.outcome, pair(play, "fate")
    damage = {side: hunger_damage(play, side) for side in SIDES}
    loot = {"gold": outcome("loot"), "supplies": outcome("supplies")}
    return {
        "square": outcome(SQUARE_ROLL),
        "scenario": outcome("scenario"),
        "hunger_damage": None if None in damage.values() else damage,
        "winner": outcome(WINNER),
        "destroyed": fates and {side: fate == "destroyed" for side, fate in fates.items()},
        "fate": fates,
        "built": None if outcome("built") == NOTHING else outcome("built"),
        "loot": None if None in loot.values() else loot,
        "recruits": outcome("recruits"),
    }


def headline(play: HeiderPlay) -> Wording | None:
    scenario = play.pack.scenarios.get(play.outcome("scenario"))
    return scenario.name if scenario else None


def _fate_line(play: HeiderPlay, summary: dict[str, Any], side: Side) -> Line:
    fate = play.pack.fates[summary["fate"][side]]
    left = Phrase("{points} points left.", points=summary["points_left"][side])
    return Line(Joined([left, fate.text or fate.name], " "), play.setup.player(side))


def _square_lines(play: HeiderPlay, summary: dict[str, Any]) -> list[Line]:
    pack, built = play.pack, summary["built"]
    lines = []
    if summary["razed"]:
        razed = Joined(map(pack.built_name, summary["razed"]))
        lines.append(Line(Phrase("Razed: {what}", what=razed)))
    if built == RUINS:
        lines.append(Line(Phrase("Ruins are left behind.")))
    elif built:
        lines.append(Line(Phrase("Built: {what}", what=pack.built_name(built))))
    if "city" in summary["razed"]:
        lines.append(reading(pack, "city"))
    return lines or [Line(Phrase("Nothing is razed or built."))]


def _gains(play: HeiderPlay, summary: dict[str, Any], winner: Side) -> list[Line]:
    lines = []
    if loot := summary["loot"]:
        haul = Plural(
            "{gold} gold and {count} supply marker",
            "{gold} gold and {count} supply markers",
            loot["supplies"],
            gold=loot["gold"],
        )
        lines.append(Line(haul, Phrase("Loot")))
    if (room := summary["recruits"]) is not None:
        faction = play.pack.factions[play.setup.army(winner).faction]
        if not room:
            text = Phrase("The army is at its limit.")
        elif faction.recruits_after_a_win:
            text = Phrase("After this win, up to {points} points for gold.", points=room)
        else:
            text = Phrase("With an action here, up to {points} points for gold.", points=room)
        lines.append(Line(text, Phrase("Recruiting")))
    return lines


def result(play: HeiderPlay) -> Conclusion:
    summary = play.state.summary or {}
    lines = [_fate_line(play, summary, side) for side in SIDES]
    if {"falls-back", "steps-back"} & set(summary["fate"].values()):
        lines.append(reading(play.pack, "no-room"))
    winner = as_side(summary[WINNER])
    panels = [
        Notes(Phrase("The square"), _square_lines(play, summary)),
        *(notes(play.setup.player(winner), _gains(play, summary, winner)) if winner else []),
    ]
    return Conclusion(who_won(play.setup, summary[WINNER]), lines, panels)
