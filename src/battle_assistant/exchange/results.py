"""The result file, `*.battle.json`. Its models are the published schema; fields are only added."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Final, Literal

from pydantic import Field, ValidationError

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import (
    DICE_SOURCES,
    WITH_FACES,
    Event,
    Move,
    Record,
    Source,
    Step,
)
from battle_assistant.battle.history import History, own_moves
from battle_assistant.battle.model import first_refusal
from battle_assistant.battle.state import State
from battle_assistant.battle.system import Setup
from battle_assistant.files.documents import Document, parse_document, read_document
from battle_assistant.files.errors import FileFault, newer_version
from battle_assistant.files.writing import file_stem, write_new_file
from battle_assistant.rulebooks import fingerprint, restore_rules, stored_pack
from battle_assistant.spelling import comparable, name_key
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

FORMAT = "battle-assistant-result"
FORMAT_VERSION: Final = 2
SUFFIX = ".battle.json"
MOST_STEPS = 10_000
_PACK_KEY = '\n "pack": '


class RulesUsed(Record):
    revision: int = Field(description="Rises whenever the same dice could give another result.")
    fingerprint: dict[str, str] = Field(description="A hash of each part's facts, without text.")


class Answer(Record):
    key: str
    value: Any
    source: Source = Field(
        description=(
            "app or real: whose dice. counted: real dice, of which only the number that count was "
            "entered. player: a decision. default: filled in by --auto."
        )
    )
    procedure: str


class RollMade(Record):
    key: str
    faces: list[int]
    source: Literal["app", "real"]


class Undo(Record):
    at: str
    moves: list[Move] = Field(description="What was taken back.")


class Correction(Record):
    key: str
    before: Any
    after: Any
    dice: bool


class TableRuling(Record):
    key: str
    value: Any
    reason: str
    procedure: str


class Result(Record):
    """One battle, as its players hand it to the GM."""

    format: Literal["battle-assistant-result"]
    format_version: Literal[1, 2] = Field(description="Version 1 lacks some kinds of step.")
    id: str = Field(description="The same id with a higher revision is a correction.")
    revision: int = Field(ge=1)
    system: str
    rules: RulesUsed
    summary: dict[str, Any] = Field(description="The outcome: the fields of `play --json`.")
    setup: dict[str, Any]
    rulings: dict[str, Any] = Field(description="The switches in force.")
    table_rulings: list[TableRuling]
    undos: list[Undo]
    corrections: list[Correction] = Field(description="Answers that were replaced without an undo.")
    rolls: list[RollMade] = Field(description="Every roll that stands.")
    answers: list[Answer] = Field(description="Every answer that stands, rolls included.")
    log: list[Step] = Field(max_length=MOST_STEPS, description="Every step, undone ones too.")
    pack: dict[str, Any] = Field(description="The tables played by, to show the battle again.")

    def to_json(self) -> str:
        """One top-level key, or one entry of a list, to a line: readable, and still small."""

        def compact(value: object) -> str:
            return json.dumps(value, ensure_ascii=False)

        content = self.model_dump(mode="json", exclude={"log"})
        log = [step.model_dump(mode="json", exclude_defaults=True) for step in self.log]
        pack = content.pop("pack")
        lines = [
            f'"{key}": [\n  ' + ",\n  ".join(map(compact, value)) + "\n ]"
            if isinstance(value, list) and value
            else f'"{key}": {compact(value)}'
            for key, value in {**content, "log": log, "pack": pack}.items()
        ]
        return "{\n " + ",\n ".join(lines) + "\n}\n"

    def replayed(self) -> Battle:
        """The battle as it was fought, by the tables that the file carries. This proves nothing."""
        rules = restore_rules(self.system, self.pack)
        battle = Battle(rules, History.of(self.log).state())
        if battle.summary is None:
            raise Refusal(Phrase("This battle has not ended."), ("log",))
        return battle


def _run_together(name: str) -> str:
    return comparable(name) or name


def id_from_identity(setup: Setup, key: Callable[[str], str] = name_key) -> str:
    """The id of a battle file's result. It follows from the names, however they are typed."""
    names = (setup.attacker.player, setup.defender.player, setup.territory.name)
    identity = (_run_together(setup.campaign), setup.round, *map(key, names))
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]


def is_id_of(battle_id: str, setup: Setup) -> bool:
    """Whether an id follows from the names. Stored ids may have run "1/12" together to "112"."""
    return battle_id in (id_from_identity(setup), id_from_identity(setup, _run_together))


def _corrections(history: History) -> list[Correction]:
    state, corrections = State(), []
    replaced: Mapping[str, Event] = {}
    for step in history.standing:
        move = step.move
        if not step.joined:
            # A restart clears the answers before the corrected one comes.
            replaced = state.answers.copy() if move.kind == "restart" else state.answers
        if move.kind == "answer" and step.kept is None and (before := replaced.get(move.key)):
            dice = before.source in DICE_SOURCES
            corrections.append(
                Correction(key=move.key, before=before.value, after=move.value, dice=dice)
            )
        for event in step.events:
            state.apply(event)
    return corrections


def make_result(
    battle: Battle, history: History, battle_id: str, revision: int, *, with_pack: bool = True
) -> Result:
    if battle.summary is None:
        raise Refusal(Phrase("This battle has not ended."))
    if len(history.steps) > MOST_STEPS:
        raise Refusal(_too_long(len(history.steps)))
    state, rules = battle.state, battle.rules
    undo_steps = [step for step in history.steps if step.move.kind == "undo"]
    return Result(
        format="battle-assistant-result",
        format_version=FORMAT_VERSION,
        id=battle_id,
        revision=revision,
        system=rules.system.id,
        rules=RulesUsed(revision=rules.pack.revision, fingerprint=fingerprint(rules.pack)),
        summary=battle.summary,
        setup=state.setup,
        rulings=state.setup.get("rulings", {}),
        table_rulings=[
            TableRuling.model_validate(outcome, from_attributes=True)
            for outcome in state.outcomes.values()
            if outcome.reason
        ],
        undos=[
            Undo(at=undo.at, moves=own_moves(taken))
            for undo, taken in zip(undo_steps, history.undone, strict=True)
        ],
        corrections=_corrections(history),
        rolls=[
            RollMade.model_validate({"key": key, "faces": answer.value, "source": answer.source})
            for key, answer in state.answers.items()
            if answer.source in WITH_FACES
        ],
        answers=[Answer.model_validate(a, from_attributes=True) for a in state.answers.values()],
        log=history.steps,
        pack=stored_pack(rules.pack) if with_pack else {},
    )


def _too_long(steps: int) -> Wording:
    return Phrase(
        "This battle has {steps} steps, and a result holds {limit} at most. It stays saved. "
        "Print its report for the GM, or enter its dice and its ending in a new battle.",
        steps=steps,
        limit=MOST_STEPS,
    )


def parse_result(text: str, name: str) -> Document:
    """As `parse_document`. Most of a result file is its pack, which a round's files share."""
    start, pack_key, pack = text.rpartition(_PACK_KEY)
    with suppress(FileFault):
        if pack_key and (end := _parsed_end(pack)).keys() == {"pack"}:
            document = parse_document(f"{start}{pack_key}{{}}}}", name)
            if is_result(document):
                return replace(document, data=document.data | end)
    return parse_document(text, name)


@lru_cache(maxsize=4)
def _parsed_end(pack: str) -> Any:
    return parse_document("{" + _PACK_KEY + pack, "").data


def is_result(document: Document) -> bool:
    return isinstance(document.data, Mapping) and document.data.get("format") == FORMAT


def read_result(document: Document) -> Result:
    if not is_result(document):
        raise FileFault(document.name, Phrase("This is not a result file."))
    version = document.data.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise FileFault(document.name, newer_version())
    if isinstance(version, str):
        # Only broken JSON is read as YAML, where every value is text.
        raise FileFault(document.name, Phrase("The JSON is broken or cut off here."))
    try:
        return Result.model_validate(document.data)
    except ValidationError as error:
        refusal = first_refusal(error)
        cause = Joined([Phrase("This result file was changed or damaged."), refusal.reason], " ")
        raise FileFault(document.name, cause, document.locate(refusal.place)[1]) from None


def result_stem(setup: Setup) -> str:
    round_mark = f"R{setup.round}" if setup.round is not None else None
    players = (setup.attacker.player, setup.defender.player)
    return file_stem(setup.campaign, round_mark, *players, setup.territory.name)


def write_result(result: Result, stem: str, folder: Path) -> Path:
    """Replaces an earlier export of this battle, but never another battle's or a different twin."""
    path = folder / f"{stem}{SUFFIX}"
    return write_new_file(path, result.to_json().encode(), partial(_may_replace, result))


def _may_replace(result: Result, path: Path) -> bool:
    try:
        there = read_result(read_document(path))
    except Refusal:
        return False
    # One export may have been written in another format, and with its tables in another form.
    form = {"format_version": result.format_version, "pack": result.pack}
    is_same = there.model_copy(update=form) == result
    return there.id == result.id and (there.revision < result.revision or is_same)
