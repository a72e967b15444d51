"""The first screens of a Heider campaign: the GM's, and a player's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.desk.board_hub import BoardHub
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.map_view import MapView, roster
from battle_assistant.presenters.heider.armies import ArmyForm, ArmyList, add_button, army_buttons
from battle_assistant.presenters.heider.bulletins import BulletinScreen
from battle_assistant.presenters.heider.painter import HeiderPainter, ways_to_a_map
from battle_assistant.presenters.heider.planning import Planning, order_title
from battle_assistant.presenters.heider.scenes import Surveyor, world_in
from battle_assistant.presenters.heider.screen import HeiderScreen
from battle_assistant.presenters.heider.sheet import ArmySheet, figure_tiles
from battle_assistant.presenters.heider.switches import GroupSwitches
from battle_assistant.presenters.heider.work import RoundWork, phase_strip
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip, Text
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.presenters.turn.hub import TurnHub
from battle_assistant.systems.heider.season.decisions import Order
from battle_assistant.systems.heider.season.pairings import scenario_on
from battle_assistant.systems.heider.season.reckoning import HeiderReckoning
from battle_assistant.systems.heider.season.standing import army_words, verdict
from battle_assistant.systems.heider.season.turns import PHASES, phase_of
from battle_assistant.systems.heider.season.world import World
from battle_assistant.text.language import _, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Wording


class HeiderMapView(MapView):
    _screen: HeiderScreen

    def card(self, place: str, number: int | None) -> Notes | None:
        world = world_in(self._screen.course, number)
        if not (found := self.scene(number).by_key.get(place)):
            return None
        lines = [Line(found.told.removeprefix(f"{place}, "))]
        if world.land[place].can_be_entered:
            scenario = scenario_on(self._screen.rules, world, place)
            lines.append(
                Line(Phrase("If it came to a battle: {scenario}", scenario=scenario), tone="aside")
            )
        return Notes(place, lines)

    def overview(self, scene: Scene, number: int | None) -> Iterator[Part]:
        screen, rows = self._screen, []
        surveyor = Surveyor(screen.course, world := world_in(screen.course, number))
        for at, army in enumerate(world.armies.values()):
            sheet = (ArmyForm,) if number is None else (ArmySheet, number)
            show, banner = screen.opener(*sheet, army.player), surveyor.banner_of(army)
            rows.append(entry(f"standing-{at}", army.player, army_words(army), show, banner=banner))
        if rows:
            yield roster(_("The armies"), rows)


class HeiderHub(BoardHub, HeiderScreen):
    view, painter = HeiderMapView, HeiderPainter

    def preparation(self) -> tuple[Strip | None, Work]:
        steps = [_("Players"), _("Map"), _("Gold and rulings")]
        step, work = self._next_to_prepare()
        return Strip("phases", steps, step), work

    def _next_to_prepare(self) -> tuple[int, Work]:
        chronicle, add, ways = self.chronicle, add_button(self), ways_to_a_map(self)
        players = [] if chronicle.map else army_buttons(self)
        if len(chronicle.factions) < 2:
            advice = _("Enter each player with his people. It takes two to four factions.")
            return 0, Work(_("Who plays?"), advice, players, as_main(add))
        new, *others = ways.buttons()
        if not chronicle.map:
            make = main_button(new.label, new.intent, new.icon)
            below: list[Part] = [
                Text("others", _("Other ways"), "heading"),
                Group("ways", others, "tiles", 36),
            ]
            return 1, Work(
                _("All players there? Then the map"), "", players, make, [add], below=below
            )
        if problems := self.course.problems:
            mend = main_button(_("Edit the map"), self.opener(HeiderPainter), "correct")
            if (spot := problems[0].spot).position is not None:
                player = chronicle.armies[spot.position].player
                mend = main_button(player, self.opener(ArmyForm, player), "correct")
            return 1, Work(_("Does not fit"), problems[0].message, [], mend, below=[ways.tiles()])
        onward = main_button(_("Gold and rulings"), self.opener(GroupSwitches), arrow="on")
        return 2, Work(_("The map is ready"), "", [], onward, [add], below=[ways.tiles()])

    def round_stage(self, reckoning: HeiderReckoning) -> tuple[Wording, Strip | None, Work]:
        title = Joined([self.round_name(reckoning.number), PHASES[phase_of(reckoning)]], " · ")
        return title, phase_strip(reckoning), RoundWork(self, reckoning).now()

    def verdict(self, world: World) -> Wording:
        return verdict(self.rules, world)

    def own_places(self) -> Iterator[Button]:
        if self.course.rounds:
            yield _bulletin_button(self)
            yield self.link("armies", _("Players"), "r", "player", ArmyList)


def _bulletin_button(screen: HeiderScreen) -> Button:
    """The way to the bulletin: while orders are given, to that of the round before."""
    *earlier, now = screen.course.rounds
    number = earlier[-1].number if earlier and now.is_secret else now.number
    return screen.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)


class OwnArmy(TurnHub, HeiderScreen):
    """A player's first screen. Until he has sent an order, he plans right here."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._map, self._number = HeiderMapView(self), self.chronicle.latest_round
        self._planning = Planning(editing, self._number, self.player)

    @property
    def _reckoning(self) -> HeiderReckoning:
        return self.course.rounds[-1]

    def content(self) -> Page:
        head = [phase_strip(self._reckoning)]
        if not self.turn.is_asked or self.turn.has_sent_any:
            return replace(super().content(), head=head)
        more: list[Part] = [Group("places", [*self.places()], "tiles", 16)]
        if deadline := self.message.deadline:
            more.insert(0, Text("deadline", say(deadline), "label", icon="rounds"))
        bar = [self._planning.stay_button(), *filter(None, [self.editing.final_button()])]
        body = [self._planning.on_the_map(*more)]
        return Page(say(self.stage()[0]), head=head, body=body, bar=bar, view="planning")

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        reckoning = self._reckoning
        if self.player in reckoning.shown.armies:
            now = [*now, figure_tiles(reckoning, reckoning.shown, self.player)]
        return [self._map.beside(now, places)]

    def realm_words(self) -> Wording:
        army = self._reckoning.shown.armies.get(self.player)
        return army_words(army) if army else ""

    def task(self) -> tuple[Wording, Button]:
        edit = self.link("edit", _("Give orders"), "c", "move", Planning, self._number, self.player)
        return Phrase("Your orders are due"), edit

    def entries(self) -> Sequence[Wording]:
        order = self._reckoning.entries.orders.get(self.player, Order())
        return [order_title(order, self._reckoning.supplied.armies[self.player])]

    def further_places(self) -> Iterator[Button]:
        if self.player in self._reckoning.before.armies:
            yield self.link(
                "army", _("My army"), "m", "models", ArmySheet, self._number, self.player
            )
        yield _bulletin_button(self)
