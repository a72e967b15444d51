"""The round screen: what is due in this player's turn, and the trackers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from battle_assistant.battle.board import Board, Trackers
from battle_assistant.battle.events import ENDING, PREPARATION
from battle_assistant.battle.panels import Fortress, Line, Panel, Shown, Throw, notes
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.presenters.battle.fortress_plans import fortress_among, plan_of
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.round_actions import RoundActions
from battle_assistant.presenters.battle.section_page import (
    DetailTrackers,
    tracker,
    way_to_all_rules,
)
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Plan, Strip, Text
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Plural


class RoundView:
    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self._actions = RoundActions(moves, board)

    def page(self) -> Page:
        latest, clock = self._latest(), self._board.clock
        now: list[Part] = [
            *([Group("due", list(self._actions.due()), "due")] if self._actions.open else ()),
            Panels("done", self._done(), columns=False),
            Panels("status", self._status(), columns=False),
            Group("actions", list(self._actions.on_demand()), "section"),
            Panels("latest", latest, columns=False),
        ]
        halves = [Group("now", now), Group("trackers", list(self._trackers()))]
        if rules := list(self._rules()):
            halves.append(Group("rules-at-hand", rules, "section"))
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
        made = (one.call for one in self._board.due if one not in self._actions.open)
        upshots = (one for call in made for one in self._moves.battle.look_back(call).upshots)
        return notes(None, [replace(one.line(), tone="done") for one in upshots])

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

    def _rules(self) -> Iterator[Part]:
        if self._board.rules:
            yield Panels("at-hand", self._board.rules, columns=False)
        yield from way_to_all_rules(self._moves.app, self._board)

    def _trackers(self) -> Iterator[Part]:
        for number, group in enumerate(self._board.trackers):
            yield Group(
                f"group-{number}",
                list(self._tracker_group(number, group)),
                "section" if number else "stack",
            )

    def _tracker_group(self, number: int, group: Trackers) -> Iterator[Part]:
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
            mark = entry(f"parts-{number}", _("A section's rules and marks…"), "", pick, key="s")
            yield Group(f"picking-{number}", [mark], text_only=fortress is not None)
        yield from (tracker(self._moves, field) for field in group.fields)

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
            label, standing = _("Finish"), say(board.standing or "")
            yield Button(
                "finish", label, moves.end_as_tracked, key="n", kind="main", detail=standing
            )
        if board.turn and not is_over:
            count = len(self._actions.open)
            waiting = (
                Plural("({count} roll open)", "({count} rolls open)", count) if count else None
            )
            onward = partial(moves.mark, board.turn.key, moves.battle.marked(board.turn) + 1)
            label = say(Joined([board.next_turn, waiting], " "))
            yield main_button(label, onward, arrow="on")
