"""Painting a board: a brush, then taps on the map. Each tap is a step that Undo takes back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from battle_assistant.battle.questions import Number
from battle_assistant.frozen import frozen
from battle_assistant.presenters.desk.earlier_maps import pick_earlier
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.parts import Button, Group, Map, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, mapped
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.edits import changed
from battle_assistant.season.grid import cell_named
from battle_assistant.season.maps import LONGEST_SIDE, CampaignMap
from battle_assistant.session.app_dice import new_seed
from battle_assistant.text.language import _, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Wording

_SHORTEST_SIDE = 3


def new_map_seed() -> str:
    return new_seed()[:8]


def corrects_every_round(chronicle: AnyChronicle) -> list[Part]:
    """The warning in a map's editor once the campaign has begun."""
    advice = _("This is the map at the season's start. A change corrects every round.")
    return [Text("since", advice, "aside")] if chronicle.rounds else []


class Brush(NamedTuple):
    """One way to paint. `paint` takes a cell's name, and gives the chronicle after a tap there."""

    id: str
    name: Wording
    icon: str
    paint: Callable[[str], AnyChronicle]


class Painter(DeskScreen):
    """The editor of the board that a campaign opens with. A change corrects every round."""

    _brush = ""

    def brushes(self) -> Sequence[Brush]:
        raise NotImplementedError

    def scene(self) -> Scene:
        """The board to paint on. The key of each place is its cell's name."""
        raise NotImplementedError

    def settings(self) -> Iterable[Part]:
        """What stands below the brushes, such as what is wrong with the map."""
        return ()

    @property
    def is_there(self) -> bool:
        return self.editing.chronicle.map is not None

    @property
    def brush(self) -> Brush:
        brushes = self.brushes()
        return next((one for one in brushes if one.id == self._brush), brushes[0])

    def content(self) -> Page:
        held, take = self.brush, partial(setattr, self, "_brush")
        brushes = [
            Button(f"brush-{id}", say(name), partial(take, id), icon=icon, chosen=id == held.id)
            for id, name, icon, _paint in self.brushes()
        ]
        side: list[Part] = [Group("brushes", brushes, "tiles", 10), *self.settings()]
        side += self._sides()
        side += corrects_every_round(self.chronicle)
        body = [mapped([Map("map", self.scene(), self._paint)], side)]
        return Page(_("Edit the map"), body=body, bar=[self.done_button()])

    async def _paint(self, cell: str) -> None:
        brush = self.brush
        painted: Any = brush.paint(cell)
        # It is the GM's own work from now on.
        own = changed(painted, map=painted.map.model_copy(update={"seed": ""}))
        await self.editing.change(own, Joined([cell, brush.name], ": "))

    def _sides(self) -> Iterator[Part]:
        size = self.editing.chronicle.map.size
        for axis, label in enumerate((Phrase("Columns"), Phrase("Rows"))):
            field = Number(f"side-{axis}", label, _SHORTEST_SIDE, LONGEST_SIDE)
            yield control(self.app, field, size[axis], partial(self._resize, axis))

    async def _resize(self, axis: int, length: int) -> None:
        keys = dict(self.editing.chronicle.map)
        size = [length if at == axis else one for at, one in enumerate(keys["size"])]
        cells = {
            name: one for name, one in keys["cells"].items() if cell_named(name)[axis] < length
        }
        resized = changed(self.chronicle, map={**keys, "size": size, "cells": cells})
        await self.editing.change(resized, Phrase("The map's size"))


@frozen
class BoardWays:
    """The ways to a board. `new` makes one from a seed, and `with_map` gives the campaign on it."""

    screen: DeskScreen
    new: Callable[[str], CampaignMap]
    blank: CampaignMap
    with_map: Callable[[Any], AnyChronicle]
    painter: type[Painter]

    def new_button(self) -> Button:
        detail = _("Fair to all sides. You can paint it over.")
        return entry("new-map", _("A new map"), detail, self._new, key="m", icon="roll")

    def buttons(self) -> list[Button]:
        empty, earlier = _("An empty map"), _("An earlier season's map")
        return [
            self.new_button(),
            entry("grid", empty, _("You paint each cell yourself"), self._blank, icon="correct"),
            entry(
                "earlier-map", earlier, _("As it was at its start"), self._earlier, icon="restore"
            ),
        ]

    def tiles(self) -> Group:
        return Group("map-ways", self.buttons(), "tiles", CARD_WIDTH)

    async def _replace(self, drawn: CampaignMap, words: str) -> bool:
        """Takes a new map. It asks first only if somebody has painted the old one."""
        screen, old = self.screen, self.screen.editing.chronicle.map
        is_painted = old and old.cells and not old.seed
        question, details = _("Replace the map?"), [_("You can undo that.")]
        if is_painted and not await confirm(screen.app, question, details, _("Replace")):
            return False
        await screen.editing.change(self.with_map(drawn), words)
        return True

    async def _new(self) -> None:
        await self._replace(self.new(new_map_seed()), _("A new map"))

    async def _blank(self) -> None:
        if await self._replace(self.blank, _("An empty map")):
            self.screen.app.open(self.painter(self.screen.editing))

    async def _earlier(self) -> None:
        def size(one: Any) -> Wording | None:
            return one.map and Joined(one.map.size, " × ")

        if earlier := await pick_earlier(self.screen, size):
            await self._replace(earlier.map, _("An earlier season's map"))
