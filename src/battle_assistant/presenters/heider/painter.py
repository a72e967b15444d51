"""Painting a Heider map, and entering on it how a campaign under way stands."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.questions import Choice, Option, options_of
from battle_assistant.presenters.desk.painting import BoardWays, Brush, Painter
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.heider.map_files import new_map_for
from battle_assistant.presenters.heider.scenes import scene_of
from battle_assistant.presenters.heider.screen import HeiderScreen
from battle_assistant.presenters.parts import Group, Part, Text
from battle_assistant.systems.heider.season.chronicle import HeiderMap
from battle_assistant.systems.heider.season.painting import Canvas, at_its_start, with_map
from battle_assistant.systems.heider.season.reckoning import HeiderCourse
from battle_assistant.text.language import _, cached_by_language, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Wording

_SITES = ("village-square", "tower-square")
_ADVICE = {
    "capital": Phrase("A capital takes its wall squares along."),
    "built": Phrase("For a campaign under way. Tap again for ruins, or for nothing."),
    "stores": Phrase("For a campaign under way. Each tap adds a marker to a farm."),
    "army": Phrase("For a campaign under way. Tap where the army stands."),
}


@cached_by_language(2)
def _with_flaws(course: HeiderCourse) -> Scene:
    flawed = (one.spot.listing or "" for one in course.opening_findings)
    return scene_of(course, None).marked(flawed, "flawed")


class HeiderPainter(Painter, HeiderScreen, kind="heider-map"):
    _faction = _player = ""

    def scene(self) -> Scene:
        return _with_flaws(self.course)

    def _chosen(self) -> tuple[str, str]:
        """The faction and the player that the brushes are dipped in."""
        players, factions = self.chronicle.player_names, self.chronicle.factions
        faction = self._faction or next(iter([*factions, *self.rules.pack.factions]))
        return faction, self._player if self._player in players else "".join(players[:1])

    def brushes(self) -> Sequence[Brush]:
        name, canvas = self.rules.name, Canvas(self.rules, self.chronicle)
        grounds: dict[str, Wording] = {
            key: name("grounds", key) for key in ("open", "road", "forest")
        }
        grounds["water"] = Phrase("Water")
        sites: dict[str, Wording] = {key: name("sites", key) for key in _SITES}
        # The rules' names for these two are too long for a brush.
        sites |= {"forest-centre": Phrase("Forest centre"), "wall-square": Phrase("Wall square")}
        faction, player = self._chosen()
        army = Brush("army", Phrase("Army"), "models", partial(canvas.army, player))
        return [
            *(Brush(key, said, key, partial(canvas.ground, key)) for key, said in grounds.items()),
            Brush("bridge", name("features", "bridge"), "bridge", canvas.bridge),
            Brush("hill", name("features", "hill"), "hill", canvas.hill),
            Brush("capital", Phrase("Capital"), "capital", partial(canvas.capital, faction)),
            *(Brush(key, said, key, partial(canvas.site, key)) for key, said in sites.items()),
            Brush("built", Phrase("Structure"), "building", partial(canvas.built, faction)),
            Brush("stores", Phrase("Supplies"), "supplies", canvas.stores),
            *[army] * bool(player),
        ]

    def settings(self) -> Iterator[Part]:
        held, (faction, player) = self.brush.id, self._chosen()
        field = Choice("whose", Phrase("Faction"), options_of(self.rules.pack.factions))
        value, key = faction, "_faction"
        if held == "army":
            options = [Option(one, one) for one in self.chronicle.player_names]
            field, value, key = Choice("whose", Phrase("Player"), options), player, "_player"
        whose = control(self.app, field, value, partial(setattr, self, key))
        yield Group("whose", [whose], vacant=held not in ("capital", "built", "army"))
        usual = _("Tap the squares. A second tap takes a feature away.")
        yield Text("advice", say(_ADVICE.get(held, usual)), "aside")
        flaws = Joined((one.message for one in self.course.opening_findings), " ")
        yield Group("flaws", [Text("flaw", say(flaws), icon="warning")], vacant=not flaws)


def ways_to_a_map(screen: HeiderScreen) -> BoardWays:
    chronicle = screen.chronicle
    return BoardWays(
        screen,
        partial(new_map_for, chronicle),
        HeiderMap(grid="square", size=(9, 9)),
        lambda drawn: with_map(chronicle, at_its_start(drawn)),
        HeiderPainter,
    )
