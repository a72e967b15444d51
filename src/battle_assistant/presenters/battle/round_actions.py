"""The round screen's rolls: those that are due, and those for when something happens."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.board import Action, Board
from battle_assistant.battle.events import Move
from battle_assistant.battle.rolls import Roll
from battle_assistant.presenters.battle.dice_entry import DiceEntry, Keys
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.parts import Button, Group, Panels, Part, Text
from battle_assistant.text.language import _, say

# Letters, as a digit is a die.
_ACTION_KEYS = "fghjkl"


class RoundActions:
    """The next roll that is due, and each one on demand, has a pad: a real die is one tap."""

    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self.open = [one for one in board.due if one.call not in moves.battle.state.finished]
        self._all = [*self.open, *board.on_demand]
        self._entries: dict[str, DiceEntry] = {}
        for action in (*self.open[:1], *board.on_demand):
            if entry := self._entry(action):
                self._entries[action.call] = entry

    def _name(self, action: Action) -> str:
        return f"action-{self._all.index(action) + 1}"

    def _entry(self, action: Action) -> DiceEntry | None:
        moves, call = self._moves, action.call
        roll = (
            moves.battle.after(Move(kind="act", key=call))[0].question if action.has_dice else None
        )
        if not isinstance(roll, Roll):
            return None
        return DiceEntry(
            roll,
            lambda faces: moves.act(call, faces=faces),
            moves.session.draft(roll.key),
            partial(moves.session.keep_draft, roll.key),
            lambda faces: moves.act(call, faces=moves.session.finished(roll, faces)),
            Keys(f"{self._name(action)}-", are_live=False) if self._entries else Keys(),
        )

    def due(self) -> Iterator[Part]:
        label, everything = _("Roll everything"), self._moves.roll_everything
        first, *others = self.open
        roll_all = [Button("roll-all", label, everything, key="a", rolls=True)] if others else []
        if first.call in self._entries:
            yield from self._with_pad(first, _("Now: {roll}", roll=first.label), "w", roll_all)
            yield from map(self._line, others)
        else:
            yield Text("due-now", _("To roll now"), "heading")
            yield from map(self._line, self.open)
            yield from roll_all

    def on_demand(self) -> Iterator[Part]:
        if self._board.on_demand:
            yield Text("on-demand", _("When it happens"), "heading")
        for action in self._board.on_demand:
            if action.call in self._entries:
                parts = self._with_pad(action, say(action.label), self._key(action), [])
                yield Group(f"{self._name(action)}-card", list(parts), "card")
            else:
                yield self._line(action)

    def _key(self, action: Action) -> str | None:
        return _ACTION_KEYS[self._all.index(action) :][:1] or None

    def _with_pad(
        self, action: Action, title: str, key: str | None, more: list[Button]
    ) -> Iterator[Part]:
        name, entry = self._name(action), self._entries[action.call]
        yield Text(f"{name}-title", title, "heading" if action in self.open else "label")
        if action.detail:
            yield Text(f"{name}-detail", say(action.detail))
        # There from the first die on, so that the pad stays under the finger.
        if len(entry.roll.dice) > 1:
            yield Panels(f"{name}-entered", [entry.throw(None, [], None)], columns=False)
        by_app = partial(self._moves.act, action.call, app_dice=True)
        roll = Button(name, _("Roll for us"), by_app, key=key, icon="roll", rolls=True)
        yield entry.pad([roll, *more])

    def _line(self, action: Action) -> Group:
        """One that asks something before its dice offers both kinds of dice then."""
        name, act, is_due = self._name(action), self._moves.act, action in self.open
        button = Button(
            name,
            say(action.label),
            partial(act, action.call, app_dice=is_due),
            key=self._key(action),
            kind="option",
            detail=say(action.detail or ""),
            needs_attention=is_due,
            icon="roll" if action.has_dice else "",
            rolls=is_due,
        )
        by_hand = Button(f"{name}-own-dice", _("Own dice"), partial(act, action.call), kind="minor")
        return Group(f"{name}-line", [button, by_hand] if is_due else [button], "line")
