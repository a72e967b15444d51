"""The facts of the Heider campaign."""

from typing import Self

from pydantic import model_validator

from battle_assistant.battle.model import Count, Entry, Few, Id, Model, Positive, Text, YesNo
from battle_assistant.battle.tables import Notation, Pack, must_avoid, must_exist
from battle_assistant.spelling import unknown
from battle_assistant.wording import Refusal

WALL = "wall"
RUINS = "ruins"
WALL_SITE = "wall-square"
SQUARE_ROLL = "square"


class Feature(Entry):
    """Something about a square that calls for a scenario."""

    scenario: Id


class StructureKind(Entry):
    """`site` is the kind of square it stands on; `forest_site` replaces that in a forest."""

    scenario: Id | None = None
    site: Id | None = None
    forest_site: Id | None = None
    starts_neutral: YesNo = False
    recruits: YesNo = False


class LootRules(Model):
    gold_dice: Notation
    gold_times: Positive
    supply_dice: Notation


class Faction(Entry):
    """`builds` maps a kind of square to a structure. `ruins` are the kinds it lays waste."""

    peoples: tuple[Id, ...]
    supply: Text
    builds: dict[Id, Id] = {}
    ruins: tuple[Id, ...] = ()
    loot: LootRules | None = None
    recruits_after_a_win: YesNo = False
    recruits_at_any_structure: YesNo = False

    def leaves_on(self, site: str | None, *, has_razed: bool) -> str | None:
        """What it builds on a kind of square where nothing of its own stands. That may be ruins."""
        return self.builds.get(site or "") or (RUINS if has_razed and site in self.ruins else None)

    def recruits_at(self, structure: StructureKind) -> bool:
        return self.recruits_at_any_structure or structure.recruits


class Limits(Model):
    most_points: Positive
    least_points: Count
    most_hunger: Few


class HeiderPack(Pack):
    army: Limits
    scenarios: dict[Id, Entry]
    grounds: dict[Id, Feature]
    features: dict[Id, Feature]
    structures: dict[Id, StructureKind]
    sites: dict[Id, Entry]
    factions: dict[Id, Faction]
    peoples: dict[Id, Entry]
    fates: dict[Id, Entry]

    @model_validator(mode="after")
    def _mentions_only_known_ids(self) -> Self:
        for section in ("grounds", "features", "structures"):
            for key, one in getattr(self, section).items():
                must_exist(one.scenario, self.scenarios, section, key, "scenario")
        for key, structure in self.structures.items():
            must_exist(structure.site, self.sites, "structures", key, "site")
            must_exist(structure.forest_site, self.sites, "structures", key, "forest_site")
        for key, faction in self.factions.items():
            for people in faction.peoples:
                must_exist(people, self.peoples, "factions", key, "peoples")
            for site in faction.ruins:
                must_exist(site, self.sites, "factions", key, "ruins")
            for site, built in faction.builds.items():
                must_exist(site, self.sites, "factions", key, "builds", site)
                must_exist(built, self.structures, "factions", key, "builds", site)
        return self

    def check_playable(self) -> None:
        self.must_keep("tables", SQUARE_ROLL)
        self.must_keep(f"tables.{SQUARE_ROLL}.rows", "first", "other")
        self.must_keep("grounds", "open")
        self.must_keep("features", "hill", "bridge", WALL)
        self.must_keep("sites", WALL_SITE)
        self.must_keep("fates", "destroyed", "steps-back", "stays", "falls-back")
        self.must_keep("factions")
        if any(faction.ruins for faction in self.factions.values()):
            self.must_keep("structures", RUINS)
        must_avoid(self.structures, (WALL, "nothing", "none", "keine"), "structures")
        for key in self.tables[SQUARE_ROLL].rows.keys() - {"first", "other"}:
            raise Refusal(unknown(key, ("first", "other")), ("tables", SQUARE_ROLL, "rows", key))

    def built_name(self, key: str) -> Text:
        return (self.features[key] if key == WALL else self.structures[key]).name
