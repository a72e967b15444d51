"""The map on a season's first screen: round by round, with the realms and the tapped territory."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.desk.map_files import moment_name
from battle_assistant.presenters.mighty_realms.map_choice import add_picture_button
from battle_assistant.presenters.mighty_realms.map_scenes import scene_of
from battle_assistant.presenters.mighty_realms.on_the_map import print_map_button, share_button
from battle_assistant.presenters.mighty_realms.realms import RealmSheet
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen
from battle_assistant.presenters.parts import Button, Group, Map, Panels, Part, Text
from battle_assistant.presenters.patterns import entry, mapped
from battle_assistant.storage.pictures import has_picture
from battle_assistant.systems.mighty_realms.season.builds import site_faults
from battle_assistant.systems.mighty_realms.season.chronicle import Territory
from battle_assistant.systems.mighty_realms.season.map_moments import moment_of, story_of
from battle_assistant.systems.mighty_realms.season.sheets import ranking, yield_words
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.language import _, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase


class MapView:
    def __init__(self, screen: SeasonScreen) -> None:
        self._screen, self._chosen = screen, ""
        # The steps back from the present, and the campaign's steps when they were taken.
        self._back = (0, screen.course)

    def beside(self, work: Sequence[Part], places: Part) -> Group:
        course = self._screen.course
        numbers = [None, *(one.number for one in course.rounds)]
        # After any change, the map shows the present again.
        back = self._back[0] if self._back[1] is course else 0
        number = numbers[-1 - back]
        scene, world = scene_of(course, number), moment_of(course, number).world
        drawn = Map("map", scene, self._choose, chosen=self._chosen)
        below = [
            *self._steps(number, back, len(numbers) - 1),
            share_button(self._screen, number, _("Share"), key="s"),
            print_map_button(self._screen, number),
        ]
        side = [self._card(world, number), *work, *self._missing_picture(scene)]
        side += [self._realms(scene, world)] if course.rounds else []
        # A phone needs the room, and the bulletin shares the map too.
        tools = [] if self._screen.editing.player else [Group("map-tools", below, "row")]
        return mapped([drawn, *tools], [*side, places])

    def _choose(self, place: str) -> None:
        self._chosen = "" if place == self._chosen else place

    def _steps(self, number: int | None, back: int, most: int) -> Iterator[Part]:
        def step(name: str, label: str, to: int) -> Button:
            go = partial(setattr, self, "_back", (to, self._screen.course))
            arrow: Literal["back", "on"] = "back" if to > back else "on"
            return Button(name, label, go, enabled=0 <= to <= most, repeats=True, arrow=arrow)

        if most:
            when = Text("map-when", moment_name(self._screen.chronicle, number))
            earlier = step("earlier", _("Earlier"), back + 1)
            yield Group("map-rounds", [earlier, when, step("later", _("Later"), back - 1)], "pager")

    def _missing_picture(self, scene: Scene) -> Iterator[Part]:
        if scene.picture and not has_picture(self._screen.app.home, scene.picture):
            yield add_picture_button(self._screen)

    def _card(self, world: World, number: int | None) -> Group:
        territory = world.territories.get(self._chosen)
        cards = [self._about(territory, number)] if territory else []
        return Group("territory", [Panels("about", cards, columns=False)], vacant=not cards)

    def _about(self, territory: Territory, number: int | None) -> Notes:
        course, rules = self._screen.course, self._screen.rules
        ground, artefact = rules.ground(territory.type), territory.artefact
        features = [
            rules.type_name(territory.type),
            territory.owner or Phrase("Neutral"),
            Phrase("River") if territory.river else None,
            Phrase("Coast") if territory.coast else None,
            rules.artefact_name(artefact) if artefact else None,
        ]
        yields = yield_words(ground)
        lines = [
            Line(Joined(features, " · ")),
            Line(yields or Phrase("It yields nothing."), tone="strong" if yields else "aside"),
        ]
        if ground.becomes and ground.price is not None and not any(site_faults(ground, territory)):
            step = Phrase(
                "For {price} RP it becomes: {kind}.",
                price=ground.price,
                kind=rules.type_name(ground.becomes),
            )
            lines.append(Line(step, tone="aside"))
        for when, words in () if number is None else story_of(course, territory.name, number):
            lines.append(Line(words, Phrase("Round {round}", round=when)))
        return Notes(territory.name, lines, icon=territory.type)

    def _realms(self, scene: Scene, world: World) -> Group:
        banners, rows = {one.name: one for one in scene.banners}, []
        for at, (_place, sheet) in enumerate(ranking(self._screen.course, world)):
            player, stock = sheet.realm.player, sheet.resource_points.total
            figures = [
                Phrase("{amount} RP", amount=stock),
                Phrase("{points} VP", points=sheet.victory_points.total),
            ]
            if banner := banners.get(say(player)):
                show = self._screen.opener(RealmSheet, player)
                rows.append(
                    entry(f"standing-{at}", player, Joined(figures, " · "), show, banner=banner)
                )
        return Group(
            "standings-card", [Text("standings-title", _("The realms"), "heading"), *rows], "roster"
        )
