"""The group's own deployment zones, which a chronicle keeps among its house tables."""

from collections.abc import Sequence

from battle_assistant.battle.model import Side, Text, plain_key
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.edits import changed
from battle_assistant.systems.mighty_realms.layout import suggested_zones
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.scenario import Zone

# Of the table's width, and of its depth.
PARTS = 12
_MIDDLE = (4, 4, 4, 4)


def new_zone(side: Side) -> Zone:
    return Zone(label=Text(en=f"Zone: {{{side}}}"), box=_MIDDLE, side=side)


def box_of(zone: Zone) -> tuple[int, int, int, int]:
    """Left, top, width and depth. A zone without a place starts in the middle."""
    return zone.box or _MIDDLE


def with_figure(zone: Zone, figure: int, value: int) -> Zone:
    """The zone stays on the table: it shrinks when it is moved, and moves when it grows."""
    box = list(box_of(zone))
    box[figure] = value
    other = (figure + 2) % len(box)
    box[other] = min(box[other], PARTS - value)
    return zone.model_copy(update={"box": tuple(box)})


def with_zones(
    chronicle: Chronicle, pack: RealmsPack, scenario: str, zones: Sequence[Zone]
) -> Chronicle:
    """Zones that are the suggested ones are not stored."""
    tables = {key: one for key, one in chronicle.house_tables.items() if plain_key(key) != "zones"}
    stored = {key: own for key, own in pack.zones.items() if key != scenario}
    if list(zones) != list(suggested_zones(pack, scenario)):
        stored[scenario] = tuple(zones)
    if stored:
        tables["zones"] = {
            key: [zone.model_dump(mode="json", exclude_defaults=True) for zone in own]
            for key, own in stored.items()
        }
    return changed(chronicle, house_tables=tables)
