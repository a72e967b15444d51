"""Two armies and the square on which they meet."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from battle_assistant.battle import system
from battle_assistant.battle.model import (
    Few,
    Model,
    Name,
    Positive,
    Side,
    YesNo,
    known,
    plain_keys,
    spelt,
)
from battle_assistant.battle.play import Play
from battle_assistant.spelling import comparable
from battle_assistant.systems.heider.pack import HeiderPack
from battle_assistant.wording import Phrase, Refusal, Wording

MOST_UNITS = 30

Owner: TypeAlias = Literal["attacker", "defender", "other", "neutral"]
_OWNERS = spelt("neutral", attacker="Angreifer", defender="Verteidiger", other="andere")


def names_in(line: str) -> list[str]:
    """The screen has one line for all names."""
    return [name for name in re.split(r"[,;]", line) if name.strip()]


def _names(raw: object) -> object:
    return names_in(raw) if isinstance(raw, str) else raw


def _none_is_nothing(raw: object) -> object:
    return None if isinstance(raw, str) and comparable(raw) in ("", "none", "keine") else raw


class Square(Model):
    """`owner` holds the structure or the wall, or the city to which a wall square belongs."""

    ground: Annotated[str, known("grounds")] = "open"
    hill: YesNo = False
    bridge: YesNo = False
    wall: YesNo = False
    structure: Annotated[
        Annotated[str, known("structures")] | None, BeforeValidator(_none_is_nothing)
    ] = None
    site: Annotated[str, known("sites")] | None = None
    owner: Annotated[Owner, _OWNERS] | None = None


class Army(system.Force):
    faction: Annotated[str, known("factions")]
    people: Annotated[str, known("peoples")] | None = None
    points: Positive
    hunger: Few = 0
    units: Annotated[tuple[Name, ...], Field(max_length=MOST_UNITS), BeforeValidator(_names)] = ()
    # For players who would rather not type names.
    unit_count: Few = 0

    @model_validator(mode="after")
    def _has_not_starved(self, info: ValidationInfo) -> Self:
        if info.context and self.hunger > (most := info.context.army.most_hunger):
            reason = Phrase("An army with more than {most} hunger markers is destroyed.", most=most)
            raise Refusal(reason, ("hunger",))
        return self

    @property
    def roster(self) -> list[Wording]:
        unnamed = range(len(self.units) + 1, self.unit_count + 1)
        return [*self.units, *(Phrase("Unit {number}", number=number) for number in unnamed)]


class HeiderSetup(system.Setup):
    attacker: Army
    defender: Army
    square: Square = Square()
    # Both armies wanted to cross the edge between `square` and `other_square`.
    crossing: YesNo = False
    other_square: Square | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_second_square_means_a_crossing(cls, raw: Any) -> Any:
        if isinstance(raw, Mapping) and plain_keys(raw).get("other_square") is not None:
            return {"crossing": True, **plain_keys(raw)}
        return raw

    def army(self, side: Side) -> Army:
        return self.attacker if side == "attacker" else self.defender


HeiderPlay: TypeAlias = Play[HeiderPack, HeiderSetup]
