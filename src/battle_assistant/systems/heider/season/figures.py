"""The campaign's own figures, and all that one round is played by."""

from typing import Annotated, Literal

from battle_assistant.battle.model import Count, Few, Id, Model, Positive, YesNo, spelt
from battle_assistant.frozen import frozen
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.systems.heider.pack import HeiderPack
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.wording import Wording

Supplied = Literal["by-link", "nearby", "by-forest", "by-paying"]


class Yield(Model):
    income: Count = 0
    stores: Few = 0


class Ways(Model):
    """How a faction lives and travels. `data/season/heider.yaml` explains the keys."""

    supplied: Annotated[Supplied, spelt("by-link", "nearby", "by-forest", "by-paying")] = "by-link"
    sources: tuple[Id, ...] = ("city",)
    upkeep: Count = 0
    hunger: Few = 1
    sheds: YesNo = False
    teleports: tuple[Id, ...] = ()
    teleports_by_link: YesNo = False
    wall_income: Count = 0


class Figures(Model):
    starting_points: Positive
    gold_per_point: Positive
    structures: dict[Id, Yield]
    factions: dict[Id, Ways]


_NO_YIELD, _USUAL_WAYS = Yield(), Ways()


@frozen
class HeiderRules:
    """The pack, the figures, and the group's switches."""

    pack: HeiderPack
    figures: Figures
    horde_upkeep: int | None
    all_shed_hunger: bool
    cities_hold_out: bool

    @classmethod
    def of(cls, rules: RoundRules, chronicle: HeiderChronicle, number: int) -> "HeiderRules":
        pack, figures = rules.battle.pack, rules.figures
        assert isinstance(pack, HeiderPack) and isinstance(figures, Figures)
        return cls(pack, figures, *chronicle.switches(number))

    def ways(self, faction: str) -> Ways:
        return self.figures.factions.get(faction, _USUAL_WAYS)

    def upkeep(self, faction: str) -> int:
        return self.ways(faction).upkeep if self.horde_upkeep is None else self.horde_upkeep

    def yield_of(self, structure: str) -> Yield:
        return self.figures.structures.get(structure, _NO_YIELD)

    def name(self, section: str, key: str) -> Wording:
        """The name of a pack's entry, or its key if house tables have removed it."""
        entry = getattr(self.pack, section).get(key)
        return entry.name if entry else key
