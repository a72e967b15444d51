"""Victory points by the value of what was destroyed, with bonuses from a table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from battle_assistant.battle.board import Trackers
from battle_assistant.battle.model import SIDES, Count, Entry, Id, Model, Positive, Side, YesNo
from battle_assistant.battle.panels import Article, Figure, Line, Notes, Panel
from battle_assistant.battle.questions import Flag, Form, Number, Question
from battle_assistant.battle.system import AnyPlay, Setup
from battle_assistant.battle.tiles import whose
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

SCORE = "score"
MOST_UNITS = 40
_USUAL_VALUES = (50, 100, 150, 200, 300)

# What each side has achieved, by keys such as `attacker_units` and `defender_general`.
Score: TypeAlias = Mapping[str, int]


class Bonus(Entry):
    """Scored up to `most` times: by each side, or by both together when it is `shared`."""

    points: Count
    most: Positive = 1
    shared: YesNo = False


class Scoring(Model):
    units: Entry
    bonuses: dict[Id, Bonus]


def _key(side: Side, what: str) -> str:
    return f"{side}_{what.replace('-', '_')}"


def _unit_values(play: AnyPlay, side: Side) -> list[int]:
    """The marked units one by one, so that nobody adds up and one that rallies can be struck."""
    values = [play.state.marks.get(f"{side}_unit.{n}", 0) for n in range(1, MOST_UNITS + 1)]
    while values and not values[-1]:
        values.pop()
    return values


def tracked_score(play: AnyPlay, scoring: Scoring) -> dict[str, int]:
    score: dict[str, int] = {}
    for side in SIDES:
        score[_key(side, "units")] = min(sum(_unit_values(play, side)), Number.high)
        for what, bonus in scoring.bonuses.items():
            nothing = False if bonus.most == 1 else 0
            score[_key(side, what)] = play.state.marks.get(_key(side, what), nothing)
    return score


def itemised(scoring: Scoring, score: Score, side: Side) -> list[tuple[Wording, int]]:
    parts: list[tuple[Wording, int]] = [(scoring.units.name, score[_key(side, "units")])]
    parts += [
        (bonus.name, bonus.points * score[_key(side, what)])
        for what, bonus in scoring.bonuses.items()
    ]
    return [(name, points) for name, points in parts if points]


def points_of(scoring: Scoring, score: Score, side: Side) -> int:
    return sum(points for _, points in itemised(scoring, score, side))


def _bonus_field(key: str, label: Wording, bonus: Bonus, now: Any, most: int) -> Question[Any]:
    if bonus.most == 1:
        return Flag(key, label, now)
    return Number(key, label, high=most, default=now)


def _worth(bonus: Bonus) -> Wording:
    return Joined([bonus.name, f"(+{bonus.points})"], " ")


def _still_open(score: Score, side: Side, what: str, bonus: Bonus) -> int:
    taken = (score[_key(other, what)] for other in SIDES if other != side and bonus.shared)
    return bonus.most - int(sum(taken))


def _points_label(play: AnyPlay, side: Side) -> Wording:
    return Phrase("{player}'s victory points", player=play.setup.player(side))


def score_trackers(play: AnyPlay, scoring: Scoring, side: Side) -> Trackers:
    score = tracked_score(play, scoring)
    # There is always one empty line for the next unit.
    lines = min(len(_unit_values(play, side)) + 1, MOST_UNITS)
    fields: list[Question[Any]] = [
        Number(
            f"{side}_unit.{number}",
            Phrase("Points of beaten unit {number}", number=number),
            step=5,
            presets=_USUAL_VALUES if number == lines else (),
        )
        for number in range(1, lines + 1)
    ]
    for what, bonus in scoring.bonuses.items():
        key, most = _key(side, what), _still_open(score, side, what, bonus)
        fields.append(_bonus_field(key, _worth(bonus), bonus, score[key], most))
    own = [replace(one, about=play.setup.player(side), side=side) for one in fields]
    return Trackers(_points_label(play, side), own)


def score_form(
    play: AnyPlay, scoring: Scoring, outlook: Callable[[Score], Wording] | None = None
) -> Form:
    """The final count, which starts from what was marked during the game."""
    tracked = tracked_score(play, scoring)

    def check(score: Score) -> None:
        for what, bonus in scoring.bonuses.items():
            if bonus.shared and sum(score[_key(side, what)] for side in SIDES) > bonus.most:
                limit = Phrase("Both sides together have {most} at most.", most=bonus.most)
                raise Refusal(Joined([bonus.name, limit], ": "))

    def preview(score: Score) -> list[Panel]:
        return [Notes(None, [Line(outlook(score), tone="strong")])] if outlook else []

    fields: list[Question[Any]] = []
    for side in SIDES:
        player, key = play.setup.player(side), _key(side, "units")
        label = Joined([player, scoring.units.name], ": ")
        fields.append(Number(key, label, default=tracked[key], step=5, side=side))
        for what, bonus in scoring.bonuses.items():
            key, label = _key(side, what), Joined([player, _worth(bonus)], ": ")
            field = _bonus_field(key, label, bonus, tracked[key], bonus.most)
            fields.append(replace(field, side=side))
    return Form(SCORE, Phrase("What has each side scored?"), fields, check, preview)


def decide_points(play: AnyPlay, side: Side, parts: Sequence[tuple[Wording, int]]) -> int:
    label = _points_label(play, side)
    total = sum(points for _, points in parts)
    question = Number(f"victory_points.{side}", label, high=max(total, Number.high), step=5)
    why = Joined(Joined(part, " ") for part in parts if part[1])
    return play.decide(question, total, why or None)


def tally(setup: Setup, points: Mapping[Side, int]) -> Wording:
    return Joined((Joined([setup.player(side), points[side]], " ") for side in SIDES), " : ")


def tally_line(setup: Setup, counts: Mapping[Side, int], label: Wording, icon: str) -> Line:
    figures = [
        Figure(whose(label, setup.player(side)), counts[side], icon=icon, side=side)
        for side in SIDES
    ]
    return Line(tally(setup, counts), label, figures=figures)


def points_line(setup: Setup, points: Mapping[Side, int]) -> Line:
    return tally_line(setup, points, Phrase("Victory points"), "victory-points")


def _scoring_lines(scoring: Scoring) -> list[Line]:
    units = scoring.units
    bonuses = scoring.bonuses.values()
    further = (Line(Joined([f"+{one.points}", one.text], " · "), one.name) for one in bonuses)
    return [Line(units.text or "", units.name), *further]


def scoring_panel(scoring: Scoring, remark: Line) -> Notes:
    lines = [*_scoring_lines(scoring), remark]
    return Notes(Phrase("Victory points"), lines, folds="lines", icon="victory-points")


def scoring_article(scoring: Scoring, chapter: Wording, *, applies: bool) -> Article:
    panels = [Notes(None, _scoring_lines(scoring))]
    return Article(chapter, Phrase("Victory points"), panels, applies, ["VP 100"], "scoring")


def score_blanks(play: AnyPlay) -> list[Line]:
    return [
        Line(Phrase("Victory points for {player}", player=play.setup.player(side)))
        for side in SIDES
    ]
