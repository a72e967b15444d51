"""The map on a season's first screen: round by round, with the realms and the tapped territory."""

from collections.abc import Iterator

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.desk.map_view import MapView, roster
from battle_assistant.presenters.mighty_realms.map_choice import add_picture_button
from battle_assistant.presenters.mighty_realms.realms import RealmSheet
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Group, Part
from battle_assistant.presenters.patterns import entry
from battle_assistant.storage.pictures import has_picture
from battle_assistant.systems.mighty_realms.season.builds import site_faults
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.map_moments import moment_of, story_of
from battle_assistant.systems.mighty_realms.season.sheets import ranking, yield_words
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.language import _, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase


class RealmsMapView(MapView):
    _screen: RealmsScreen

    def card(self, place: str, number: int | None) -> Notes | None:
        territory = moment_of(self._screen.course, number).world.territories.get(place)
        return self._about(territory, number) if territory else None

    def overview(self, scene: Scene, number: int | None) -> Iterator[Part]:
        screen = self._screen
        if scene.picture and not has_picture(screen.app.home, scene.picture):
            yield add_picture_button(screen)
        if screen.course.rounds:
            yield self._realms(scene, moment_of(screen.course, number).world)

    def _about(self, territory: MapTerritory, number: int | None) -> Notes:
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
        return roster(_("The realms"), rows)
