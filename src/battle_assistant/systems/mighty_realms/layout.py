"""The table's drawing. Its zones lie as the group has set them, or else as we suggest."""

from collections.abc import Sequence
from contextlib import suppress

from battle_assistant.battle.ground import Ground
from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Area, Panel, Schematic
from battle_assistant.systems.mighty_realms.arrows import (
    RELIEF_EDGES,
    battle_arrows,
    keep_entries_clear,
    turn_arrows,
)
from battle_assistant.systems.mighty_realms.facts import named
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario, Zone
from battle_assistant.systems.mighty_realms.scenery import scenery
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, RealmsSetup
from battle_assistant.systems.mighty_realms.siege.relief import may_have_relief
from battle_assistant.wording import Phrase, Wording

_TITLE = Phrase("Schematic, not to scale")


def suggested_zones(pack: RealmsPack, key: str) -> Sequence[Zone]:
    # By subscript, as a stored pack then takes what it lacks from today's.
    with suppress(KeyError):
        return pack.layouts["siege" if pack.scenarios[key].siege else key]
    return ()


def own_zones(pack: RealmsPack, key: str) -> Sequence[Zone]:
    """Those that house tables give."""
    scenario = pack.scenarios[key]
    if key in pack.zones or not scenario.schematic:
        return pack.zones.get(key, ())
    suggested = suggested_zones(pack, key)
    # The first revision shipped schematics of its own, with zones that had no place.
    if pack.revision == 1 and suggested and not all(zone.box for zone in scenario.schematic):
        return ()
    return [*(zone for zone in suggested if zone.fortress), *scenario.schematic]


def _relief_edges(pack: RealmsPack) -> list[Area]:
    return [
        Area(Phrase("Relief {roll}", roll=row.roll.replace("-", "–")), edge=RELIEF_EDGES[key])
        for key, row in pack.tables["relief-edge"].rows.items()
        if key in RELIEF_EDGES
    ]


def area_of(zone: Zone, setup: RealmsSetup | None) -> Area:
    return Area(named(zone.label, setup), zone.box, zone.side, zone.edge, zone.fortress)


def _key_of(pack: RealmsPack, scenario: Scenario) -> str:
    return next(key for key, one in pack.scenarios.items() if one is scenario)


def _areas(
    pack: RealmsPack, scenario: Scenario, setup: RealmsSetup | None, *, relief: bool
) -> list[Area]:
    key = _key_of(pack, scenario)
    areas = [area_of(zone, setup) for zone in own_zones(pack, key) or suggested_zones(pack, key)]
    return areas + (_relief_edges(pack) if scenario.siege and relief else [])


def _remarks(pack: RealmsPack, key: str, setup: RealmsSetup | None) -> list[Wording]:
    remarks: list[Wording] = []
    if measured := setup and setup.measurements.get(key):
        remarks.append(Phrase("Your group's measurements: {text}", text=measured))
    if key in pack.zones:
        remarks.append(Phrase("Your group has set these zones."))
    if own_zones(pack, key):
        remarks += [Phrase("Where the terrain stands is our suggestion.")] if setup else []
    elif measured:
        remarks.append(Phrase("The layout is our suggestion."))
    else:
        remarks.append(Phrase("The layout is our suggestion. Agree on table size and zone depth."))
    return remarks


def schematic(pack: RealmsPack, scenario: Scenario) -> list[Panel]:
    """The zones alone, for the rules look-up."""
    areas = _areas(pack, scenario, None, relief=True)
    remarks = _remarks(pack, _key_of(pack, scenario), None)
    return [Schematic(_TITLE, areas, remarks)] if areas else []


def table_schematic(play: RealmsPlay, scenario: Scenario) -> list[Panel]:
    """The table with its terrain, and all troops that arrive during the battle."""
    areas = _areas(play.pack, scenario, play.setup, relief=may_have_relief(play))
    ground = Ground.of(areas)
    features = scenery(play, scenario, keep_entries_clear(scenario, ground))
    remarks = _remarks(play.pack, _key_of(play.pack, scenario), play.setup)
    arrows = battle_arrows(play, scenario, ground)
    return [Schematic(_TITLE, areas, remarks, features, arrows)] if areas or features else []


def turn_schematic(play: RealmsPlay, scenario: Scenario, number: int, side: Side) -> list[Panel]:
    """The table alone, with the troops that arrive in this turn."""
    areas = _areas(play.pack, scenario, play.setup, relief=may_have_relief(play))
    placed, ground = [area for area in areas if area.box or area.edge], Ground.of(areas)
    features = scenery(play, scenario, keep_entries_clear(scenario, ground))
    arrows = turn_arrows(play, scenario, ground, number, side)
    drawn = Schematic(None, placed, (), features, arrows, is_small=True)
    return [drawn] if placed or features else []
