"""A battle being played. Every tap is saved before it takes effect."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, Move, Step
from battle_assistant.battle.history import History, has_dice, has_reveal
from battle_assistant.battle.logged import LoggedBattle, Mover
from battle_assistant.battle.questions import Notice
from battle_assistant.battle.rolls import Begun, Counted, Roll
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.results import Result, make_result
from battle_assistant.files.errors import FileFault
from battle_assistant.rulebooks import restore_rules, stored_pack
from battle_assistant.session.app_dice import new_seed, throw
from battle_assistant.session.cards import card_of
from battle_assistant.storage.saves import CannotSave, Save, SaveMeta, damaged
from battle_assistant.storage.shelf import Shelf
from battle_assistant.wording import Phrase, Refusal


class OpenBattle:
    """With `keep_unsaved`, a disk that refuses no longer stops play: steps wait in memory."""

    def __init__(self, save: Save, meta: SaveMeta, history: History, logged: LoggedBattle) -> None:
        self.save = save
        self.history = history
        self._logged = logged
        self.keep_unsaved = False
        self._meta = meta
        self._saved = 0

    @classmethod
    def start(
        cls,
        shelf: Shelf,
        rules: Rules,
        setup: object,
        seed: str | None = None,
        *,
        keep_unsaved: bool = False,
    ) -> Self:
        battle, events = Battle.begin(rules, setup)
        first = Step(move=Move(kind="set-up", value=battle.state.setup), events=tuple(events))
        battle.derived.clear()
        meta: SaveMeta = {
            "id": secrets.token_hex(8),
            "seed": seed or new_seed(),
            "system": rules.system.id,
            "pack": stored_pack(rules.pack),
            "exported": [0, 0],
        }
        opened = cls(Save(shelf.path_of(meta["id"])), meta, History(), LoggedBattle(battle))
        opened.keep_unsaved = keep_unsaved
        opened._commit([first], LoggedBattle(battle))
        return opened

    @classmethod
    def resume(cls, path: Path) -> Self:
        save = Save(path)
        meta, steps = save.read()
        try:
            history = History.of(Step.model_validate_json(step) for step in steps)
            logged = LoggedBattle.of(restore_rules(meta["system"], meta["pack"]), history.standing)
            meta = {**meta, "id": meta["id"], "seed": meta["seed"], "exported": meta["exported"]}
        except (ValueError, LookupError):
            raise damaged(path) from None
        opened = cls(save, meta, history, logged)
        opened._saved = len(steps)
        return opened

    @property
    def battle(self) -> Battle:
        return self._logged.battle

    @property
    def unsaved(self) -> int:
        return len(self.history.steps) - self._saved

    def answer(self, key: str, value: object, *, following: object = None) -> None:
        """A decision or real dice, for the pending question or in place of an earlier answer.

        `following` answers the question after it in the same tap.
        """
        self._tap(_answer(self.battle, key, value), _answering(following))

    def roll(self, key: str) -> None:
        """The app's dice for the pending roll, or for one that is on offer."""
        question = self.battle.question_for(key)
        if not isinstance(question, Roll):
            raise Refusal(Phrase("There is nothing to roll."))
        self._tap(self._app_roll(question))

    def finished(self, roll: Roll, begun: Begun) -> list[int]:
        """Real dice, and the app's for the rest. Together they go on record as real ones."""
        return throw(self._meta["seed"], roll, begun)

    def pass_series(self) -> None:
        """Past the pending notice, and those of its series that follow it."""
        pending = self.battle.question
        series = pending.series if isinstance(pending, Notice) else ""

        def next_notice(battle: Battle) -> Move | None:
            notice = battle.question
            is_next = series and isinstance(notice, Notice) and notice.series == series
            return _answer(battle, notice.key, True) if notice and is_next else None

        self._tap(None, next_notice)

    def end_as_tracked(self) -> None:
        """The ending, with the answers that the board gives it."""
        keys = self.battle.board.closing if self.battle.board else ()

        def next_answer(battle: Battle) -> Move | None:
            question = battle.question
            if question is None or question.key not in keys or question.doubts(question.fallback()):
                return None
            return _answer(battle, question.key, question.fallback())

        self._tap(Move(kind="act", key=ENDING), next_answer)

    def roll_everything(self) -> None:
        """Every roll that is due, up to the first thing that the players must decide."""

        def next_roll(battle: Battle) -> Move | None:
            due = (action.call for action in battle.board.due) if battle.board else iter(())
            call = next((call for call in due if call not in battle.state.finished), None)
            return Move(kind="act", key=call) if call else self._pending_roll(battle)

        self._tap(None, next_roll)

    def act(self, call: str, *, app_dice: bool = False, faces: object = None) -> None:
        """`faces` are the real dice of the action's first roll."""
        self._tap(Move(kind="act", key=call), self._pending_roll if app_dice else _answering(faces))

    def mark(self, key: str, value: object) -> None:
        self._tap(Move(kind="mark", key=key, value=value))

    def rule(self, key: str, value: object, reason: str) -> None:
        self._tap(Move(kind="rule", key=key, value=value, reason=reason))

    def change_setup(self, setup: object) -> None:
        self._tap(Move(kind="set-up", value=setup))

    @property
    def can_undo(self) -> bool:
        return bool(self.history.last_tap())

    @property
    def undo_needs_consent(self) -> bool:
        taken = self.history.last_tap()
        return has_dice(taken) or has_reveal(taken, self.battle.state)

    def undo(self) -> None:
        taken = self.history.last_tap()
        if not taken:
            raise Refusal(Phrase("There is nothing to undo."))
        earlier = LoggedBattle.of(self.battle.rules, self.history.standing[: -len(taken)])
        self._commit([Step(move=Move(kind="undo"))], earlier)

    def draft(self, key: str) -> Any:
        """What had been entered towards the pending question, before an undo or the app closing."""
        kept = self._meta.get("draft")
        if kept and kept[:2] == [len(self.history.steps), key]:
            return kept[2]
        if self.history.steps[-1].move.kind != "undo":
            return None
        undone = self.history.undone[-1][0].move
        is_decision = (undone.kind, undone.key, undone.source) == ("answer", key, "player")
        return undone.value if is_decision else None

    def keep_draft(self, key: str, value: object) -> None:
        self._meta["draft"] = [len(self.history.steps), key, value]
        # The answer itself will say so if the disk refuses.
        with suppress(FileFault):
            self.save.append(self._saved, [], {"draft": self._meta["draft"]})

    def result(self) -> Result:
        """With the revision that an export has now: one more than the last, if anything changed."""
        revision, steps = self._meta["exported"]
        revision += steps != len(self.history.steps)
        return make_result(self.battle, self.history, self._meta["id"], revision)

    def note_export(self, result: Result, *, is_certain: bool = True) -> None:
        """One that only may have gone out uses up its revision, and stays an open battle."""
        was_out = self._is_exported(len(result.log))
        self._meta["exported"] = [result.revision, len(result.log)]
        self._meta["uncertain"] = not (is_certain or was_out)
        with suppress(CannotSave):
            self._write([], self.battle)

    @property
    def export_is_unsure(self) -> bool:
        """Whether the battle as it stands may have gone out, and only the player can tell."""
        steps = len(self.history.steps)
        return self._meta["exported"][1] == steps and not self._is_exported(steps)

    def _is_exported(self, steps: int) -> bool:
        return self._meta["exported"][1] == steps and not self._meta.get("uncertain")

    def _app_roll(self, roll: Roll) -> Move:
        return Move(
            kind="answer", key=roll.key, value=throw(self._meta["seed"], roll), source="app"
        )

    def _pending_roll(self, battle: Battle) -> Move | None:
        return self._app_roll(battle.question) if isinstance(battle.question, Roll) else None

    def _tap(self, move: Move | None, then: Mover | None = None) -> None:
        logged, steps = self._logged.tap(move, then)
        if steps:
            # What newer rules derived on opening an older save goes on record with the next step.
            events = (*self.battle.derived, *steps[0].events)
            logged.battle.derived.clear()
            self._commit([steps[0].model_copy(update={"events": events}), *steps[1:]], logged)

    def _commit(self, steps: list[Step], logged: LoggedBattle) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        steps = [step.model_copy(update={"at": now}) for step in steps]
        try:
            self._write(steps, logged.battle)
        except CannotSave:
            if not self.keep_unsaved:
                raise
        for step in steps:
            self.history.add(step)
        self._logged = logged

    def _write(self, steps: list[Step], battle: Battle) -> None:
        waiting = [*self.history.steps[self._saved :], *steps]
        total = self._saved + len(waiting)
        card = card_of(battle, exported=self._is_exported(total))
        encoded = [step.model_dump_json(exclude_defaults=True) for step in waiting]
        if self._saved:
            changed: SaveMeta = {"card": vars(card), "exported": self._meta["exported"]}
            if "uncertain" in self._meta:
                changed["uncertain"] = self._meta["uncertain"]
            self.save.append(self._saved, encoded, changed)
        else:
            self.save.create(encoded, {**self._meta, "card": vars(card)})
        self._saved = total


def _answer(battle: Battle, key: str, value: object) -> Move:
    source = "real" if isinstance(battle.question_for(key), Roll) else "player"
    if isinstance(value, Counted):
        source, value = "counted", list(value)
    return Move.model_validate({"kind": "answer", "key": key, "value": value, "source": source})


def _answering(value: object) -> Mover:
    """Gives the value, if there is one, to the next question and to no other."""
    values = [] if value is None else [value]

    def mover(battle: Battle) -> Move | None:
        question = battle.question
        return _answer(battle, question.key, values.pop()) if values and question else None

    return mover
