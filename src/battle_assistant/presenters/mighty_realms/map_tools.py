"""What each tool of the map's editor does with a tap."""

import math
from functools import partial
from itertools import product
from typing import Literal, NamedTuple, TypeAlias, get_args

from battle_assistant.battle.questions import Words
from battle_assistant.presenters.desk.picks import NOTHING
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.mighty_realms.new_maps import namer_for
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.season.edits import with_place_renamed
from battle_assistant.season.grid import Point
from battle_assistant.systems.mighty_realms.season import map_edits
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Barrier,
    MapTerritory,
    RealmsChronicle,
)
from battle_assistant.systems.mighty_realms.season.founding import territory_of
from battle_assistant.systems.mighty_realms.season.opening import unplaced
from battle_assistant.wording import Phrase, Refusal, Wording

Tool: TypeAlias = Literal["place", "land", "owner", "river", "coast", "name", "move", "border"]


class Pin(NamedTuple):
    """A free spot on a picture, in percent."""

    across: float
    down: float


class Handle(NamedTuple):
    """What switches the border between two territories."""

    one: str
    other: str


# A text is the name of a cell without a territory.
Target: TypeAlias = MapTerritory | Handle | Pin | str

_BARRIERS: dict[str, Barrier] = {one: one for one in get_args(Barrier)}
_ADVICE: dict[Tool, Wording] = {
    "land": Phrase("Tap a territory to paint it, or free ground for a new one."),
    "owner": Phrase("Tap the territories of this owner."),
    "river": Phrase("Tap a territory to give it a river, or to take that away."),
    "coast": Phrase("Tap a territory to give it a coast, or to take that away."),
    "name": Phrase("Tap a territory to rename it."),
    "move": Phrase("Tap the territory that is to move."),
    "border": Phrase("Tap two territories to join or part them, as a ferry does."),
}


class MapTools:
    """The editor's tools, and the one in hand.

    `held` is the territory that waits for a second tap. `paint` is what the tool puts down.
    """

    def __init__(self, screen: RealmsScreen) -> None:
        self._screen, self._held, self._has_placed = screen, "", False
        self._tool: Tool = "place"
        self._paints: dict[Tool, str] = {"land": "plains"}

    @property
    def at_hand(self) -> list[Tool]:
        return self._screen.remembered("tools", self._screen.course, self._usable)

    def _usable(self) -> list[Tool]:
        chronicle = self._screen.chronicle
        unfit = {
            "place": not unplaced(chronicle),
            "owner": not chronicle.realms,
            "coast": bool(chronicle.grid),
        }
        return [one for one in get_args(Tool) if not unfit.get(one)]

    @property
    def tool(self) -> Tool:
        """The tool in hand. After the last territory is placed, a tap must paint nothing."""
        if self._tool in self.at_hand:
            return self._tool
        return "move" if self._held or self._has_placed else "land"

    @property
    def held(self) -> MapTerritory | None:
        held = territory_of(self._screen.chronicle, self._held) if self._held else None
        return held if held and held.is_placed else None

    @property
    def paint(self) -> str:
        chronicle, paint = self._screen.chronicle, self._paints.get(self.tool)
        known = [paint or ""]
        if self.tool == "place":
            known = unplaced(chronicle)
        elif self.tool == "owner":
            known = [*(one.player for one in chronicle.realms), NOTHING]
        return paint if paint is not None and paint in known else known[0]

    @property
    def advice(self) -> Wording:
        if self.tool == "place":
            return Phrase("Tap where {place} lies.", place=self.paint)
        if self.held and self.tool == "move":
            return Phrase("Tap where {place} lies.", place=self.held.name)
        if self.held:
            return Phrase("Tap the other end of {place}'s border.", place=self.held.name)
        if self.tool == "border" and not self._screen.chronicle.grid:
            return Phrase("Tap a border to switch it, or two pins to join or part them.")
        return _ADVICE[self.tool]

    def take(self, tool: Tool) -> None:
        self._tool, self._held = tool, ""

    def dip(self, paint: str) -> None:
        self._paints[self.tool] = paint

    async def save(self, chronicle: RealmsChronicle, words: Wording) -> None:
        # An edited map is no longer the one that its seed gives.
        if chronicle != self._screen.chronicle and chronicle.map and chronicle.map.seed:
            chronicle = map_edits.changed_map(chronicle, seed="")
        await self._screen.editing.change(chronicle, words)

    async def use_on(self, target: Target) -> None:
        match target:
            case MapTerritory():
                await self._on_territory(target)
            case Handle(one, other):
                await self._toggle_border(one, other)
            case _:
                await self._on_ground(target)

    async def _on_territory(self, territory: MapTerritory) -> None:
        chronicle, name, held = self._screen.chronicle, territory.name, self.held
        match self.tool:
            case "place":
                raise Refusal(Phrase("{place} lies here already.", place=name))
            case "land":
                await self._paint_over(territory)
            case "owner":
                await self.save(
                    map_edits.with_owner(chronicle, territory, self.paint or None), name
                )
            case "river" | "coast" as water:
                toggled = {water: not getattr(territory, water)}
                await self.save(map_edits.with_change(chronicle, territory, **toggled), name)
                if water == "coast":
                    self._tell_coast(name, has_coast=toggled[water])
            case "name":
                words, rename = Words("name", Phrase("Name"), name), partial(self._rename, name)
                self._screen.app.open(Prompt(self._screen.app, words, rename))
            case "border" if held and held != territory:
                self._held = ""
                await self._toggle_border(held.name, name)
            case _:
                self._held = "" if held == territory else name

    async def _paint_over(self, territory: MapTerritory) -> None:
        chronicle, name = self._screen.chronicle, territory.name
        if not (barrier := _BARRIERS.get(self.paint)):
            await self.save(map_edits.with_type(chronicle, territory, self.paint), name)
            return
        chronicle = map_edits.with_erased(chronicle, territory)
        if territory.at:
            chronicle = map_edits.with_barrier(chronicle, territory.at, barrier)
        await self.save(chronicle, Phrase("{place} deleted", place=name))

    async def _on_ground(self, position: Pin | str) -> None:
        chronicle, barrier = self._screen.chronicle, _BARRIERS.get(self.paint)
        if self.tool == "place":
            territory, self._has_placed = territory_of(chronicle, self.paint), True
        elif self.tool == "land" and not barrier:
            seed = f"{chronicle.id}/{len(chronicle.territories)}"
            territory = MapTerritory(
                name=namer_for(chronicle, seed).name(self.paint), type=self.paint
            )
        else:
            territory = self.held if self.tool == "move" else None
        if territory:
            await self.save(map_edits.with_placed(chronicle, territory, position), territory.name)
            self._held = ""
        elif self.tool == "land" and barrier and isinstance(position, str):
            await self.save(map_edits.with_barrier(chronicle, position, barrier), position)

    async def set_a_pin(self) -> None:
        """For a keyboard: a pin in the widest gap, ready to be nudged to its place."""
        before = {one.name: one.pin for one in self._screen.chronicle.territories if one.pin}
        spots = (Pin(*one) for one in product(range(10, 100, 10), repeat=2))
        await self._on_ground(
            max(
                spots,
                key=lambda spot: min((math.dist(spot, o) for o in before.values()), default=0),
            )
        )
        for one in self._screen.chronicle.territories:
            if one.pin and one.name not in before:
                self._tool, self._held = "move", one.name

    async def nudge(self, step: Point) -> None:
        if (held := self.held) and held.pin:
            across, down = (
                min(max(at + by, 0), 100) for at, by in zip(held.pin, step, strict=True)
            )
            await self.save(
                map_edits.with_placed(self._screen.chronicle, held, (across, down)), held.name
            )

    def _tell_coast(self, place: str, *, has_coast: bool) -> None:
        has, has_none = (
            Phrase("{place} has a coast.", place=place),
            Phrase("{place} has no coast.", place=place),
        )
        self._screen.app.tell(has if has_coast else has_none)

    async def _toggle_border(self, one: str, other: str) -> None:
        chronicle = map_edits.with_border_toggled(self._screen.chronicle, one, other)
        await self.save(chronicle, Phrase("Border of {one} and {other}", one=one, other=other))

    async def _rename(self, old: str, new: str) -> None:
        words = Phrase("{old} renamed to {new}", old=old, new=new)
        await self.save(with_place_renamed(self._screen.chronicle, old, new), words)
