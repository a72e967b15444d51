"""What a battle's log is made of. These models are stored, so fields are only ever added."""

from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

# `app` and `real` are dice; `player` is a decision; `default` was filled in by `play --auto`.
Source: TypeAlias = Literal["app", "real", "player", "default"]
DICE_SOURCES = ("app", "real")

# The procedure that runs from the set-up to the first turn, and the one that ends a battle.
PREPARATION = "preparation"
ENDING = "ending"
SUMMARY = "summary"


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Move(Record):
    """Something that the players did."""

    kind: Literal["set-up", "answer", "act", "mark", "rule", "undo"]
    key: str = ""
    value: Any = None
    source: Source = "player"
    reason: str = ""


class Event(Record):
    """One consequence of a move.

    `shelved` sets an answer aside, to be used again if its question comes back unchanged, and
    `withdrawn` removes an outcome. Both follow a change to something that came before them.
    """

    kind: Literal[
        "set-up",
        "answered",
        "shelved",
        "decided",
        "withdrawn",
        "ruled",
        "marked",
        "began",
        "finished",
    ]
    key: str = ""
    value: Any = None
    procedure: str = PREPARATION
    source: Source = "player"
    reason: str = ""
    sealed_until: str | None = None


class Step(Record):
    """A move and its events. A `joined` step came from the same tap as the step before it."""

    move: Move
    events: tuple[Event, ...] = ()
    joined: bool = False
    at: str = ""
