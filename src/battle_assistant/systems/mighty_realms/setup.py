"""Who fights where, with what."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from battle_assistant.battle import system
from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.model import (
    SIDES,
    Few,
    Label,
    Model,
    Positive,
    Prose,
    Side,
    YesNo,
    find_entry,
    known,
    spelt,
)
from battle_assistant.battle.play import Play
from battle_assistant.battle.questions import read_keyed
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.siege import MOST_WALLS
from battle_assistant.wording import Phrase, Refusal

VILLAGE = "village"


def _machine_kinds(raw: object, info: ValidationInfo) -> object:
    if info.context is None:
        return raw
    names = {key: kind.spellings for key, kind in info.context.machines.items()}
    return read_keyed(raw, dict.fromkeys(names, lambda count: count), names)


def _village_scenario(raw: object, info: ValidationInfo) -> object:
    """House tables may remove the default's scenario. No territory can then lead to this switch."""
    if raw == VILLAGE or info.context is None:
        return raw
    return find_entry(raw, info.context.scenarios)


def _one_or_more(raw: object) -> object:
    return [raw] if isinstance(raw, str) else raw


class Territory(system.Territory):
    type: Annotated[str, known("territories")]
    river: YesNo = False
    walls: Annotated[Few, Field(ge=1, le=MOST_WALLS)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_bare_type(cls, raw: Any) -> Any:
        return {"type": raw} if isinstance(raw, str) else raw


class Army(system.Force):
    """An ally's reserve army, and what a main army has in common with it."""

    faction: Annotated[str, known("factions")]
    points: Positive
    upgrades: Annotated[
        tuple[Annotated[str, known("upgrades")], ...], BeforeValidator(_one_or_more)
    ] = ()
    war_machines: Annotated[dict[str, Few], BeforeValidator(_machine_kinds)] = {}
    wizard_tower: YesNo = False
    capital_lost: YesNo = False
    army: ArmyList | None = None

    @property
    def built(self) -> tuple[str, ...]:
        """The upgrades that count, which all stand in the capital."""
        return () if self.capital_lost else tuple(dict.fromkeys(self.upgrades))

    @property
    def is_reserve(self) -> bool:
        """An ally always comes with a reserve army."""
        return not isinstance(self, MainArmy) or self.reserve


class MainArmy(Army):
    artefact: Annotated[str, known("artefacts")] | None = None
    bearer: Label = ""
    veteran: Label = ""
    veteran_skill: Annotated[Literal["ws", "bs"], spelt(ws="KG", bs="BF")] = "ws"
    reserve: YesNo = False
    ally: Army | None = None

    @property
    def total(self) -> int:
        return self.points + (self.ally.points if self.ally else 0)

    @property
    def carried(self) -> str | None:
        return None if self.reserve else self.artefact


class Switches(Model):
    """The points that the rules leave open and a group may settle its own way."""

    attacker_artillery: Annotated[
        Literal["sixes-hit", "every-die"], spelt("sixes-hit", "every-die")
    ] = "sixes-hit"
    ally_siege_points: Annotated[
        Literal["declared", "with-contingent"], spelt("declared", "with-contingent")
    ] = "declared"
    undecided: Annotated[Literal["draw", "defender-wins"], spelt("draw", "defender-wins")] = "draw"
    butchery_in_capital: YesNo = True
    village_scenario: Annotated[str, BeforeValidator(_village_scenario)] = VILLAGE


class RealmsSetup(system.Setup):
    territory: Territory
    attacker: MainArmy
    defender: MainArmy
    # The key in files and stored set-ups. Code says `switches`.
    rulings: Switches = Switches()
    # The group's own distances, as text by scenario: the rules' diagrams are missing.
    measurements: Mapping[Annotated[str, known("scenarios")], Prose] = {}

    @model_validator(mode="after")
    def _a_reserve_army_does_not_attack(self) -> Self:
        if self.attacker.reserve:
            raise Refusal(Phrase("A reserve army cannot attack alone."), ("attacker", "reserve"))
        return self

    @property
    def switches(self) -> Switches:
        return self.rulings

    def main(self, side: Side) -> MainArmy:
        return self.attacker if side == "attacker" else self.defender

    def armies(self) -> Iterator[tuple[str, Side, Army]]:
        """Each army with its dotted path and its side."""
        for side in SIDES:
            yield side, side, self.main(side)
            if ally := self.main(side).ally:
                yield f"{side}.ally", side, ally

    def players(self) -> dict[str, str]:
        return {path: army.player for path, _, army in self.armies()}


RealmsPlay: TypeAlias = Play[RealmsPack, RealmsSetup]
