"""A season's first screen: the preparation or the round's phase, and the one next step."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.battle.questions import Number, Option
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.rounds import RoundList, last_round_field
from battle_assistant.presenters.mighty_realms.dice import Dungeons
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.realms import RealmList, RealmSheet
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen, Standings
from battle_assistant.presenters.mighty_realms.table_import import TableImport
from battle_assistant.presenters.mighty_realms.territories import TerritoryForm, TerritoryList
from battle_assistant.presenters.mighty_realms.work import RoundWork, WholeRound
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Page, Part, Strip, Text
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.season.chronicle import MOST_ROUNDS
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.systems.mighty_realms.season.founding import owners_without_realm
from battle_assistant.systems.mighty_realms.season.opening import empty_dungeons
from battle_assistant.systems.mighty_realms.season.phases import PHASES, phase_of
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, ranking
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_FEWEST_REALMS = 2
_BEGINNINGS = (
    Option(
        "new",
        Phrase("A new campaign"),
        Phrase("It begins with the opening purchases."),
        icon="next",
    ),
    Option(
        "under-way",
        Phrase("Already under way"),
        Phrase("You enter what the realms own by now."),
        icon="rounds",
    ),
)


class SeasonOverview(Hub, SeasonScreen):
    def stage(self) -> tuple[Wording, Strip | None, Work]:
        chronicle, current = self.chronicle, self.course.open_round
        if not (chronicle.rounds and chronicle.realms):
            return _("Prepare the season"), *_preparation(self)
        if not current:
            return self.round_name(chronicle.latest_round), None, self._between_rounds()
        phase = phase_of(current)
        title = Joined([self.round_name(current.number), PHASES[phase]], " · ")
        strip = Strip("phases", [*map(say, PHASES.values())], list(PHASES).index(phase))
        return title, strip if current.number else None, RoundWork(self, current).of(phase)

    def notices(self) -> Iterable[Part]:
        # The next step mends these.
        is_half_entered = not self.chronicle.rounds and owners_without_realm(self.chronicle)
        return () if is_half_entered else super().notices()

    def places(self) -> Iterator[Button]:
        if self.chronicle.realms and self.chronicle.rounds:
            number = self.chronicle.latest_round
            yield self.link("standings", _("Ranking"), "t", "chart", Standings)
            yield self.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)
            yield self.link("round", _("This round"), "d", "list", WholeRound, number)
            yield self.link("rounds", _("All rounds"), "l", "rounds", RoundList)
            yield self.link("realms", _("Realms"), "r", "capital", RealmList)
        yield self.link("territories", _("Territories"), "g", "campaign", TerritoryList)

    def _between_rounds(self) -> Work:
        world = self.course.world()
        ranks = ranking(self.course, world)
        items = [self._rank(at, *one) for at, one in enumerate(ranks)]
        begin = Phrase("Begin round {round}", round=world.next_round)
        chronicle = self.chronicle

        async def go_on() -> None:
            # From the season that this page shows, as a key may come twice before it is redrawn.
            await self.editing.change(with_next_round(chronicle), begin)

        if not self.course.is_over_after(world.round):
            return Work(_("Ranking"), "", items, main_button(begin, go_on))
        winners = [one.realm.player for place, one in ranks if place == 1]
        headline = Plural(
            "{players} wins the season",
            "{players} share the victory",
            len(winners),
            players=Joined(winners),
        )
        tell = main_button(_("Final ranking"), self.opener(BulletinScreen, world.round), "won")
        onwards = Button("go-on", _("Play one more round"), go_on, key="w")
        return Work(headline, "", items, tell, [onwards])

    def _rank(self, at: int, place: int, sheet: Sheet) -> Button:
        realm, total = sheet.realm, sheet.victory_points.total
        points = Plural("{count} victory point", "{count} victory points", total)
        show, icon = self.opener(RealmSheet, realm.player), "won" if place == 1 else realm.faction
        return entry(f"rank-{at}", f"{place}. {realm.player}", points, show, icon=icon)


def _preparation(screen: SeasonScreen) -> tuple[Strip, Work]:
    chronicle, rules = screen.chronicle, screen.rules
    strip = partial(Strip, "phases", [_("Realms"), _("Territories"), _("Artefacts"), _("Start")])
    realms = []
    for at, one in enumerate(chronicle.realms):
        detail = Joined([rules.faction_name(one.faction), one.capital], " · ")
        edit = screen.opener(RealmForm, one.player)
        realms.append(entry(f"realm-{at}", one.player, detail, edit, icon=one.faction))
    table = screen.link("table", _("From a spreadsheet"), "v", "paste", TableImport)
    another = screen.link("add", _("New realm"), "a", "more", RealmForm)
    if owners := owners_without_realm(chronicle):
        advice = _("These owners have no realm yet: {players}.", players=Joined(owners))
        found = main_button(
            _("{player}'s realm", player=owners[0]), screen.opener(RealmForm, owners[0])
        )
        return strip(0), Work(_("Who plays?"), advice, realms, found)
    if len(chronicle.realms) < _FEWEST_REALMS:
        advice = _("Add a realm for each player. If your map is in a spreadsheet, begin with that.")
        found = main_button(_("New realm"), screen.opener(RealmForm))
        return strip(0), Work(_("Who plays?"), advice, realms, found, [table])
    if all(one.type == CAPITAL for one in chronicle.territories):
        advice = _("Add the map's territories one by one, or bring them from a spreadsheet.")
        add = main_button(_("New territory"), screen.opener(TerritoryForm, None))
        return strip(1), Work(_("What is on the map?"), advice, realms, add, [another, table])
    if empty := empty_dungeons(rules, chronicle):
        advice = _("These still need theirs: {places}.", places=Joined(one.name for one in empty))
        roll = main_button(_("Roll the dungeons' artefacts"), screen.opener(Dungeons), "roll")
        return strip(2), Work(_("The dungeons' artefacts"), advice, realms, roll, [another])
    advice = _("Realms and territories can still be changed after the start.")
    start = main_button(_("Start the season"), screen.opener(Starting))
    return strip(3), Work(_("Ready to start"), advice, realms, start, [another])


class Starting(SeasonScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._beginning, self._numbers = "new", {"first": 2, "last": self.chronicle.last_round or 0}

    @property
    def is_there(self) -> bool:
        return bool(self.chronicle.realms) and not self.chronicle.rounds

    def content(self) -> Page:
        body: list[Part] = [option_tiles("beginning", _BEGINNINGS, self._choose, [self._beginning])]
        if self._beginning != "new":
            first = Number("first", Phrase("The next round to be played"), low=1, high=MOST_ROUNDS)
            body.append(self.field(self._numbers, first))
            advice = _(
                "Then enter each realm's RP, upgrades and artefacts: "
                "tap it in the list that follows."
            )
            body.append(Text("advice", advice, "aside"))
        body.append(self.field(self._numbers, replace(last_round_field(), presets=(0, 7, 10))))
        return Page(
            _("Start the season"), body=body, bar=[main_button(_("Start the season"), self._start)]
        )

    def _choose(self, beginning: str) -> None:
        self._beginning = beginning

    async def _start(self) -> None:
        first = 0 if self._beginning == "new" else self._numbers["first"]
        last = self._numbers["last"]
        chronicle = changed(self.chronicle, last_round=max(first, last) if last else None)
        await self.editing.change(with_next_round(chronicle, first), Phrase("Start the season"))
        self.close()
        if first:
            self.app.open(RealmList(self.editing))
