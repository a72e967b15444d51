"""A group's own deployment zones, as a change to its campaign's house tables."""

from battle_assistant.battle.ground import PARTS
from battle_assistant.battle.model import Side, Text, plain_key
from battle_assistant.battle.panels import Area, Box
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.systems.mighty_realms.layout import area_of, own_zones, suggested_zones
from battle_assistant.systems.mighty_realms.pack import MOST_ZONES, RealmsPack
from battle_assistant.systems.mighty_realms.pack.scenario import Zone

_MIDDLE = (4, 4, 4, 4)


class ZoneDraft:
    """One scenario's zones while they are being moved. A zone is known by its position."""

    def __init__(self, pack: RealmsPack, key: str) -> None:
        self._key, self._pack = key, pack
        self.name = self._pack.scenarios[key].name
        self._suggested = list(suggested_zones(self._pack, key))
        self._zones = list(own_zones(self._pack, key) or self._suggested)

    @property
    def areas(self) -> list[Area]:
        return [area_of(zone, None) for zone in self._zones]

    @property
    def movable(self) -> list[int]:
        return [at for at, zone in enumerate(self._zones) if not zone.edge]

    @property
    def has_room(self) -> bool:
        return len(self._zones) < MOST_ZONES

    def box(self, at: int) -> Box:
        return self._zones[at].box or _MIDDLE

    def set(self, at: int, figure: int, value: int) -> None:
        """Sets one figure of a zone's box, and adjusts its counterpart to stay on the table."""
        box = list(self.box(at))
        box[figure] = value
        other = (figure + 2) % len(box)
        box[other] = min(box[other], PARTS - value)
        self._zones[at] = self._zones[at].model_copy(update={"box": tuple(box)})

    def add(self, side: Side) -> None:
        self._zones.append(Zone(label=Text(en=f"Zone: {{{side}}}"), box=_MIDDLE, side=side))

    def remove(self, at: int) -> None:
        del self._zones[at]

    def start_again(self) -> None:
        self._zones = list(self._suggested)

    def laid_over(self, house_tables: SetupKeys) -> SetupKeys:
        tables = {part: one for part, one in house_tables.items() if plain_key(part) != "zones"}
        zones = {key: own for key, own in self._pack.zones.items() if key != self._key}
        if self._zones != self._suggested:
            zones[self._key] = tuple(self._zones)
        if zones:
            tables["zones"] = {
                key: [zone.model_dump(mode="json", exclude_defaults=True) for zone in own]
                for key, own in zones.items()
            }
        return tables
