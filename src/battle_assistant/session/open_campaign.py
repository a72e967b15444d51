"""A campaign that the GM has open: change, undo, delete. A step is saved before it is shown."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from battle_assistant.battle.model import Text
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6
from battle_assistant.files.shallow_json import load_json
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.course import Course, work_out
from battle_assistant.session import app_dice
from battle_assistant.storage.campaigns import CampaignCard, campaign_path
from battle_assistant.storage.json_changes import applied, changes_between
from battle_assistant.storage.save_meta import SaveMeta
from battle_assistant.storage.saves import ChangedElsewhere, Save, damaged
from battle_assistant.systems.mighty_realms.season.opening import artefact_for
from battle_assistant.systems.mighty_realms.season.prices import RealmRules, season_rules
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase, Refusal, Wording

_LONGEST_WORDS = 200


@dataclass(frozen=True)
class Step:
    """One that can still be undone. `number` is its place in the save."""

    number: int
    words: Wording


def _stored(chronicle: Chronicle, *, deleted: bool) -> dict[str, Any]:
    return {"chronicle": chronicle.as_json(), "deleted": deleted}


def _card(chronicle: Chronicle, *, deleted: bool) -> SaveMeta:
    latest = chronicle.rounds[-1].round if chronicle.rounds else None
    card = CampaignCard(chronicle.name, chronicle.system, latest, chronicle.has_season, deleted)
    return {"card": asdict(card)}


def _document(steps: Sequence[str]) -> Any:
    document = None
    for step in steps:
        document = applied(document, load_json(step)["changes"])
    return document


class OpenCampaign:
    """An undo is a step of its own, and erases nothing. So is deleting the campaign."""

    def __init__(self, path: Path) -> None:
        self.path, self._save = path, Save(path)
        # With the house tables that they were read for, as reading takes longer than a round.
        self._rules: tuple[object, RealmRules] | None = None
        self.reload()

    @classmethod
    def create(cls, home: Path, chronicle: Chronicle) -> Self:
        campaign_id, chronicle = app_dice.new_seed(), Chronicle.read(chronicle.as_json())
        first = {"changes": [*changes_between(None, _stored(chronicle, deleted=False))]}
        meta: SaveMeta = {"id": campaign_id, "seed": app_dice.new_seed()}
        meta.update(_card(chronicle, deleted=False))
        Save(path := campaign_path(home, campaign_id)).create([json.dumps(first)], meta)
        return cls(path)

    def reload(self) -> None:
        """After `ChangedElsewhere`, to go on from what the other window has done."""
        meta, steps = self._save.read()
        try:
            document, history = _document(steps), list[Step]()
            for number, step in enumerate(map(load_json, steps[1:]), start=1):
                _note(history, number, step)
            self._seed = meta["seed"]
            self._show(Chronicle.read(document["chronicle"]), document)
        except (LookupError, TypeError, ValueError, RecursionError):
            raise damaged(self.path) from None
        self._steps, self._history = steps, history

    def _show(self, chronicle: Chronicle, document: dict[str, Any]) -> None:
        self.chronicle, self.is_deleted = chronicle, bool(document["deleted"])
        self._document = document
        self._course: Course | None = None

    @property
    def course(self) -> Course:
        """Of a Mighty Realms campaign."""
        if self._course is None:
            tables = self.chronicle.house_tables
            if self._rules is None or self._rules[0] != tables:
                self._rules = tables, season_rules(self.chronicle)
            self._course = work_out(self.chronicle, self._rules[1])
        return self._course

    @property
    def history(self) -> Sequence[Step]:
        """The latest last."""
        return tuple(self._history)

    def change(self, chronicle: Chronicle, words: Wording) -> None:
        """`words` say what was done, for the undo. What changes nothing is no step."""
        self._step(_stored(chronicle, deleted=self.is_deleted), words)

    def delete(self) -> None:
        self._step(_stored(self.chronicle, deleted=True), Phrase("Campaign deleted"))

    def bring_back(self) -> None:
        self._step(_stored(self.chronicle, deleted=False), Phrase("Campaign brought back"))

    def undo(self, step: Step | None = None) -> Step:
        """The latest step, or this one of the `history` with all that followed it."""
        if not self._history or (step and step.number not in (o.number for o in self._history)):
            raise Refusal(Phrase("There is nothing to undo."))
        step = step or self._history[-1]
        self._append(_document(self._steps[: step.number]), {"undoes": step.number})
        return step

    def _step(self, document: dict[str, Any], words: Wording) -> None:
        if document != self._document:
            said = {code: say(words, code)[:_LONGEST_WORDS] or "…" for code in LANGUAGES}
            self._append(document, {"words": said})

    def _append(self, document: dict[str, Any], about: dict[str, Any]) -> None:
        # What could not be opened again is never saved.
        chronicle = Chronicle.read(document["chronicle"])
        step = {**about, "changes": [*changes_between(self._document, document)]}
        text, card = json.dumps(step), _card(chronicle, deleted=document["deleted"])
        try:
            self._save.append(len(self._steps), [text], card)
        except ChangedElsewhere:
            cause = Phrase("This campaign has gone on in another window.")
            raise ChangedElsewhere(self.path, cause) from None
        _note(self._history, len(self._steps), step)
        self._steps.append(text)
        self._show(chronicle, json.loads(json.dumps(document)))

    def throw(self, roll: Roll) -> list[int]:
        """The app's dice. They follow from the roll's key, so undo is no free reroll."""
        return app_dice.throw(self._seed, roll)

    def throw_for_artefact(self, dungeon: str) -> tuple[list[int], str]:
        """Rolls on until a free artefact comes up."""
        attempt = 0
        while True:
            faces = self.throw(dungeon_roll(dungeon, attempt))
            if artefact := artefact_for(self.course.rules, self.chronicle, sum(faces)):
                return faces, artefact
            attempt += 1


def _note(history: list[Step], number: int, step: dict[str, Any]) -> None:
    if "undoes" not in step:
        history.append(Step(number, Text.read(step["words"])))
    while "undoes" in step and history and history[-1].number >= step["undoes"]:
        history.pop()


def expedition_roll(number: int, player: str, dungeon: str) -> Roll:
    label = Phrase("{player}'s expedition to {place}", player=player, place=dungeon)
    return Roll(f"expedition.{number}.{dungeon}", label, [D6])


def dungeon_roll(dungeon: str, attempt: int = 0) -> Roll:
    label = Phrase("The artefact in {place}", place=dungeon)
    return Roll(f"dungeon.{dungeon}.{attempt}", label, [D6, D6])
