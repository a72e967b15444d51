"""A season's first screen: the preparation or the round's phase, and the one next step."""

from collections.abc import Iterable, Iterator, Sequence

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.rounds import RoundList
from battle_assistant.presenters.mighty_realms.map_choice import MapChoice
from battle_assistant.presenters.mighty_realms.map_editor import MapEditor
from battle_assistant.presenters.mighty_realms.map_view import RealmsMapView
from battle_assistant.presenters.mighty_realms.preparation import Preparation
from battle_assistant.presenters.mighty_realms.realms import RealmList, RealmSheet
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen, Standings
from battle_assistant.presenters.mighty_realms.territories import TerritoryList
from battle_assistant.presenters.mighty_realms.work import RoundWork, WholeRound
from battle_assistant.presenters.parts import Button, Part, Strip
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.systems.mighty_realms.season.founding import owners_without_realm
from battle_assistant.systems.mighty_realms.season.opening import unplaced
from battle_assistant.systems.mighty_realms.season.phases import PHASES, phase_of
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, ranking
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Plural, Wording


class RealmsHub(Hub, RealmsScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._map = RealmsMapView(self)

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        if self.chronicle.drawn_map:
            return [self._map.beside(now, places)]
        return super().arranged(now, places)

    def stage(self) -> tuple[Wording, Strip | None, Work]:
        chronicle, current = self.chronicle, self.course.open_round
        if not (chronicle.rounds and chronicle.realms):
            return _("Prepare the season"), *Preparation(self).stage()
        if not current:
            return self.round_name(chronicle.latest_round), None, self._between_rounds()
        phase = phase_of(current)
        title = Joined([self.round_name(current.number), PHASES[phase]], " · ")
        strip = Strip("phases", [*map(say, PHASES.values())], list(PHASES).index(phase))
        return title, strip if current.number else None, RoundWork(self, current).of(phase)

    def notices(self) -> Iterable[Part]:
        # The next step mends these.
        is_half_entered = owners_without_realm(self.chronicle) or unplaced(self.chronicle)
        return () if is_half_entered and not self.chronicle.rounds else super().notices()

    def places(self) -> Iterator[Button]:
        if self.chronicle.realms and self.chronicle.rounds:
            number = self.chronicle.latest_round
            yield self.link("standings", _("Ranking"), "t", "chart", Standings)
            yield self.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)
            yield self.link("round", _("This round"), "d", "list", WholeRound, number)
            yield self.link("rounds", _("All rounds"), "l", "rounds", RoundList)
            yield self.link("realms", _("Realms"), "r", "capital", RealmList)
        if self.chronicle.territories:
            yield self.link("territories", _("Territories"), "g", "terrain", TerritoryList)
        if self.chronicle.drawn_map:
            yield self.link("edit-map", _("Edit the map"), "k", "correct", MapEditor)
        if self.chronicle.drawn_map and not self.chronicle.rounds:
            yield self.link("map-choice", _("Another map"), "m", "campaign", MapChoice)
        elif self.chronicle.territories and not self.chronicle.drawn_map:
            yield self.link("map-choice", _("Add a map"), "m", "campaign", MapChoice)

    def _between_rounds(self) -> Work:
        world = self.course.world()
        ranks = ranking(self.course, world)
        items = [self._rank(at, *one) for at, one in enumerate(ranks)]
        if not self.course.is_over_after(world.round):
            return Work(_("Ranking"), "", items, self.begin_button())
        winners = [one.realm.player for place, one in ranks if place == 1]
        headline = Plural(
            "{players} wins the season",
            "{players} share the victory",
            len(winners),
            players=Joined(winners),
        )
        tell = main_button(_("Final ranking"), self.opener(BulletinScreen, world.round), "won")
        return Work(headline, "", items, tell, [self.one_more_button()])

    def _rank(self, at: int, place: int, sheet: Sheet) -> Button:
        realm, total = sheet.realm, sheet.victory_points.total
        points = Plural("{count} victory point", "{count} victory points", total)
        show, icon = self.opener(RealmSheet, realm.player), "won" if place == 1 else realm.faction
        return entry(f"rank-{at}", f"{place}. {realm.player}", points, show, icon=icon)
