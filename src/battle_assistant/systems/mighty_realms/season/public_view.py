"""The season as every player may know it. What is not named here does not go out."""

from collections.abc import Iterator

from battle_assistant.season.turns import View, without_reason
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Founding,
    MapTerritory,
    RealmsChronicle,
)
from battle_assistant.systems.mighty_realms.season.decisions import (
    Builds,
    Order,
    RealmsRound,
)
from battle_assistant.systems.mighty_realms.season.opening import first_owners
from battle_assistant.systems.mighty_realms.season.phases import is_settled
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse, RealmsReckoning
from battle_assistant.systems.mighty_realms.season.world import World

# Keeps the place of an illegal order, so that the reserve army stays the third.
VOID = Order(points=0, action="defend")


def public_view(course: RealmsCourse) -> View:
    chronicle, reckoning = course.chronicle, course.rounds[-1]
    world = reckoning.before
    realms = [*_realms(chronicle, world)]
    players = {one.player for one in realms}
    content = {
        "name": chronicle.name,
        "system": chronicle.system,
        "last_round": chronicle.last_round,
        **chronicle.terms()._asdict(),
        "former_players": {k: v for k, v in chronicle.former_players.items() if v in players},
        "former_places": chronicle.former_places,
        "map": chronicle.map and chronicle.map.model_copy(update={"seed": ""}),
        "realms": realms,
        "territories": [*_territories(chronicle, world, players - world.realms.keys())],
        "rounds": [_entries(reckoning)],
    }
    return View(RealmsChronicle.read(content))


def _realms(chronicle: RealmsChronicle, world: World) -> Iterator[Founding]:
    """The realms as they stand, in the order of their founding, which gives each its colour."""
    by_capital = {one.capital: one for one in world.realms.values()}
    for founding in chronicle.realms:
        if realm := by_capital.get(founding.capital):
            yield Founding(
                player=realm.player,
                faction=realm.faction,
                capital=realm.capital,
                generals=realm.generals,
                resource_points=realm.resource_points,
                upgrades=realm.upgrades,
                artefacts=realm.artefacts,
                without_reserve=realm.without_reserve,
                capital_lost=world.capital_lost(realm.player),
            )
        elif (founding.joins or 0) > world.next_round and founding.player not in world.realms:
            yield founding


def _territories(
    chronicle: RealmsChronicle, world: World, latecomers: set[str]
) -> Iterator[MapTerritory]:
    promised = {name: one for name, one in first_owners(chronicle).items() if one in latecomers}
    for listed in chronicle.territories:
        if now := world.territories.get(listed.name):
            # The map tells the coast.
            owner = now.owner or promised.get(now.name)
            yield now.model_copy(update={"owner": owner, "coast": listed.coast})
        else:
            yield listed.model_copy(update={"owner": None, "artefact": None, "removed": True})


def _entries(reckoning: RealmsReckoning) -> RealmsRound:
    entries = reckoning.entries
    public: dict[str, object] = {"round": entries.round, "secret": reckoning.is_secret}
    if not reckoning.is_secret:
        unmarked = {"remark": "", "check_code": ""}
        public |= {
            "orders": {player: [*_orders(reckoning, player)] for player in entries.orders},
            "reactions_done": entries.reactions_done,
            "outcomes": {
                place: [without_reason(one).model_copy(update=unmarked) for one in listed]
                for place, listed in entries.outcomes.items()
            },
            "expeditions": entries.expeditions,
            "drop_outs": entries.drop_outs,
        }
    if is_settled(reckoning):
        public |= {
            "trades": [*map(without_reason, entries.trades)],
            "adjustments": entries.adjustments,
            "builds": {
                player: Builds(
                    upgrades=tuple(map(without_reason, one.upgrades)),
                    territories=tuple(map(without_reason, one.territories)),
                )
                for player, one in entries.builds.items()
            },
        }
    return RealmsRound.read(public)


def _orders(reckoning: RealmsReckoning, player: str) -> Iterator[Order]:
    """A realm's revealed orders. An artefact shows only when its army has a battle."""
    armies = {one.position: one for one in reckoning.armies if one.player == player}
    fighting = [army for one in reckoning.engagements for army in one.attack.armies]
    for position in range(max(armies, default=-1) + 1):
        if not (army := armies.get(position)):
            yield VOID
            continue
        order = without_reason(army.order)
        yield order if army in fighting else order.model_copy(update={"artefact": None})
