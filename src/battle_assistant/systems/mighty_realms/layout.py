"""Where the zones lie on the table: as the group has set them, or else as we suggest."""

from collections.abc import Sequence
from contextlib import suppress

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Area, Edge, Panel, Schematic
from battle_assistant.systems.mighty_realms.facts import named
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario, Zone
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, RealmsSetup
from battle_assistant.systems.mighty_realms.siege.relief import may_have_relief
from battle_assistant.wording import Phrase, Wording

# The fortress looks towards the top of every drawing, so its left is the reader's.
_RELIEF_EDGES: dict[str, Edge] = {"left": "left", "opposite": "top", "right": "right"}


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
        Area(Phrase("Relief {roll}", roll=row.roll.replace("-", "–")), edge=_RELIEF_EDGES[key])
        for key, row in pack.tables["relief-edge"].rows.items()
        if key in _RELIEF_EDGES
    ]


def area_of(zone: Zone, setup: RealmsSetup | None) -> Area:
    return Area(named(zone.label, setup), zone.box, zone.side, zone.edge, zone.fortress)


def schematic(
    pack: RealmsPack, scenario: Scenario, setup: RealmsSetup | None, *, relief: bool = True
) -> list[Panel]:
    key = next(key for key, one in pack.scenarios.items() if one is scenario)
    own = own_zones(pack, key)
    areas = [area_of(zone, setup) for zone in own or suggested_zones(pack, key)]
    if not areas:
        return []
    if scenario.siege and relief:
        areas += _relief_edges(pack)
    remarks: list[Wording] = []
    if measured := setup and setup.measurements.get(key):
        remarks.append(Phrase("Your group's measurements: {text}", text=measured))
    if key in pack.zones:
        remarks.append(Phrase("Your group has set these zones."))
    elif not own and measured:
        remarks.append(Phrase("The layout is our suggestion."))
    elif not own:
        remarks.append(Phrase("The layout is our suggestion. Agree on table size and zone depth."))
    return [Schematic(Phrase("Schematic, not to scale"), areas, remarks)]


def table_schematic(play: RealmsPlay, scenario: Scenario) -> list[Panel]:
    return schematic(play.pack, scenario, play.setup, relief=may_have_relief(play))


def turn_schematic(play: RealmsPlay, scenario: Scenario, number: int, side: Side) -> list[Panel]:
    """The table alone, with the troops that arrive in this turn."""
    drawn = table_schematic(play, scenario)
    return [Schematic(None, one.areas) for one in drawn if isinstance(one, Schematic)]
