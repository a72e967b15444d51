"""A game's outcome: as fields for programs, and as lines for people."""

from dataclasses import replace
from typing import TypedDict, cast

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.endings import how_lost
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.scoring import points_line, tally_line
from battle_assistant.battle.sides import DRAW, WINNER, pair, who_won
from battle_assistant.systems.tournament.preparation import FIRST_TURN
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.systems.tournament.terrain import placed
from battle_assistant.wording import Phrase, Wording


class TournamentFigures(TypedDict):
    break_point: dict[Side, int] | None
    vetoes: dict[Side, int] | None
    terrain: dict[Side, list[str]]
    veto_points: dict[Side, int]
    first_turn: Side | None
    lucky_seven: dict[Side, bool]
    victory_points: dict[Side, int] | None
    winner: str | None


class TournamentSummary(TournamentFigures):
    ending: str
    models_left: dict[Side, int]


def figures(play: TournamentPlay) -> TournamentFigures:
    """Null stands for what has not been decided."""
    outcome, marks = play.outcome, play.state.marks
    return {
        "break_point": pair(play, "break_point"),
        "vetoes": pair(play, "vetoes"),
        "terrain": placed(play),
        "veto_points": {side: outcome(f"veto_points.{side}", 0) for side in SIDES},
        "first_turn": outcome(FIRST_TURN),
        "lucky_seven": {side: marks.get(f"{side}_lucky_seven", False) for side in SIDES},
        "victory_points": pair(play, "victory_points"),
        "winner": outcome(WINNER),
    }


def headline(play: TournamentPlay) -> Wording:
    return play.pack.name


def result(play: TournamentPlay) -> Conclusion:
    summary, setup = cast(TournamentSummary, play.state.summary), play.setup
    lines = [Line(how)] if (how := how_lost(setup, summary["ending"])) else []
    if points := summary["victory_points"]:
        lines.append(points_line(setup, points))
    if summary["winner"] == DRAW:
        margin = play.pack.game.winning_margin
        lines.append(Line(Phrase("A win takes a lead of {margin} points.", margin=margin)))
    if points and any(summary["veto_points"].values()):
        vetoed = tally_line(
            setup, summary["veto_points"], Phrase("Victory points from vetoed cards"), "veto"
        )
        lines.append(replace(vetoed, label=Phrase("Of these for vetoed cards")))
        lines.append(reading(play.pack, "veto"))
    if any(summary["models_left"][one] != setup.army(one).models for one in SIDES):
        lines.append(tally_line(setup, summary["models_left"], Phrase("Models left"), "models"))
    return Conclusion(who_won(setup, summary["winner"]), lines)
