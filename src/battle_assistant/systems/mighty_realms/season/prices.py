"""The season's prices and yields, with house tables laid over them, beside the battles' pack."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from battle_assistant.battle.model import Count, Entry, Few, Model, Text, Whole, YesNo, spelt
from battle_assistant.battle.partial import keys_given, laid_over, read_part
from battle_assistant.battle.system import Rules
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks import current_rules
from battle_assistant.rulebooks.house import HouseTables, house_rules
from battle_assistant.rulebooks.seasons import shipped_prices
from battle_assistant.season.chronicle import Chronicle, no_season
from battle_assistant.season.names import ArtefactId, TypeId, UpgradeId
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.wording import Wording

# The part of the house tables that battles know nothing of.
SEASON_TABLES = "season"
CAPITAL, DUNGEON = "capital", "dungeon"
_NEEDS = ("nothing", "water", "no-river", "fully-wooded")


class Holding(Model):
    """What it yields, and what building it takes. Without a price it cannot be built."""

    income: Whole = 0
    army_pool: Whole = 0
    army_limit: Whole = 0
    victory_points: Whole = 0
    price: Count | None = None
    needs: Annotated[Literal["nothing", "water", "no-river", "fully-wooded"], spelt(*_NEEDS)] = (
        "nothing"
    )


class Ground(Holding):
    becomes: TypeId | None = None
    claimable: YesNo = True


class Start(Model):
    resource_points: Count
    army_pool: Count
    army_limit: Count


class Limits(Model):
    army_pool: Count
    main_armies: Few
    reserve_percent: Count
    steps_a_round: Count
    territories_traded: Count
    artefacts_scored: Count


class Scoring(Model):
    territory: Whole
    artefact: Whole


class Expedition(Model):
    mauled_up_to: Few
    found_from: Few
    treasure: Count
    dungeon_becomes: TypeId


class Dungeon(Model):
    roll: Few
    name: Text | None = None


class Prices(Model):
    start: Start
    limits: Limits
    victory_points: Scoring
    expedition: Expedition
    territories: dict[TypeId, Ground]
    upgrades: dict[UpgradeId, Holding]
    dungeons: dict[ArtefactId, Dungeon]


@dataclass(frozen=True)
class RealmRules:
    """An id that house tables have since removed yields nothing, and is shown as it is."""

    pack: RealmsPack
    prices: Prices

    def ground(self, type_id: str) -> Ground:
        return self.prices.territories.get(type_id) or _barren()

    def upgrade(self, upgrade_id: str) -> Holding:
        return self.prices.upgrades.get(upgrade_id) or _barren()

    def type_name(self, type_id: str) -> Wording:
        return _name(self.pack.territories, type_id)

    def upgrade_name(self, upgrade_id: str) -> Wording:
        return _name(self.pack.upgrades, upgrade_id)

    def artefact_name(self, artefact_id: str) -> Wording:
        return _name(self.pack.artefacts, artefact_id)

    def faction_name(self, faction_id: str) -> Wording:
        return _name(self.pack.factions, faction_id)


@cache
def _barren() -> Ground:
    return Ground()


def _name(entries: Mapping[str, Entry], key: str) -> Wording:
    return entries[key].name if key in entries else key


def for_battles(house_tables: Mapping[str, Any]) -> dict[str, Any]:
    return {key: one for key, one in house_tables.items() if key.casefold() != SEASON_TABLES}


def battle_rules(system: str, house_tables: Mapping[str, Any], document: Document) -> Rules:
    """As for a campaign file: its own tables, or else those in the user's folder."""
    tables = HouseTables(system, for_battles(house_tables), document, ("house_tables",))
    return house_rules(system, [tables]) if tables.changes else current_rules(system)


def with_prices(rules: Rules, house_tables: Mapping[str, Any], document: Document) -> RealmRules:
    with document.blamed():
        if not isinstance(rules.pack, RealmsPack):
            raise no_season()
    with document.blamed("house_tables", SEASON_TABLES):
        changes = read_part(Prices, keys_given(house_tables).get(SEASON_TABLES, {}), rules.pack)
        prices = Prices.read(laid_over(shipped_prices(), changes))
    return RealmRules(rules.pack, prices)


def rules_of(chronicle: Chronicle) -> Rules:
    """The battles' rules, in any system."""
    return battle_rules(chronicle.system, chronicle.house_tables, Document(chronicle.name, {}))


def season_rules(chronicle: Chronicle) -> RealmRules:
    return with_prices(rules_of(chronicle), chronicle.house_tables, Document(chronicle.name, {}))
