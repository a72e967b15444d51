"""The figures of `data/season/hex-campaign.yaml`: what armies may spend, and what hexes cost."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, model_validator

from battle_assistant.battle.model import Entry, Id, Model, Text, YesNo, spelt
from battle_assistant.spelling import quoted
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

Terrain: TypeAlias = Annotated[
    Literal[
        "plains", "forest", "hills", "mountains", "swamp", "river", "city", "castle",
        "sea", "lake", "cliff",
    ],
    spelt(
        plains="Ebene", forest="Wald", hills="Hügel", mountains="Gebirge", swamp="Sumpf",
        river="Fluss", city="Stadt", castle="Burg", sea="Meer", lake="See", cliff="Klippe",
    ),
]  # fmt: skip


def _read_points(raw: Any) -> float:
    """Reads movement points in quarters, which add up without any rounding."""
    try:
        points = float(str(raw).replace(",", "."))
    except ValueError:
        points = -1
    if not 0 <= points <= 50 or points % 0.25:
        reason = Phrase("{value} is not a number from 0 to 50 in steps of 0.25.", value=quoted(raw))
        raise Refusal(reason)
    return points


MovementPoints = Annotated[float, BeforeValidator(_read_points)]


def in_figures(points: float) -> str:
    """Movement points such as 2½, which reads the same in every language."""
    whole, quarters = divmod(int(points * 4), 4)
    return f"{whole or ''}{' ¼½¾'[quarters].strip()}" or "0"


# House tables are read by themselves first, so they must be able to leave a name out.
_UNNAMED = Text(en="?")


class Going(Entry):
    name: Text = _UNNAMED
    cost: MovementPoints | None = None
    prevails: YesNo = False
    impassable: YesNo = False


class ArmyKind(Entry):
    name: Text = _UNNAMED
    movement: MovementPoints = 0
    pays: dict[Terrain, MovementPoints] = {}


class Costs(Model):
    turn: MovementPoints
    terrains: dict[Terrain, Going]
    armies: dict[Id, ArmyKind]

    @model_validator(mode="after")
    def _has_whole_armies(self) -> Self:
        for key, army in self.armies.items():
            for part in sorted({"name", "movement"} - army.model_fields_set):
                raise Refusal(Phrase("This is missing."), ("armies", key, part))
        return self

    def is_passable(self, terrains: Sequence[Terrain]) -> bool:
        goings = [self.terrains[one] for one in terrains]
        return any(one.prevails for one in goings) or not any(one.impassable for one in goings)

    def of_hex(self, terrains: Sequence[Terrain], army: ArmyKind) -> float:
        """What an army pays to enter it, if it may."""
        counting = [one for one in terrains if self.terrains[one].prevails] or terrains
        costs = [army.pays.get(one, self.terrains[one].cost) for one in counting]
        plain = army.pays.get("plains", self.terrains["plains"].cost or 0)
        return max((one for one in costs if one is not None), default=plain)

    def names(self, terrains: Sequence[Terrain]) -> Wording:
        return Joined(self.terrains[one].name for one in terrains or ("plains",))
