"""A battle being played. Every tap is saved before it takes effect."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import Any, Self

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, Move, Step
from battle_assistant.battle.history import History, has_dice, has_reveal, sealed_in
from battle_assistant.battle.logged import LoggedBattle, Mover
from battle_assistant.battle.questions import Briefing, Question
from battle_assistant.battle.rolls import Begun, Counted, Roll
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.results import Result, make_result
from battle_assistant.files.errors import FileFault
from battle_assistant.rulebooks import restore_rules, stored_pack
from battle_assistant.session.app_dice import new_seed, throw
from battle_assistant.session.cards import card_of
from battle_assistant.session.tap_chains import (
    answer_move,
    answering,
    as_tracked,
    in_passing,
    through_series,
)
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

    def answer(self, key: str, value: object, *following: object) -> None:
        """A decision or real dice, for the pending question or in place of an earlier answer.

        `following` answer the questions after it in the same tap.
        """
        self._tap(answer_move(self.battle, key, value), answering(*following))

    def roll(self, key: str) -> None:
        """The app's dice for the pending roll, or for one that is on offer."""
        question = self.battle.question_for(key)
        if not isinstance(question, Roll):
            raise Refusal(Phrase("There is nothing to roll."))
        self._tap(self._app_roll(question))

    def finished(self, roll: Roll, begun: Begun) -> list[int]:
        """Real dice, and the app's for the rest. Together they go on record as real ones."""
        faces = throw(self._meta["seed"], roll, begun)
        return Counted(faces) if isinstance(begun, Counted) else faces

    def pass_series(self, key: str, series: str) -> None:
        """Passes a notice and the series after it: from the briefing, all of setting up."""
        is_briefing = isinstance(self.battle.question, Briefing)
        rest = through_series(series, with_forms=is_briefing)
        self._tap(answer_move(self.battle, key, True), rest)

    def end_as_tracked(self) -> None:
        self._tap(Move(kind="act", key=ENDING), as_tracked(self.battle))

    def roll_everything(self) -> None:
        """Every roll that is due, up to the first thing that the players must decide."""

        def next_roll(battle: Battle) -> Move | None:
            due = (action.call for action in battle.board.due) if battle.board else iter(())
            call = next((call for call in due if call not in battle.state.finished), None)
            return Move(kind="act", key=call) if call else self._pending_roll(battle)

        self._tap(None, next_roll)

    def act(self, call: str, *, app_dice: bool = False, faces: object = None) -> None:
        """`faces` are the real dice of the action's first roll."""
        self._tap(Move(kind="act", key=call), self._pending_roll if app_dice else answering(faces))

    def mark(self, key: str, value: object) -> None:
        self._tap(Move(kind="mark", key=key, value=value))

    def rule(self, key: str, value: object, reason: str) -> None:
        self._tap(Move(kind="rule", key=key, value=value, reason=reason))

    def change_setup(self, setup: object) -> None:
        self._tap(Move(kind="set-up", value=setup))

    def reopened_by(self, change: Move) -> Question[Any] | None:
        """The hidden choice that would have to be made again after a change."""
        asked = self._logged.tap(change)[0].battle.question
        is_made = asked and asked.sealed_until and asked.key in self.battle.state.answers
        return asked if is_made else None

    @property
    def can_undo(self) -> bool:
        return bool(self.history.last_tap())

    @property
    def undo_needs_consent(self) -> bool:
        taken = self.history.last_tap()
        return has_dice(taken) or bool(sealed_in(taken)) or has_reveal(taken, self.battle.state)

    def undo(self, taps: int = 1) -> None:
        if not self.can_undo:
            raise Refusal(Phrase("There is nothing to undo."))
        undos = [Step(move=Move(kind="undo"))] * taps
        standing = History.of([*self.history.standing, *undos]).standing
        self._commit(undos, LoggedBattle.of(self.battle.rules, standing))

    def draft(self, key: str) -> Any:
        """What had been entered towards a question: before a correction, an undo or a restart."""
        if entered := [value for asked, value in self._drafts if asked == key]:
            return entered[-1]
        if (kept := self._logged.kept_dice()) and kept.key == key:
            return {"counted": kept.value} if kept.source == "counted" else kept.value
        return self.history.undone_decision(key)

    @property
    def _drafts(self) -> list[tuple[Any, Any]]:
        """The entries since the last step, stored as that step's number, then keys and values."""
        steps, *stored = self._meta.get("draft") or [None]
        pairs = zip(stored[::2], stored[1::2], strict=False)
        return list(pairs) if steps == len(self.history.steps) else []

    @property
    def has_draft(self) -> bool:
        return bool(self._drafts)

    def keep_draft(self, key: str, value: object) -> None:
        # Typed text is taken back as a whole.
        earlier = [] if isinstance(value, str) else self._drafts
        self._store_drafts([*earlier, (key, value)])

    def undo_draft(self) -> None:
        self._store_drafts(self._drafts[:-1])

    def _store_drafts(self, drafts: list[tuple[Any, Any]]) -> None:
        self._meta["draft"] = [len(self.history.steps), *chain(*drafts)]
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
        move = Move(kind="answer", key=roll.key, value=[], source="app")
        kept = self._logged.kept_dice()
        begun = kept if kept and kept.key == roll.key else move
        return begun.model_copy(update={"value": throw(self._meta["seed"], roll, begun.value)})

    def _pending_roll(self, battle: Battle) -> Move | None:
        return self._app_roll(battle.question) if isinstance(battle.question, Roll) else None

    def _tap(self, move: Move | None, then: Mover | None = None) -> None:
        def onward(battle: Battle) -> Move | None:
            return (then and then(battle)) or in_passing(battle)

        logged, steps = self._logged.tap(move, onward)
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
