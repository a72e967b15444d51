"""The map's editor: a tool, then taps on the map. Each tap is a step that Undo takes back."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.painting import corrects_every_round
from battle_assistant.presenters.desk.picks import NOTHING, Pick
from battle_assistant.presenters.mighty_realms.map_tools import Handle, MapTools, Pin, Target, Tool
from battle_assistant.presenters.mighty_realms.scenes import BARRIER_NAMES, Surveyor, spare_key
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Button, Group, Map, Page, Part, Text
from battle_assistant.presenters.patterns import chooser, mapped
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.grid import Point
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.map_edits import (
    listed_borders,
    with_more_room,
    with_proposed_borders,
)
from battle_assistant.systems.mighty_realms.season.map_flaws import Flaw, flaws_of
from battle_assistant.systems.mighty_realms.season.map_moments import as_entered
from battle_assistant.systems.mighty_realms.season.opening import unplaced
from battle_assistant.systems.mighty_realms.season.pins import near_pairs
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse
from battle_assistant.text.language import _, cached_by_language, say
from battle_assistant.text.maps.scene import BORDER_OFF, BORDER_ON, SEA, Place, Scene
from battle_assistant.text.maps.shapes import towards
from battle_assistant.wording import Phrase, Wording

# Each tool's name and icon.
_TOOLS: dict[Tool, tuple[Wording, str]] = {
    "place": (Phrase("Place"), "stays"),
    "land": (Phrase("Terrain"), "terrain"),
    "owner": (Phrase("Owner"), "player"),
    "river": (Phrase("River"), "river"),
    "coast": (Phrase("Coast"), "harbour"),
    "name": (Phrase("Name"), "correct"),
    "move": (Phrase("Move"), "move"),
    "border": (Phrase("Border"), "road"),
}
# A border's handle, in cells.
_HANDLE = 0.3
# In percent of the picture.
_NUDGE = 2
_NUDGES = {"←": (-_NUDGE, 0), "↑": (0, -_NUDGE), "↓": (0, _NUDGE), "→": (_NUDGE, 0)}


class _Board(NamedTuple):
    """The scene, with what each of its places stands for, and what is wrong with it."""

    scene: Scene
    targets: dict[str, Target]
    flaws: list[Flaw]


@cached_by_language(2)
def _board(course: RealmsCourse, with_handles: bool) -> _Board:
    chronicle, surveyor = course.chronicle, Surveyor(course, as_entered(course))
    scene, flaws = surveyor.scene(with_ground=True), [*flaws_of(chronicle)]
    flawed = {name for one in flaws for name in one.places}
    places = [one._replace(mark="flawed") if one.key in flawed else one for one in scene.places]
    targets: dict[str, Target] = {one.key: one.cell.name for one in places if one.cell}
    targets |= {one.name: one for one in chronicle.territories}
    for handle, place in _handles(chronicle, surveyor.points) if with_handles else ():
        places.append(place)
        targets[place.key] = handle
    return _Board(replace(scene, places=places), targets, flaws)


def _handles(
    chronicle: RealmsChronicle, points: Mapping[str, Point]
) -> Iterator[tuple[Handle, Place]]:
    """One half way along each border that there is or could be, or off centre where two cross."""
    listed, taken = listed_borders(chronicle), list[Point]()
    for one, other in sorted(listed | near_pairs(chronicle)):
        told, kind = _("{one} and {other} do not border.", one=one, other=other), BORDER_OFF
        if (one, other) in listed:
            told, kind = _("{one} and {other} border.", one=one, other=other), BORDER_ON
        at = towards(points[one], points[other], 1 / 2)
        if any(math.dist(at, earlier) < _HANDLE for earlier in taken):
            at = towards(points[one], points[other], 1 / 3)
        taken.append(at)
        yield Handle(one, other), Place(spare_key(one, "|", other), at, kind, told)


class MapEditor(RealmsScreen, kind="map-editor"):
    """The editor of the map that the season opens with. A change corrects every round."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._tools = MapTools(self)

    @property
    def is_there(self) -> bool:
        return self.chronicle.drawn_map is not None

    def content(self) -> Page:
        tools, has_pins = self._tools, not self.chronicle.grid
        board = _board(self.course, has_pins and tools.tool == "border")
        drawn = Map(
            "map",
            board.scene,
            lambda key: tools.use_on(board.targets[key]),
            chosen=tools.held.name if tools.held else "",
            pointed=(lambda point: tools.use_on(Pin(*point))) if has_pins else None,
        )
        side: list[Part] = [
            Group("tools", [*self._tool_buttons()], "tiles", 10),
            Text("advice", say(tools.advice), "label"),
            *self._settings(),
            *(
                Text(f"flaw-{at}", say(o.message), icon="warning")
                for at, o in enumerate(board.flaws)
            ),
        ]
        side += corrects_every_round(self.chronicle)
        return Page(_("Edit the map"), body=[mapped([drawn], side)], bar=[*self._bar()])

    def _tool_buttons(self) -> Iterator[Button]:
        tools = self._tools
        for tool in tools.at_hand:
            name, icon = _TOOLS[tool]
            take = partial(tools.take, tool)
            yield Button(f"tool-{tool}", say(name), take, icon=icon, chosen=tool == tools.tool)

    def _settings(self) -> Iterator[Part]:
        """What the tool in hand paints or places."""
        tools, has_pins = self._tools, not self.chronicle.grid
        if picks := self._picks():
            label, now = say(_TOOLS[tools.tool][0]), tools.paint
            chosen = next((one for one in picks if one.id == now), picks[0])
            choose = partial(self._choose_paint, label, picks)
            yield chooser("paint", label, chosen.name, choose, key="w", icon=chosen.icon)
        if has_pins and tools.tool in ("place", "land"):
            yield Group("keyboard", [Button("pin", _("Set a pin"), tools.set_a_pin, icon="stays")])
        if has_pins and tools.tool == "move" and tools.held:
            nudges = [
                Button(f"nudge-{at}", sign, partial(tools.nudge, step), repeats=True)
                for at, (sign, step) in enumerate(_NUDGES.items())
            ]
            yield Group("nudges", nudges, "row")

    def _picks(self) -> list[Pick]:
        chronicle, rules = self.chronicle, self.rules
        match self._tools.tool:
            case "place":
                kinds = {one.name: one.type for one in chronicle.territories}
                return [
                    Pick(one, one, rules.type_name(kinds[one]), kinds[one])
                    for one in unplaced(chronicle)
                ]
            case "land":
                types = [
                    Pick(one, rules.type_name(one), icon=one) for one in rules.pack.territories
                ]
                barriers = BARRIER_NAMES if chronicle.grid else {SEA: Phrase("No pin")}
                return [*types, *(Pick(key, name, icon=key) for key, name in barriers.items())]
            case "owner":
                owners = [
                    Pick(one.player, one.player, icon=one.faction) for one in chronicle.realms
                ]
                return [*owners, Pick(NOTHING, Phrase("Neutral"), icon="campaign")]
        return []

    async def _choose_paint(self, label: str, picks: list[Pick]) -> None:
        options = [Option(one.id, one.name, icon=one.icon) for one in picks]
        picker = ChoicePicker(self.app, Choice("paint", label, options), self._tools.paint)
        if (chosen := await self.app.ask(picker)) is not None:
            self._tools.dip(chosen)

    def _bar(self) -> Iterator[Button]:
        if self.chronicle.grid:
            yield Button("room", _("More room"), self._add_room, key="m", icon="more")
        elif self._tools.tool == "border":
            yield Button("propose", _("Propose borders anew"), self._propose, key="m")
        yield self.done_button()

    async def _add_room(self) -> None:
        await self._tools.save(with_more_room(self.chronicle), Phrase("More room"))

    async def _propose(self) -> None:
        await self._tools.save(
            with_proposed_borders(self.chronicle), Phrase("Propose borders anew")
        )
