"""The JSON of `army`. `ArmyList` and `Unit` say what the fields mean."""

from typing import TypedDict, cast

from battle_assistant.battle.army import ArmyList, Category, Guess, MachineKind


class UnitFields(TypedDict):
    name: str
    nickname: str | None
    points: int
    models: int
    category: Category | None
    general: bool
    character: bool
    wizard_level: int
    lore: str | None
    extra_lores: list[str]
    war_machine: MachineKind | None
    cavalry: bool
    monster: bool
    guessed: list[Guess]


class ArmyFields(TypedDict):
    points: int
    name: str | None
    army: str | None
    faction: str | None
    points_limit: int | None
    stated_points: int | None
    units: list[UnitFields]


def army_fields(army: ArmyList) -> ArmyFields:
    return cast(ArmyFields, {"points": army.points, **army.model_dump(mode="json")})
