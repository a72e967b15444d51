"""The map on a campaign's first screen: round by round, with a card for the tapped place."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Literal

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.desk.map_files import map_files_for, moment_name
from battle_assistant.presenters.desk.posters import print_map_button, share_button
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.parts import Button, Group, Map, Panels, Part, Text
from battle_assistant.presenters.patterns import mapped
from battle_assistant.text.language import _
from battle_assistant.text.maps.scene import Scene


class MapView:
    """A campaign's map on a first screen, with a pager for earlier rounds.

    Where a method takes a `number`, that is the round shown, or None for the opening.
    """

    def __init__(self, screen: DeskScreen) -> None:
        self._screen, self.chosen = screen, ""
        # The steps back from the present, and the campaign's steps when they were taken.
        self._back = (0, screen.course)

    def scene(self, number: int | None) -> Scene:
        course = self._screen.course
        scene = map_files_for(course.season).scene(course, number)
        assert scene
        return scene

    def tapped(self, place: str) -> object:
        self.chosen = "" if place == self.chosen else place
        return None

    def card(self, place: str, number: int | None) -> Notes | None:
        found = self.scene(number).by_key.get(place)
        return found and Notes(None, [Line(found.told)])

    def overview(self, scene: Scene, number: int | None) -> Iterable[Part]:
        """What stands below the work, such as the sides."""
        return ()

    @property
    def rounds_back(self) -> int:
        """How many rounds back the map shows. After any change, it shows the present again."""
        return self._back[0] if self._back[1] is self._screen.course else 0

    def beside(self, work: Sequence[Part], places: Part) -> Group:
        numbers = [None, *(one.number for one in self._screen.course.rounds)]
        scene = self.scene(number := numbers[-1 - self.rounds_back])
        drawn: list[Part] = [Map("map", scene, self.tapped, chosen=self.chosen)]
        # A phone needs the room, and the bulletin shares the map too.
        if not self._screen.editing.player:
            drawn.append(Group("map-tools", [*self._tools(number, len(numbers) - 1)], "row"))
        cards = [*filter(None, [self.card(self.chosen, number)])]
        card = Group("territory", [Panels("about", cards, columns=False)], vacant=not cards)
        return mapped(drawn, [card, *work, *self.overview(scene, number), places])

    def _tools(self, number: int | None, most: int) -> Iterator[Part]:
        screen, back = self._screen, self.rounds_back

        def step(name: str, label: str, to: int) -> Button:
            go = partial(setattr, self, "_back", (to, screen.course))
            arrow: Literal["back", "on"] = "back" if to > back else "on"
            return Button(name, label, go, enabled=0 <= to <= most, repeats=True, arrow=arrow)

        if most:
            when = Text("map-when", moment_name(screen.course, number))
            earlier = step("earlier", _("Earlier"), back + 1)
            yield Group("map-rounds", [earlier, when, step("later", _("Later"), back - 1)], "pager")
        yield share_button(screen, number, _("Share"), key="s")
        yield print_map_button(screen, number)


def roster(title: str, rows: Sequence[Button]) -> Group:
    return Group("standings-card", [Text("standings-title", title, "heading"), *rows], "roster")
