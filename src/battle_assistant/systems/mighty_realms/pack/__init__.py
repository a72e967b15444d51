"""The facts of Mighty Realms, with every id that they mention checked."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Self, TypeAlias

from pydantic import Field, model_validator

from battle_assistant.battle.model import Count, Entry, Id
from battle_assistant.battle.tables import Pack, Table, must_exist, must_lie_between
from battle_assistant.systems.mighty_realms.pack.asked_ids import refuse_clashes
from battle_assistant.systems.mighty_realms.pack.conditions import Condition
from battle_assistant.systems.mighty_realms.pack.realm import (
    ArmyLimits,
    Artefact,
    Faction,
    Magic,
    TerritoryType,
)
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario, Zone
from battle_assistant.systems.mighty_realms.pack.siege import MOST_WALLS, Equipment, SiegeRules
from battle_assistant.systems.mighty_realms.pack.upgrade import Upgrade, in_the_form_of
from battle_assistant.wording import Phrase, Place, Refusal

MOST_ZONES = 12
# Where an id is mentioned, the ids mentioned there, and the ones that exist.
Mention: TypeAlias = tuple[Place, Iterable[str | None], Mapping[str, object]]


class RealmsPack(Pack):
    tables: Mapping[Id, Table[Condition]]
    scenarios: dict[Id, Scenario]
    territories: dict[Id, TerritoryType]
    alliances: dict[Id, Entry]
    factions: dict[Id, Faction]
    upgrades: dict[Id, Upgrade]
    artefacts: dict[Id, Artefact]
    equipment: dict[Id, Equipment]
    machines: dict[Id, Entry]
    lores: dict[Id, Entry]
    army: ArmyLimits
    magic: Magic
    siege: SiegeRules
    forfeit_payout: Count
    # By scenario: the zones that we suggest, and those that a group has set. Neither is a fact.
    layouts: Mapping[Id, tuple[Zone, ...]] = {}
    zones: Mapping[Id, Annotated[tuple[Zone, ...], Field(min_length=1, max_length=MOST_ZONES)]] = {}

    @model_validator(mode="before")
    @classmethod
    def _name_scenario_rows(cls, raw: Any) -> Any:
        try:
            table, scenarios = raw["tables"]["scenario"], raw["scenarios"]
            rows = {
                key: {"name": scenarios.get(key, {}).get("name") or key, **row}
                for key, row in table["rows"].items()
            }
        except (KeyError, TypeError, AttributeError):
            return raw  # Validation says what is wrong, and where.
        return {**raw, "tables": {**raw["tables"], "scenario": {**table, "rows": rows}}}

    @model_validator(mode="after")
    def _mentions_only_known_ids(self) -> Self:
        for place, mentioned, existing in (*self._table_mentions(), *self._other_mentions()):
            for one in mentioned:
                must_exist(one, existing, *place)
        if self.tables["artillery"].dice != "1D6":
            reason = Phrase("Each artillery die stands alone, so this table takes one D6.")
            raise Refusal(reason, ("tables", "artillery", "dice"))
        if not self.pickable:
            raise Refusal(Phrase("No row is a scenario."), ("tables", "scenario", "rows"))
        return self

    def _table_mentions(self) -> Iterator[Mention]:
        needed = ("scenario", "weather", "winds", "river", "artillery", "relief-edge")
        yield ("tables",), needed, self.tables
        for table_id, table in self.tables.items():
            for key, row in table.rows.items():
                here = ("tables", table_id, "rows", key)
                for further in ("then", "each_round", "on_demand"):
                    yield (*here, further), [getattr(row, further)], self.tables
                yield (*here, "lores"), row.lores, self.lores
                yield (*here, "dispel"), row.dispel, self.factions
                if table_id == "scenario" and not row.picker:
                    yield here, [key], self.scenarios

    def _other_mentions(self) -> Iterator[Mention]:
        weather = self.tables["weather"].rows if "weather" in self.tables else {}
        for key, scenario in self.scenarios.items():
            yield ("scenarios", key, "weather"), [scenario.weather], weather
            yield ("scenarios", key, "hazards"), scenario.hazards, self.tables
        for key in self.zones:
            yield ("zones", key), [key], self.scenarios
        for key, territory in self.territories.items():
            yield ("territories", key, "scenario"), [territory.scenario], self.scenarios
        for key, faction in self.factions.items():
            yield ("factions", key, "alliance"), [faction.alliance], self.alliances
        for key, upgrade in self.upgrades.items():
            yield ("upgrades", key, "factions"), upgrade.factions, self.factions
            for place, mentioned, part in upgrade.mentions():
                yield ("upgrades", key, *place), [mentioned], getattr(self, part)
        for key, item in self.equipment.items():
            yield ("equipment", key, "needs"), [item.needs], self.upgrades
            yield ("equipment", key, "moves_by"), [item.moves_by], self.tables
        for kinds in ("defender_fires", "attacker_fires", "can_breach"):
            yield ("siege", kinds), getattr(self.siege, kinds), self.machines

    @classmethod
    def ready_for_change(
        cls, part: str, entry: Mapping[str, object], change: Mapping[str, object]
    ) -> Mapping[str, object]:
        return in_the_form_of(entry, change) if part == "upgrades" else entry

    def check_playable(self) -> None:
        self.must_keep("factions")
        self.must_keep("machines")
        upgrades = self.upgrades.values()
        self.must_keep("territories", *(place for one in upgrades for place in one.when.defending))
        must_lie_between(self.siege.walls, 1, MOST_WALLS, "siege", "walls")
        for key in self.machines:
            if "." in key:
                reason = Phrase("This id must not have a dot in it. The name may.")
                raise Refusal(reason, ("machines", key))
        giving_way = [("tables", "vortex"), ("territories", "vortex"), ("territories", "river")]
        refuse_clashes(self._asked_ids(), giving_way)

    def _asked_ids(self) -> list[tuple[str, str]]:
        chain = ["weather", "winds"]
        for key in chain:
            further = dict.fromkeys(row.then for row in self.tables[key].rows.values())
            chain += [one for one in further if one and one not in chain]
        return [
            *(("tables", key) for key in chain[2:]),
            *(
                ("territories", key)
                for key, one in self.territories.items()
                if one.rolls_for_pieces
            ),
            *(("upgrades", key) for key, one in self.upgrades.items() if one.names_a_reward),
        ]

    @property
    def pickable(self) -> dict[str, Scenario]:
        """The scenarios on the random table."""
        rows = self.tables["scenario"].in_order()
        return {key: self.scenarios[key] for key, row in rows if not row.picker}
