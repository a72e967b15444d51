"""A campaign that the GM has open: change, undo, delete. A step is saved before it is shown."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self, TypeAlias

from battle_assistant.battle.model import Model, Text
from battle_assistant.battle.rolls import Roll
from battle_assistant.files.documents import Document
from battle_assistant.files.shallow_json import load_json
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks.campaigns import Rulebook, season_with
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed
from battle_assistant.session import app_dice
from battle_assistant.session.format_1 import upgraded, with_its_kind
from battle_assistant.session.received import Filing
from battle_assistant.storage.campaigns import CampaignCard, campaign_path
from battle_assistant.storage.json_changes import applied, changes_between
from battle_assistant.storage.saves import ChangedElsewhere, Save, SaveMeta, damaged
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase, Refusal, Wording

_LONGEST_WORDS = 200


@frozen
class Edit:
    """A step of the campaign that can still be undone. `number` is its place in the save."""

    number: int
    words: Wording


# What the steps of a save add up to: the chronicle as JSON, and whether it is deleted.
_Stored: TypeAlias = dict[str, Any]


def _stored(chronicle: AnyChronicle, *, deleted: bool) -> _Stored:
    return {"chronicle": chronicle.as_json(), "deleted": deleted}


def _untouched(new: AnyChronicle, old: AnyChronicle, document: _Stored) -> dict[str, object]:
    """The map, rounds and territories that a step has left alone, which need no second reading."""
    kept: dict[str, object] = {}
    for key, stored in document["chronicle"].items():
        now, before = getattr(new, key, None), getattr(old, key, None)
        if isinstance(now, Model) and now is before:
            kept[key] = now
        elif isinstance(now, tuple) and isinstance(before, tuple):
            known = {id(one) for one in before if isinstance(one, Model)}
            pairs = zip(now, stored, strict=True)
            kept[key] = [one if id(one) in known else keys for one, keys in pairs]
    return kept


def _chronicle_in(document: _Stored, **read: object) -> AnyChronicle:
    """The parts that are `read` already take the place of the document's."""
    content = with_its_kind({"system": DEFAULT_SYSTEM, **document["chronicle"]})
    model = season_with(content["system"], content).chronicle_model
    chronicle: AnyChronicle = model.read(content | read)
    return chronicle


def _card(chronicle: AnyChronicle, *, deleted: bool) -> SaveMeta:
    latest = chronicle.rounds[-1].round if chronicle.rounds else None
    return {"card": asdict(CampaignCard(chronicle.name, chronicle.system, latest, deleted))}


def _document(steps: Sequence[str]) -> Any:
    document = None
    for step in steps:
        document = applied(document, load_json(step)["changes"])
    return document


class OpenCampaign:
    """A campaign with its save. Undo and deleting are steps like any other, and erase nothing."""

    def __init__(self, path: Path) -> None:
        self.path, self._save = path, Save(path)
        self._rulebook = Rulebook(Document(path.name, {}))
        self.reload()

    @classmethod
    def create(cls, home: Path, chronicle: AnyChronicle) -> Self:
        """Saves a new campaign. It keeps an exported one's id, unless this device has that."""
        is_plain = chronicle.id.isascii() and chronicle.id.isalnum()
        if not is_plain or campaign_path(home, chronicle.id).exists():
            chronicle = changed(chronicle, id=app_dice.new_seed())
        cls.create_at(path := campaign_path(home, chronicle.id), chronicle, {})
        return cls(path)

    @staticmethod
    def create_at(path: Path, chronicle: AnyChronicle, about: SaveMeta) -> None:
        chronicle = chronicle.read(chronicle.as_json())
        first = {"changes": [*changes_between(None, _stored(chronicle, deleted=False))]}
        meta: SaveMeta = {"id": chronicle.id, "seed": app_dice.new_seed()}
        Save(path).create([json.dumps(first)], meta | _card(chronicle, deleted=False) | about)

    def reload(self) -> None:
        """Reads the save again, to go on from what another window has done."""
        meta, steps = self._save.read()
        try:
            document, history = _document(steps), list[Edit]()
            for number, step in enumerate(map(load_json, steps[1:]), start=1):
                _note(history, number, step)
            self._id, self._seed = meta["id"], meta["seed"]
            self._began_without_id = "id" not in _document(steps[:1])["chronicle"]
            chronicle = _chronicle_in(document)
        except (LookupError, TypeError, ValueError, RecursionError):
            raise damaged(self.path) from None
        self._steps, self._history, self.meta = steps, history, meta
        self._show(chronicle, document)

    def _show(self, chronicle: AnyChronicle, document: _Stored) -> None:
        self.chronicle, self.is_deleted = chronicle, bool(document["deleted"])
        self._document = document
        self._course: AnyCourse | None = None
        if not chronicle.id:
            # Faulty house tables must not keep the GM from opening it to mend them.
            with suppress(Refusal):
                home = self.path.parent.parent
                self.chronicle = upgraded(home, self.filing, self.course_of(chronicle))

    @property
    def filing(self) -> Filing:
        names = (self.chronicle.name, *self.chronicle.former_names)
        return Filing(self._id, names if self._began_without_id else ())

    @property
    def course(self) -> AnyCourse:
        self._course = self._course or self.course_of(self.chronicle)
        return self._course

    def course_of(self, chronicle: AnyChronicle) -> AnyCourse:
        return self._rulebook.work_out(chronicle)

    @property
    def history(self) -> Sequence[Edit]:
        """The steps that can be undone, the latest last."""
        return tuple(self._history)

    def change(self, chronicle: AnyChronicle, words: Wording) -> None:
        """Saves a step, which `words` name for the undo. What changes nothing is no step."""
        if chronicle != self.chronicle:
            document = _stored(chronicle, deleted=self.is_deleted)
            self._step(document, words, **_untouched(chronicle, self.chronicle, document))

    def note(self, about: SaveMeta) -> None:
        """Saves values beside the steps, which no undo takes back."""
        self._save.append(len(self._steps), [], about)
        self.meta |= about

    def delete(self) -> None:
        self._step(_stored(self.chronicle, deleted=True), Phrase("Campaign deleted"))

    def bring_back(self) -> None:
        if self.is_deleted:
            self._step(_stored(self.chronicle, deleted=False), Phrase("Campaign brought back"))

    def undo(self, step: Edit | None = None) -> Edit:
        """Undoes the latest step, or this one of the `history` with all that followed it."""
        if not self._history or (step and step.number not in (o.number for o in self._history)):
            raise Refusal(Phrase("There is nothing to undo."))
        step = step or self._history[-1]
        self._append(_document(self._steps[: step.number]), {"undoes": step.number})
        return step

    def _step(self, document: _Stored, words: Wording, **read: object) -> None:
        said = {code: say(words, code)[:_LONGEST_WORDS] or "…" for code in LANGUAGES}
        self._append(document, {"words": said}, **read)

    def _append(self, document: _Stored, about: dict[str, Any], **read: object) -> None:
        # What could not be opened again is never saved.
        chronicle = _chronicle_in(document, **read)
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


def _note(history: list[Edit], number: int, step: dict[str, Any]) -> None:
    if "undoes" not in step:
        history.append(Edit(number, Text.read(step["words"])))
    while "undoes" in step and history and history[-1].number >= step["undoes"]:
        history.pop()
