"""Deploying: for each detachment, a tap on its hex and one on its facing. And painting the map."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.painting import Brush, Painter
from battle_assistant.presenters.hex_campaign.scenes import (
    banner_of,
    scene_of,
)
from battle_assistant.presenters.hex_campaign.screen import HexScreen, compass
from battle_assistant.presenters.parts import Button, Group, Map, Page, Part, Text
from battle_assistant.presenters.patterns import entry, main_button, mapped
from battle_assistant.season.edits import with_entry
from battle_assistant.season.findings import Finding
from battle_assistant.season.grid import cell_named
from battle_assistant.systems.hex_campaign.season.chronicle import FACINGS, Mustered
from battle_assistant.systems.hex_campaign.season.deployment import PlayersSpot, starting_hexes
from battle_assistant.systems.hex_campaign.season.edits import placed, with_hex_painted
from battle_assistant.systems.hex_campaign.season.world import Detachment
from battle_assistant.text.language import _, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Phrase


class HexPainter(Painter, HexScreen, kind="hex-painter"):
    def brushes(self) -> Sequence[Brush]:
        return [
            Brush(key, one.name, key, partial(with_hex_painted, self.chronicle, brush=key))
            for key, one in self.costs.terrains.items()
        ]

    def scene(self) -> Scene:
        scene = scene_of(self.course, None)
        assert scene
        return scene

    def settings(self) -> Iterator[Part]:
        advice = _("Rivers, cities and castles lie on the ground. A second tap takes them away.")
        yield Text("features", advice, "aside")


def _spot_of(one: Detachment) -> PlayersSpot:
    return PlayersSpot(side=one.side, position=one.number)


class Deployment(HexScreen, kind="hex-deployment"):
    def __init__(self, editing: Editing, name: str = "") -> None:
        super().__init__(editing)
        self._name = name

    @property
    def is_there(self) -> bool:
        return bool(self.chronicle.map and self.chronicle.place_names)

    def _problems_of(self, one: Detachment) -> list[Finding]:
        return [o for o in self.course.opening_findings if o.is_problem and o.spot == _spot_of(one)]

    @property
    def _waiting(self) -> list[Detachment]:
        return [one for one in self.course.opening.detachments.values() if self._problems_of(one)]

    @property
    def _held(self) -> Detachment | None:
        """The detachment in hand: the one that was picked, or else the next without a place."""
        return self.course.opening.detachments.get(self._name) or next(iter(self._waiting), None)

    def content(self) -> Page:
        held, scene = self._held, scene_of(self.course, None)
        assert scene
        if held:
            hexes = starting_hexes(self.costs, self.chronicle, held.side)
            free = (one for one in hexes if one not in self.course.opening.on_map)
            scene = scene.marked((one.name for one in free), "open")
        chosen = held.stand.at.name if held and held.stand else ""
        rows = [*map(self._row, self.course.opening.detachments.values())]
        side: list[Part] = [
            Group("now", [*self._now(held)], "card"),
            *self.at_the_start(),
            Group("all", rows, "roster"),
        ]
        onward = self.done_button()
        if held and held.stand and any(one is not held for one in self._waiting):
            onward = main_button(_("Next detachment"), self._next, about=held.name)
        elif held and not held.stand:
            onward = main_button(_("Next detachment"), self._next, enabled=False)
        body = [mapped([Map("map", scene, self._tapped, chosen=chosen)], side)]
        return Page(_("Deployment"), body=body, bar=[onward])

    def _now(self, held: Detachment | None) -> Iterator[Part]:
        headline, advice = _("All are deployed"), _("To move or turn one, tap it.")
        stand = held and held.stand
        if held and stand:
            headline = _("Which way does {name} face?", name=held.name)
            problems = " ".join(say(one.fault.message) for one in self._problems_of(held))
            advice = problems or _("Or tap another hex.")
        elif held:
            headline, advice = _("Where does {name} start?", name=held.name), _("Tap a marked hex.")
        yield Text("headline", headline, "question")
        yield Text("advice", advice, "aside")
        if held and stand:
            yield compass(dict.fromkeys(range(6), ""), partial(self._turn, held), stand.facing)

    def _row(self, one: Detachment) -> Button:
        pick, banner = partial(setattr, self, "_name", one.name), banner_of(self.chronicle, one)
        name = f"own-{one.side}-{one.number}"
        return entry(name, one.name, one.told(), pick, banner=banner, chosen=one is self._held)

    def _next(self) -> None:
        self._name = next((one.name for one in self._waiting if one is not self._held), "")

    def _entry(self, one: Detachment) -> Mustered:
        return self.chronicle.players[one.side].detachments[one.number]

    async def _put(self, one: Detachment, new: Mustered) -> bool:
        wanted = with_entry(self.chronicle, _spot_of(one), new)
        words = Phrase("{name} deployed", name=one.name)
        return await self.change_opening(wanted, words, _spot_of(one))

    async def _tapped(self, key: str) -> None:
        cell, held = cell_named(key), self._held
        if other := self.course.opening.on_map.get(cell):
            self._name = other.name
        elif held:
            self._name, edge = held.name, self.chronicle.players[held.side].edge
            await self._put(held, placed(self._entry(held), cell, edge))

    async def _turn(self, held: Detachment, facing: int) -> None:
        if await self._put(held, self._entry(held).model_copy(update={"facing": FACINGS[facing]})):
            self._name = ""
