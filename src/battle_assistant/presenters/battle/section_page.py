"""What lies one tap from a turn: a section's trackers and rules, and all the battle's rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.board import Board, Trackers
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Option, Question
from battle_assistant.presenters.battle.fortress_plans import fortress_among, plan_of
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.text.language import _, say


def _show(app: Navigator, panels: Sequence[Panel]) -> None:
    back = main_button(_("Back to the battle"), app.go_back)
    page = Page(_("Rules for this battle"), body=[Panels("all", panels)], bar=[back])
    app.open(Reading(app, page))


def way_to_all_rules(app: Navigator, board: Board) -> Iterator[Button]:
    if in_full := board.all_rules:
        yield entry(
            "all-rules",
            _("Rules for this battle"),
            "",
            lambda: _show(app, in_full()),
            key="i",
            icon="rules",
            arrow="on",
        )


def tracker(moves: Moves, field: Question[Any]) -> Part:
    return control(moves.app, field, moves.battle.marked(field), partial(moves.mark, field.key))


class DetailTrackers(Presenter[None]):
    def __init__(self, moves: Moves, group: int, part: Trackers) -> None:
        super().__init__(moves.app)
        self._moves, self._group, self._part = moves, group, part

    def page(self) -> Page:
        board = self._moves.battle.board
        groups = board.trackers[self._group :][:1] if board else ()
        # Afresh, as the rules change with each mark.
        parts = {part.section: part for group in groups if group.parts for part in group.parts()}
        part = parts.get(self._part.section, self._part)
        rules = [
            Panels("rules-here", part.rules() if part.rules else (), columns=False),
            *(way_to_all_rules(self.app, board) if board else ()),
        ]
        halves = [
            Group("marks", [tracker(self._moves, field) for field in part.fields]),
            Group("applying", rules),
        ]
        if fortress := fortress_among([panel for group in groups for panel in group.panels]):
            options = [Option(section, one.title) for section, one in parts.items()]
            plan = plan_of(fortress, options, lambda to: self._turn_to(parts[to]), "", part.section)
            halves.append(Group("drawn", [plan], "section"))
        return Page(
            say(part.title),
            body=[Group("part", halves, "halves")],
            bar=[self.done_button()],
            view=part.section,
        )

    def _turn_to(self, part: Trackers) -> None:
        self._part = part
