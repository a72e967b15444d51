"""Changes to the map that a campaign opens with, square by square."""

from battle_assistant.season.edits import changed
from battle_assistant.systems.heider.pack import RUINS, WALL_SITE
from battle_assistant.systems.heider.season.chronicle import (
    CAPITAL,
    OPEN_GROUND,
    Cell,
    HeiderChronicle,
    HeiderMap,
)
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import Land
from battle_assistant.wording import Phrase, Refusal

_BARE: dict[str, object] = {
    "structure": None,
    "owner": None,
    "supplies": 0,
    "wall": False,
    "empty": False,
}


def with_map(chronicle: HeiderChronicle, drawn: HeiderMap) -> HeiderChronicle:
    """The campaign on another map, with the armies back in their capitals."""
    armies = [one.model_copy(update={"at": None}) for one in chronicle.armies]
    return changed(chronicle, map=drawn, armies=armies)


def at_its_start(drawn: HeiderMap) -> HeiderMap:
    """A map without what a campaign under way has built and razed."""
    cells = {name: one.model_copy(update=_BARE) for name, one in drawn.cells.items()}
    return drawn.model_copy(update={"cells": cells})


class Canvas:
    """The brushes: each gives the chronicle after one tap. A second tap takes a feature away."""

    def __init__(self, rules: HeiderRules, chronicle: HeiderChronicle) -> None:
        assert chronicle.map
        self._rules, self._chronicle, self._map = rules, chronicle, chronicle.map
        self._land = Land(chronicle.map)

    def _with(self, changes: dict[str, dict[str, object]]) -> HeiderChronicle:
        painted = {name: Cell.read(dict(self._land[name]) | keys) for name, keys in changes.items()}
        cells = {**self._map.cells, **painted}
        for name in (name for name, one in painted.items() if one == OPEN_GROUND):
            del cells[name]
        return changed(self._chronicle, map=self._map.model_copy(update={"cells": cells}))

    def ground(self, ground: str, square: str) -> HeiderChronicle:
        return self._with({square: {"ground": ground, "bridge": False}})

    def hill(self, square: str) -> HeiderChronicle:
        return self._with({square: {"hill": not self._land[square].hill}})

    def bridge(self, square: str) -> HeiderChronicle:
        return self._with({square: {"ground": "water", "bridge": not self._land[square].bridge}})

    def site(self, site: str, square: str) -> HeiderChronicle:
        land = self._land
        keys: dict[str, object] = {**_BARE, "site": None, "faction": None}
        if land[square].site == site:
            return self._with({square: keys})
        if site == "forest-centre":
            keys["ground"] = "forest"
        if site == WALL_SITE:
            seats = [land[one] for one in land.neighbours[square] if land[one].site == CAPITAL]
            if not seats:
                raise Refusal(Phrase("A wall square borders its faction's capital."))
            keys["faction"] = seats[0].faction
        return self._with({square: {**keys, "site": site}})

    def capital(self, faction: str, square: str) -> HeiderChronicle:
        """Moves a faction's capital here, with its wall squares."""
        land, gone = self._land, {**_BARE, "site": None, "faction": None}
        leaving = {faction, land[square].faction if land[square].site == CAPITAL else faction}
        changes = {name: gone for name, one in land.cells.items() if one.faction in leaving}
        if land.capitals.get(faction) != square:
            for name in land.neighbours[square]:
                if land[name].can_be_entered and (name in changes or not land[name].site):
                    changes[name] = {**gone, "site": WALL_SITE, "faction": faction}
            changes[square] = {**gone, "site": CAPITAL, "faction": faction}
        return self._with(changes)

    def built(self, faction: str, square: str) -> HeiderChronicle:
        """Goes round: what the faction builds here, ruins, nothing, and the square as it began."""
        cell = self._land[square]
        if not cell.site:
            raise Refusal(Phrase("Nothing can be built on {square}.", square=square))
        stages: list[dict[str, object]] = [
            {},
            {"wall" if cell.site == WALL_SITE else "empty": True},
        ]
        if cell.site not in (CAPITAL, WALL_SITE):
            own = self._rules.pack.factions[faction].builds.get(cell.site)
            stages.insert(1, {"structure": RUINS})
            stages[1:1] = [{"structure": own, "owner": faction}] if own else []
        now = {key: value for key in _BARE if key != "supplies" and (value := getattr(cell, key))}
        following = stages.index(now) + 1 if now in stages else 1
        return self._with({square: _BARE | stages[following % len(stages)]})

    def stores(self, square: str) -> HeiderChronicle:
        cell = self._land[square]
        if not (most := self._rules.yield_of(cell.structure or "").stores):
            raise Refusal(Phrase("Only a farm stores supply markers."))
        return self._with({square: {"supplies": (cell.supplies + 1) % (most + 1)}})

    def army(self, player: str, square: str) -> HeiderChronicle:
        armies = self._chronicle.armies
        moved = [o.model_copy(update={"at": square}) if o.player == player else o for o in armies]
        return changed(self._chronicle, armies=moved)
