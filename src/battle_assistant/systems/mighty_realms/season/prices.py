"""The season's prices and yields, and the rules that one of its rounds is played by."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal, Self, TypeAlias, get_args

from battle_assistant.battle.model import Count, Entry, Few, Model, Text, Whole, YesNo, spelt
from battle_assistant.frozen import frozen
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.season.decisions import ArtefactId, TypeId, UpgradeId
from battle_assistant.wording import Wording

CAPITAL, DUNGEON = "capital", "dungeon"
Needs: TypeAlias = Literal["nothing", "water", "no-river", "fully-wooded"]


class Holding(Model):
    """What a territory or an upgrade yields, and costs. Without a price it cannot be built."""

    income: Whole = 0
    army_pool: Whole = 0
    army_limit: Whole = 0
    victory_points: Whole = 0
    price: Count | None = None
    needs: Annotated[Needs, spelt(*get_args(Needs))] = "nothing"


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


@frozen
class RealmRules:
    """The pack and the prices of one round. An id that they lack yields nothing."""

    pack: RealmsPack
    prices: Prices

    @classmethod
    def of(cls, rules: RoundRules) -> Self:
        assert isinstance(rules.battle.pack, RealmsPack) and isinstance(rules.figures, Prices)
        return cls(rules.battle.pack, rules.figures)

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
