"""What a battle's log is made of. These models are stored, so fields are only ever added."""

from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

# `app` and `real` are dice; `player` is a decision; `default` was filled in by `play --auto`.
# Of `counted` dice, the players gave only how many count. Their stored faces stand for that.
Source: TypeAlias = Literal["app", "real", "counted", "player", "default"]
WITH_FACES = ("app", "real")
DICE_SOURCES = (*WITH_FACES, "counted")

# The procedure that runs from the set-up to the first turn, and the one that ends a battle.
PREPARATION = "preparation"
ENDING = "ending"
SUMMARY = "summary"
# Ends the key of the outcome that lists what another one counts.
WHICH = ".which"


def joint_source(sources: set[Source]) -> Source:
    """Dice of several sources go on record by the one that says least for them."""
    if len(sources) == 1:
        return next(iter(sources))
    return "counted" if "counted" in sources else "real"


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Move(Record):
    """Something that the players did. A `restart` has the set-up, and the corrected key if any."""

    kind: Literal["set-up", "answer", "act", "mark", "rule", "undo", "restart"]
    key: str = ""
    value: Any = None
    source: Source = "player"
    reason: str = ""


class Event(Record):
    """One consequence of a move.

    `shelved` sets an answer aside, to be used again if a question of its key comes back, and
    `withdrawn` removes an outcome. Both follow a change in place to something that came before
    them. `restarted` clears the battle.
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
        "restarted",
    ]
    key: str = ""
    value: Any = None
    procedure: str = PREPARATION
    source: Source = "player"
    reason: str = ""
    sealed_until: str | None = None


class Step(Record):
    """A move and its events. A `joined` step came from the same tap as the step before it.

    `kept` is set where a move from before a restart is repeated. It counts the earlier trackers
    and actions that have been dealt with by then.
    """

    move: Move
    events: tuple[Event, ...] = ()
    joined: bool = False
    at: str = ""
    kept: int | None = None
