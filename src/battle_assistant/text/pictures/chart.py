"""Figures over the rounds.

A dozen lines in one drawing cross and cover each other. So each has a small drawing under its
name, with the others faint behind it, and all share one scale. No colour has to be told apart.
"""

from collections.abc import Sequence
from itertools import groupby

from htpy import Element, b, circle, li, p, path, span, svg, ul

from battle_assistant.text.bars import in_figures, scale_of
from battle_assistant.text.language import _
from battle_assistant.text.table import ChartLine

_WIDTH, _HEIGHT, _MARGIN = 180, 84, 5
# Each drawing repeats the other lines, so their number is bounded.
_MOST_BEHIND = 16

_Point = tuple[int, int] | None


def chart_html(rounds: Sequence[int], lines: Sequence[ChartLine]) -> Element:
    low, high = scale_of(lines)

    def down(value: int) -> int:
        return _HEIGHT - _MARGIN - (value - low) * (_HEIGHT - 2 * _MARGIN) // (high - low)

    def across(step: int) -> int:
        return _MARGIN + step * (_WIDTH - 2 * _MARGIN) // max(len(rounds) - 1, 1)

    points = [
        [None if value is None else (across(at), down(value)) for at, value in enumerate(values)]
        for _name, values in lines
    ]
    behind = "".join(map(_track, points[:_MOST_BEHIND]))
    ends = [_("Round {round}", round=rounds[0]), str(rounds[-1])] if rounds else []
    drawings = [
        li[
            p[span[name], b[in_figures(values[-1:])]],
            svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=in_figures(values))[
                path(".floor", d=f"M0 {down(0)}H{_WIDTH}"),
                path(".others-of", d=behind),
                path(".own", d=_track(own)),
                [circle(cx=x, cy=y, r="3.5") for x, y in filter(None, own)],
            ],
            p(".steps-of", aria_hidden="true")[[span[end] for end in ends]],
        ]
        for (name, values), own in zip(lines, points, strict=True)
    ]
    return ul(".chart")[drawings]


def _track(points: Sequence[_Point]) -> str:
    runs = (filter(None, run) for is_drawn, run in groupby(points, bool) if is_drawn)
    return "".join("M" + "L".join(f"{x} {y}" for x, y in run) for run in runs)
