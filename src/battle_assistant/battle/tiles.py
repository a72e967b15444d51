"""Lines that a screen with large type shows as figures. Their text stays as it is."""

from dataclasses import replace
from typing import Any

from battle_assistant.battle.model import Side, side_name
from battle_assistant.battle.panels import Figure, Line
from battle_assistant.battle.play import Play, Upshot
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.wording import Joined, Wording


def tiled(line: Line, *figures: Figure) -> Line:
    return replace(line, figures=figures)


def short_fact(value: Wording, label: Wording, icon: str) -> Line:
    """A line whose text is short enough to be its figure."""
    return Line(value, label, figures=[Figure(label, value, icon=icon)])


def side_tile(side: Side, player: str, army: Wording | None, role: Wording | None = None) -> Line:
    """Who plays this side, and with what."""
    label = role or side_name(side)
    return tiled(
        Line(Joined([player, army], " – "), label), Figure(label, player, army, side, side)
    )


def whose(label: Wording, player: str) -> Wording:
    """A figure's label, which has no panel's title above it to name the player."""
    return Joined([label, player])


def _chosen(upshot: Upshot) -> Option | None:
    options = upshot.question.options if isinstance(upshot.question, Choice) else ()
    return next((option for option in options if option.id == upshot.value), None)


def figure_of(upshot: Upshot, icon: str = "", side: Side | None = None) -> Figure:
    """A chosen option lends its icon and side."""
    if option := _chosen(upshot):
        icon, side = icon or option.icon, side or option.side
    question = upshot.question
    value = question.describe(upshot.value)
    return Figure(question.label, value, upshot.remark, icon, side, upshot.dice)


def upshot_tiles(
    play: Play[Any, Any], key: str, icon: str = "", side: Side | None = None
) -> list[Line]:
    """The upshot's line, if the run has come to it."""
    upshot = play.upshot(key)
    return [tiled(upshot.line(), figure_of(upshot, icon, side))] if upshot else []
