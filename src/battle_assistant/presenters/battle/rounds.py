"""A turn at a glance: what is due, what is in force, the goal, and the table or the fortress."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from battle_assistant.battle.board import Board, Trackers
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Fortress, Panel, notes
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.presenters.battle.due import Due
from battle_assistant.presenters.battle.fortress_plans import fortress_among, plan_of
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.trackers import (
    DetailTrackers,
    RareTrackers,
    tracker,
    way_to_all_rules,
)
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Plan, Strip, Text
from battle_assistant.presenters.patterns import main_button
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.text.language import _, say
from battle_assistant.wording import Plural

# Letters, as a digit is a die.
_ACTION_KEYS = "ghjk"
_MOST_AT_HAND = 6
_FEW_TRACKERS = 2
# Lines and figures of a turn. A roll counts twice.
_QUIET = 3


class RoundView:
    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self._due = Due(moves, board)
        self._in_sight = [one for one in board.trackers if one.kept == "in-sight" and one.fields]

    def page(self) -> Page:
        board, clock, due = self._board, self._board.clock, self._due
        in_force = Panels("in-force", notes(None, board.conditions), columns=False)
        field, at_hand = [*self._field()], Group("at-hand", self._at_hand(), "tiles", 18)
        further: list[Part] = [Panels("rules-in-sight", self._rules(), columns=False)]
        # Where the trackers leave room, the turn's long arrivals get the left half to themselves.
        if sum(len(one.fields) for one in self._in_sight) > _FEW_TRACKERS:
            further.insert(0, at_hand)
        else:
            field.append(at_hand)
        halves = [
            Group("now", [due.card(), in_force, *map(self._ledger, self._in_sight[:-1])]),
            Group("battlefield", field),
            Group("further", further),
        ]
        numbers = [str(at + 1) for at in range(clock.rounds if clock else 0)]
        return Page(
            "",
            head=[Strip("rounds", numbers, clock.round - 1, clock.side)] if clock else (),
            body=[Group("turn", halves, "halves")],
            bar=list(self._bar()),
            # Each turn begins at what is due, and no second tap on a die reaches the next roll.
            view=" ".join([say(board.title), *(one.call for one in due.open[:1])]),
        )

    def _rules(self) -> Sequence[Panel]:
        """The rules that fill the room which a quiet turn leaves."""
        board = self._board
        busy = 2 * len(board.due) + len(board.reminders) + len(board.conditions)
        return board.rules if busy <= _QUIET else ()

    def _field(self) -> Iterator[Part]:
        board = self._board
        standing = Text("standing", say(board.standing or _("Objective")), "heading")
        yield Group("goal", [standing, Text("goal-line", say(board.goal))], "ledger")
        yield Panels("gaming-table", board.table, columns=False)
        for number, group in enumerate(board.trackers):
            if fortress := fortress_among(group.panels):
                yield self._plan(number, group, fortress)
                pick = partial(self._pick_part, number, group)
                mark = Button(f"parts-{number}", _("A section's rules and marks…"), pick, key="s")
                yield Group(f"picking-{number}", [mark], text_only=True)
        yield from map(self._ledger, self._in_sight[-1:])

    def _ledger(self, group: Trackers) -> Group:
        number = self._board.trackers.index(group)
        title = Text(f"trackers-{number}", say(group.title), "heading")
        fields = [tracker(self._moves, field) for field in group.fields]
        return Group(
            f"group-{number}", [title, *fields] if self._in_sight[1:] else fields, "ledger"
        )

    def _at_hand(self) -> list[Part]:
        """A button for each roll on demand, each ability and each page of rare trackers."""
        moves, board = self._moves, self._board
        buttons: list[Part] = [
            Button(
                f"action-{at + 1}",
                say(action.label),
                partial(moves.act, action.call),
                key=_ACTION_KEYS[at : at + 1] or None,
            )
            for at, action in enumerate(board.on_demand)
        ]
        rules = list(way_to_all_rules(moves.app, board))
        groups = {at: one for at, one in enumerate(board.trackers) if one.kept != "in-sight"}
        room = _MOST_AT_HAND - len(buttons) - len(rules) - len(groups)
        for number, group in groups.items():
            if group.kept == "at-hand" and len(group.fields) <= room + 1:
                buttons += (tracker(moves, replace(one, help=None)) for one in group.fields)
            else:
                show = partial(moves.app.open, RareTrackers(moves, number))
                buttons.append(Button(f"rare-{number}", say(group.title), show, arrow="on"))
        return [*buttons, *rules]

    def _plan(self, number: int, group: Trackers, fortress: Fortress) -> Plan:
        parts = {part.section: part for part in (group.parts() if group.parts else ())}
        options = [Option(section, part.title) for section, part in parts.items()]
        hint = _("Tap a section for its rules, or to mark a breach or its holder.")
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
        closes = is_over and bool(board.closing)
        kind: Literal["main", "plain"] = "main" if is_over and not closes else "plain"
        yield Button("end", _("End the battle…"), end, key="e", kind=kind)
        if closes:
            yield Button("finish", _("Finish"), moves.end_as_tracked, key="n", kind="main")
        if board.turn and not is_over:
            count = len(self._due.open)
            waiting = say(Plural("{count} roll open", "{count} rolls open", count)) if count else ""
            onward = partial(moves.mark, board.turn.key, moves.battle.marked(board.turn) + 1)
            yield main_button(board.next_turn or "", onward, arrow="on", detail=waiting)
