"""What it takes to recompute a result. The check code and the chat code cover just this."""

import base64
import hashlib
import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pydantic import Field

from battle_assistant.battle.events import DICE_SOURCES, ENDING, PREPARATION, Record, Source
from battle_assistant.battle.history import History
from battle_assistant.exchange.results import Result

CHECK_CODE_LENGTH = 8
RECOMPUTED = (PREPARATION, ENDING)


class Essentials(Record):
    """Released codes must stay readable, so these fields never change."""

    id: str
    revision: int = Field(ge=1)
    system: str
    rules_revision: int
    # One hash of the whole fingerprint.
    tables: str
    setup: dict[str, Any]
    # Those before the first turn, and of the ending.
    answers: dict[str, tuple[Source, Any]]
    # Where the trackers stood at the end, as an ending may read them.
    marks: dict[str, Any]
    # The value, the reason and the procedure.
    table_rulings: dict[str, tuple[Any, str, str]]
    undos: int = Field(ge=0)
    undone_rolls: int = Field(ge=0)
    corrected_dice: int = Field(ge=0)
    summary: dict[str, Any]

    @cached_property
    def check_code(self) -> str:
        digest = hashlib.sha256(_canonical(self.model_dump()).encode()).digest()
        return grouped(base64.b32encode(digest).decode()[:CHECK_CODE_LENGTH])


def _canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def grouped(letters: str) -> str:
    return f"{letters[:4]}-{letters[4:]}"


def tables_hash(fingerprint: Mapping[str, str]) -> str:
    return hashlib.sha256(_canonical(dict(fingerprint)).encode()).hexdigest()[:10]


def _is_army_list(value: object) -> bool:
    units = value.get("units") if isinstance(value, dict) else None
    return isinstance(units, list) and any(isinstance(unit, dict) for unit in units)


def without_lists(part: Mapping[str, object]) -> dict[str, object]:
    return {
        key: without_lists(value) if isinstance(value, dict) else value
        for key, value in part.items()
        if not _is_army_list(value)
    }


def essential_setup(setup: Mapping[str, object]) -> dict[str, object]:
    """A set-up without army lists and measurements, which are long and decide nothing."""
    return {key: value for key, value in without_lists(setup).items() if key != "measurements"}


def essentials_of(result: Result) -> Essentials:
    """What the file says of itself. Only verifying shows whether its log bears that out."""
    return Essentials(
        id=result.id,
        revision=result.revision,
        system=result.system,
        rules_revision=result.rules.revision,
        tables=tables_hash(result.rules.fingerprint),
        setup=essential_setup(result.setup),
        answers={
            one.key: (one.source, one.value)
            for one in result.answers
            if one.procedure in RECOMPUTED
        },
        marks=History.of(result.log).state().marks,
        table_rulings={
            one.key: (one.value, one.reason, one.procedure) for one in result.table_rulings
        },
        undos=len(result.undos),
        undone_rolls=sum(
            any(move.source in DICE_SOURCES for move in undo.moves) for undo in result.undos
        ),
        corrected_dice=sum(correction.dice for correction in result.corrections),
        summary=result.summary,
    )


def check_code(result: Result) -> str:
    return essentials_of(result).check_code
