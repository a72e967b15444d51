"""The round screen: what is due in this player's turn, and the trackers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.board import Action, Board, Trackers
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.questions import Choice, Option, Question
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.recap import action_lines
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.presenters.throws import Shown, Throw
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Plural

_KEYS = 9


def _tracker(moves: Moves, field: Question[Any]) -> Part:
    return control(moves.app, field, moves.battle.marked(field), partial(moves.mark, field.key))


class RoundView:
    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self._open_rolls = [one for one in board.due if one.call not in moves.battle.state.finished]

    def page(self) -> Page:
        latest = self._latest()
        now: list[Part] = [
            Panels("status", self._status(), columns=False),
            Group("actions", list(self._actions()), "section"),
            Panels("latest", latest, columns=False),
        ]
        halves = [Group("now", now), Group("trackers", list(self._trackers()))]
        return Page(
            "",
            body=[Group("round", halves, "halves")],
            bar=list(self._bar()),
            # A tracker stays under the finger, and each turn begins at what is due.
            view=say(self._board.title),
            spotlight="latest" if latest else None,
        )

    def _status(self) -> Sequence[Panel]:
        board, battle = self._board, self._moves.battle
        made = (one.call for one in board.due if one not in self._open_rolls)
        done = [replace(line, tone="done") for call in made for line in action_lines(battle, call)]
        standing = Line(board.standing or "", tone="warning" if board.decided else "strong")
        lead = [standing] if board.standing else []
        return notes(None, [*lead, *board.conditions, *board.reminders, *done])

    def _latest(self) -> Sequence[Shown]:
        """The last roll on demand, for as long as nothing else has happened."""
        shown = self._moves.recap(leaving_out=[action.call for action in self._board.due])
        # Without its table, so that the buttons above it stay in sight.
        return [replace(one, table=None) if isinstance(one, Throw) else one for one in shown]

    def _actions(self) -> Iterator[Part]:
        due = self._open_rolls
        for at, action in enumerate(due):
            yield self._action(at, action, "" if at else _("To roll now"), is_due=True)
        if len(due) > 1:
            everything = self._moves.roll_everything
            yield Button(
                "roll-all",
                _("Roll everything"),
                everything,
                key="a",
                kind="option",
                needs_attention=True,
            )
        for at, action in enumerate(self._board.on_demand):
            yield self._action(len(due) + at, action, "" if at else _("When it happens"))

    def _action(self, at: int, action: Action, heading: str, *, is_due: bool = False) -> Group:
        name, act = f"action-{at + 1}", self._moves.act
        by_app = Button(
            name,
            say(Joined([action.label, action.detail], ": ")),
            partial(act, action.call, app_dice=True),
            key=str(at + 1) if at < _KEYS else None,
            kind="option",
            heading=heading,
            needs_attention=is_due,
        )
        by_hand = Button(f"{name}-own-dice", _("Own dice"), partial(act, action.call), kind="minor")
        return Group(f"{name}-line", [by_app, by_hand] if action.has_dice else [by_app], "line")

    def _trackers(self) -> Iterator[Part]:
        for number, group in enumerate(self._board.trackers):
            yield Text(f"trackers-{number}", say(group.title), "heading")
            if group.panels:
                yield Panels(f"drawing-{number}", group.panels, columns=False)
            if group.parts:
                pick = partial(self._pick_part, number, group)
                yield Button(f"parts-{number}", _("Mark a part…"), pick, key="s", kind="option")
            yield from (_tracker(self._moves, field) for field in group.fields)

    async def _pick_part(self, number: int, group: Trackers) -> None:
        app, parts = self._moves.app, group.parts() if group.parts else ()
        options = [Option(str(at), part.title) for at, part in enumerate(parts)]
        choice = Choice("part", group.title, options, context=lambda: group.panels)
        if (chosen := await app.ask(ChoicePicker(app, choice))) is not None:
            app.open(DetailTrackers(self._moves, number, parts[int(chosen)]))

    def _bar(self) -> Iterator[Button]:
        board, moves = self._board, self._moves
        is_over = board.decided or board.next_turn is None
        end = partial(moves.act, ENDING)
        yield Button("end", _("End the battle…"), end, key="e", kind="main" if is_over else "plain")
        if board.turn and not is_over:
            count = len(self._open_rolls)
            waiting = (
                Plural("({count} roll open)", "({count} rolls open)", count) if count else None
            )
            onward = partial(moves.mark, board.turn.key, moves.battle.marked(board.turn) + 1)
            label = say(Joined([board.next_turn, "▸", waiting], " "))
            yield Button("next", label, onward, key="n", kind="main")


class DetailTrackers(Presenter[None]):
    """The trackers of one of many parts, such as a section of the fortress."""

    def __init__(self, moves: Moves, group: int, part: Trackers) -> None:
        super().__init__(moves.app)
        self._moves, self._group, self._part = moves, group, part

    def page(self) -> Page:
        board = self._moves.battle.board
        groups = board.trackers[self._group :][:1] if board else ()
        whole = Panels("whole", [panel for group in groups for panel in group.panels])
        return Page(
            say(self._part.title),
            tools=[self.back()],
            body=[*(_tracker(self._moves, field) for field in self._part.fields), whole],
            bar=[Button("next", _("Done"), self.close, key="n", kind="main")],
        )
