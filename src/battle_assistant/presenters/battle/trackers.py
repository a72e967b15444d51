"""What lies one tap from a turn: rare trackers, a section of the fortress, and all the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.board import Board, Trackers
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Flag, Option, Question
from battle_assistant.presenters.battle.fortress_plans import fortress_among, plan_of
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say


def _show(app: Navigator, panels: Sequence[Panel]) -> None:
    back = main_button(_("Back to the battle"), app.go_back)
    page = Page(_("Rules for this battle"), body=[Panels("all", panels)], bar=[back])
    app.open(Reading(app, page))


def way_to_all_rules(app: Navigator, board: Board) -> Iterator[Button]:
    if in_full := board.all_rules:
        yield Button(
            "all-rules", _("All rules"), lambda: _show(app, in_full()), key="i", icon="rules"
        )


def tracker(moves: Moves, field: Question[Any]) -> Part:
    battle, mark = moves.battle, partial(moves.mark, field.key)
    settled = battle.board.settled if battle.board else {}
    value: Any = settled.get(field.key, battle.marked(field))
    if isinstance(field, Flag) and field.key in settled:
        field = replace(field, locked=_("This follows from the rules."))
    if isinstance(field, Flag) and field.denial:
        label, help = say(field.line(value).text), say(field.help or "")
        toggle = partial(mark, not value)
        return Button(
            f"field-{field.key}", label, toggle, detail=help, chosen=value, side=field.side
        )
    return control(moves.app, field, value, mark)


class RareTrackers(Presenter[None]):
    def __init__(self, moves: Moves, group: int) -> None:
        super().__init__(moves.app)
        self._moves, self._group = moves, group

    def page(self) -> Page:
        board = self._moves.battle.board
        # Another window may have ended the battle.
        group = next(iter(board.trackers[self._group :] if board else ()), Trackers("", ()))
        fields = [tracker(self._moves, field) for field in group.fields]
        body = [Group("marks", fields, "tiles", FIELD_WIDTH)]
        return Page(say(group.title), body=body, bar=[self.done_button()], floats=True)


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
        marks = [tracker(self._moves, field) for field in part.fields]
        halves = [
            Group("marks", [*marks, Panels("follows", part.panels, columns=False)]),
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
