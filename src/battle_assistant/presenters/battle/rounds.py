"""The round screen: what is due in this player's turn, and the trackers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.board import Action, Board, Trackers
from battle_assistant.battle.events import ENDING, PREPARATION, Move
from battle_assistant.battle.panels import Fortress, Line, Panel, notes
from battle_assistant.battle.questions import Choice, Option, Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.presenters.battle.fortress_plans import fortress_among, plan_of
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.recap import action_lines
from battle_assistant.presenters.battle.roll import DiceEntry
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Plan, Strip, Text
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.presenters.throws import Shown, Throw
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Plural

# Letters, as a digit is a die.
_ACTION_KEYS = "fghjkl"


def _tracker(moves: Moves, field: Question[Any]) -> Part:
    return control(moves.app, field, moves.battle.marked(field), partial(moves.mark, field.key))


def _first_roll(moves: Moves, action: Action) -> DiceEntry | None:
    """So that real dice need no tap before their faces."""
    session, call = moves.session, action.call
    roll = moves.battle.after(Move(kind="act", key=call))[0].question
    if not isinstance(roll, Roll):
        return None
    keep = partial(session.keep_draft, roll.key)
    return DiceEntry(
        roll, lambda faces: moves.act(call, faces=faces), session.draft(roll.key), keep
    )


class RoundView:
    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self._open_rolls = [one for one in board.due if one.call not in moves.battle.state.finished]
        self._entry = _first_roll(moves, self._open_rolls[0]) if self._open_rolls else None

    def page(self) -> Page:
        latest, clock = self._latest(), self._board.clock
        now: list[Part] = [
            *([Group("due", list(self._due()), "due")] if self._open_rolls else ()),
            Panels("done", self._done(), columns=False),
            Panels("status", self._status(), columns=False),
            Group("actions", list(self._on_demand()), "section"),
            Panels("latest", latest, columns=False),
            Panels("at-hand", self._board.rules, columns=False),
        ]
        halves = [Group("now", now), Group("trackers", list(self._trackers()))]
        numbers = [str(at + 1) for at in range(clock.rounds if clock else 0)]
        return Page(
            "",
            head=[Strip("rounds", numbers, clock.round - 1, clock.side)] if clock else (),
            body=[Group("round", halves, "halves")],
            bar=list(self._bar()),
            # A tracker stays under the finger, and each turn begins at what is due.
            view=say(self._board.title),
            spotlight="latest" if latest and self._has_acted() else None,
        )

    def _has_acted(self) -> bool:
        """The preparation's last roll is no reason to scroll away from what is due."""
        events = (event for step in self._moves.session.history.last_tap() for event in step.events)
        return all(event.procedure != PREPARATION for event in events if event.kind == "answered")

    def _done(self) -> Sequence[Panel]:
        made = (one.call for one in self._board.due if one not in self._open_rolls)
        lines = (line for call in made for line in action_lines(self._moves.battle, call))
        return notes(None, [replace(line, tone="done") for line in lines])

    def _status(self) -> Sequence[Panel]:
        board = self._board
        standing = Line(board.standing or "", tone="warning" if board.decided else "strong")
        lead = [standing] if board.standing else []
        return notes(None, [*lead, *board.conditions, *board.reminders])

    def _latest(self) -> Sequence[Shown]:
        """The last roll on demand, for as long as nothing else has happened."""
        shown = self._moves.recap(leaving_out=[action.call for action in self._board.due])
        # Without its table, so that the buttons above it stay in sight.
        return [replace(one, table=None) if isinstance(one, Throw) else one for one in shown]

    def _due(self) -> Iterator[Part]:
        due, entry = self._open_rolls, self._entry
        label, everything = _("Roll everything"), self._moves.roll_everything
        roll_all = [Button("roll-all", label, everything, key="a", rolls=True)] * (len(due) > 1)
        if entry:
            first, by_app = due[0], partial(self._moves.act, due[0].call, app_dice=True)
            yield Text("due-now", _("Now: {roll}", roll=first.label), "heading")
            yield from [Text("due-detail", say(first.detail))] if first.detail else ()
            if entry.faces:
                yield Panels("entered", [Throw(None, entry.slots())], columns=False)
            roll = Button("action-1", _("Roll for us"), by_app, key="w", icon="roll", rolls=True)
            yield entry.pad([roll, *roll_all])
        for at, action in list(enumerate(due))[1 if entry else 0 :]:
            yield self._action(at, action, "" if at else _("To roll now"), is_due=True)
        yield from () if entry else roll_all

    def _on_demand(self) -> Iterator[Part]:
        for at, action in enumerate(self._board.on_demand):
            heading = "" if at else _("When it happens")
            yield self._action(len(self._open_rolls) + at, action, heading)

    def _action(self, at: int, action: Action, heading: str, *, is_due: bool = False) -> Group:
        name, act = f"action-{at + 1}", self._moves.act
        by_app = Button(
            name,
            say(action.label),
            partial(act, action.call, app_dice=True),
            key=_ACTION_KEYS[at : at + 1] or None,
            kind="option",
            detail=say(action.detail or ""),
            heading=heading,
            needs_attention=is_due,
            icon="roll" if action.has_dice else "",
            rolls=action.has_dice,
        )
        by_hand = Button(f"{name}-own-dice", _("Own dice"), partial(act, action.call), kind="minor")
        return Group(f"{name}-line", [by_app, by_hand] if action.has_dice else [by_app], "line")

    def _trackers(self) -> Iterator[Part]:
        for number, group in enumerate(self._board.trackers):
            title = Text(f"trackers-{number}", say(group.title), "heading")
            fortress = fortress_among(group.panels)
            # The drawing speaks for itself.
            yield Group(f"title-{number}", [title], text_only=True) if fortress else title
            if fortress:
                yield self._plan(number, group, fortress)
            if others := [panel for panel in group.panels if panel is not fortress]:
                yield Panels(f"drawing-{number}", others, columns=False)
            if group.parts:
                pick = partial(self._pick_part, number, group)
                mark = Button(f"parts-{number}", _("Mark a part…"), pick, key="s", kind="option")
                yield Group(f"picking-{number}", [mark], text_only=fortress is not None)
            yield from (_tracker(self._moves, field) for field in group.fields)

    def _plan(self, number: int, group: Trackers, fortress: Fortress) -> Plan:
        parts = {part.section: part for part in (group.parts() if group.parts else ())}
        options = [Option(section, part.title) for section, part in parts.items()]
        hint = _("Tap a section to mark a breach, or who holds it.")
        return plan_of(fortress, options, lambda key: self._open_part(number, parts[key]), hint)

    async def _pick_part(self, number: int, group: Trackers) -> None:
        app, parts = self._moves.app, group.parts() if group.parts else ()
        options = [Option(str(at), part.title) for at, part in enumerate(parts)]
        choice = Choice("part", group.title, options, context=lambda: group.panels)
        if (chosen := await app.ask(ChoicePicker(app, choice))) is not None:
            self._open_part(number, parts[int(chosen)])

    def _open_part(self, number: int, part: Trackers) -> None:
        self._moves.app.open(DetailTrackers(self._moves, number, part))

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
            label = say(Joined([board.next_turn, waiting], " "))
            yield Button("next", label, onward, key="n", kind="main", arrow="on")


class DetailTrackers(Presenter[None]):
    """The trackers of one of many parts, such as a section of the fortress."""

    def __init__(self, moves: Moves, group: int, part: Trackers) -> None:
        super().__init__(moves.app)
        self._moves, self._group, self._part = moves, group, part

    def page(self) -> Page:
        board = self._moves.battle.board
        groups = board.trackers[self._group :][:1] if board else ()
        whole = Panels("whole", [panel for group in groups for panel in group.panels])
        # A page that floats has the fortress behind it.
        drawn = Group("drawn", [whole], "section", text_only=True)
        return Page(
            say(self._part.title),
            tools=[self.back()],
            body=[*(_tracker(self._moves, field) for field in self._part.fields), drawn],
            bar=[Button("next", _("Done"), self.close, key="n", kind="main")],
            floats=True,
        )
