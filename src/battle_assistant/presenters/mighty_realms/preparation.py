"""Before the first round: the map, the players, their starts and the dungeons, in that order."""

from dataclasses import replace
from functools import partial

from battle_assistant.battle.questions import Number, Option
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.rounds import last_round_field
from battle_assistant.presenters.mighty_realms.dice import Dungeons
from battle_assistant.presenters.mighty_realms.map_choice import MapWays
from battle_assistant.presenters.mighty_realms.map_editor import MapEditor
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.realms import RealmList
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.mighty_realms.starts import Settlers, StartPicking
from battle_assistant.presenters.mighty_realms.table_import import TableImport
from battle_assistant.presenters.mighty_realms.territories import TerritoryForm
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip, Text
from battle_assistant.presenters.patterns import TILE_WIDTH, entry, main_button
from battle_assistant.season.chronicle import MOST_ROUNDS
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.systems.mighty_realms.season.faults import a_few_of
from battle_assistant.systems.mighty_realms.season.founding import owners_without_realm
from battle_assistant.systems.mighty_realms.season.new_map import FEWEST_PLAYERS, MOST_PLAYERS
from battle_assistant.systems.mighty_realms.season.opening import empty_dungeons, unplaced
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL
from battle_assistant.systems.mighty_realms.season.starts import free_capitals, yet_to_roll
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase

_USUAL_PLAYERS = 6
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


class Preparation:
    def __init__(self, screen: RealmsScreen) -> None:
        self._screen, self._chronicle, self._ways = screen, screen.chronicle, MapWays(screen)

    def stage(self) -> tuple[Strip, Work]:
        """The first step that still has work."""
        steps = {
            _("Map"): self._map,
            _("Realms"): self._realms,
            _("Artefacts"): self._artefacts,
            _("Start"): self._start,
        }
        works = enumerate(step() for step in steps.values())
        at, work = next((at, work) for at, work in works if work)
        return Strip("phases", [*steps], at), work

    def _founded(self) -> list[Button]:
        rules, buttons = self._screen.rules, []
        for at, one in enumerate(self._chronicle.realms):
            detail = Joined([rules.faction_name(one.faction), one.capital], " · ")
            edit = self._screen.opener(RealmForm, one.player)
            buttons.append(entry(f"realm-{at}", one.player, detail, edit, icon=one.faction))
        return buttons

    def _another_realm(self) -> Button:
        return self._screen.link("add", _("New realm"), "a", "more", RealmForm)

    def _table(self) -> Button:
        return self._screen.link("table", _("From a spreadsheet"), "v", "paste", TableImport)

    def _map(self) -> Work | None:
        chronicle, screen = self._chronicle, self._screen
        edit = screen.opener(MapEditor)
        if not (chronicle.drawn_map or chronicle.territories):
            return self._first_choice()
        if waiting := unplaced(chronicle):
            advice = _("Not on the map yet: {places}.", places=a_few_of(waiting))
            return Work(_("Where is what?"), advice, [], main_button(_("Place them"), edit))
        if chronicle.drawn_map and len(chronicle.territories) < FEWEST_PLAYERS:
            advice = _("Choose a kind of territory, and tap where it lies.")
            paint = main_button(_("Edit the map"), edit)
            return Work(_("What is on the map?"), advice, [], paint, [self._table()])
        return None

    def _first_choice(self) -> Work:
        screen, ways = self._screen, self._ways
        table, by_hand = screen.opener(TableImport), screen.opener(RealmForm)
        others = [
            ways.picture_button(),
            entry(
                "table", _("From a spreadsheet"), _("You place it afterwards"), table, icon="paste"
            ),
            ways.earlier_button(),
            ways.grid_button(),
            entry(
                "add",
                _("Without a map"),
                _("Realms and territories one by one"),
                by_hand,
                icon="list",
            ),
        ]
        sizes: list[Part] = [*ways.sizes(), Text("others", _("Or another way"), "label")]
        parts = [*sizes, Group("ways", [Group("other-ways", others, "tiles", TILE_WIDTH)])]
        return Work(_("Which map?"), "", [], self._new_map(_USUAL_PLAYERS), parts=parts)

    def _new_map(self, players: int) -> Button:
        label = _("New map for {count} players", count=players)
        return main_button(label, partial(self._ways.new, players), "campaign")

    def _realms(self) -> Work | None:
        chronicle, screen = self._chronicle, self._screen
        if owners := owners_without_realm(chronicle):
            advice = _("These owners have no realm yet: {players}.", players=Joined(owners))
            label = _("{player}'s realm", player=owners[0])
            found = main_button(label, screen.opener(RealmForm, owners[0]))
            return Work(_("Who plays?"), advice, self._founded(), found)
        if chronicle.drawn_map:
            return self._settling()
        if len(chronicle.realms) < FEWEST_PLAYERS:
            advice = _(
                "Add a realm for each player. If your map is in a spreadsheet, begin with that."
            )
            found = main_button(_("New realm"), screen.opener(RealmForm))
            return Work(_("Who plays?"), advice, self._founded(), found, [self._table()])
        if all(one.type == CAPITAL for one in chronicle.territories):
            advice = _("Add the map's territories one by one, or bring them from a spreadsheet.")
            add = main_button(_("New territory"), screen.opener(TerritoryForm, None))
            others = [self._another_realm(), self._table()]
            return Work(_("What is on the map?"), advice, self._founded(), add, others)
        return None

    def _settling(self) -> Work | None:
        chronicle, screen = self._chronicle, self._screen
        players, capitals = (
            len(chronicle.realms) + len(chronicle.settlers),
            len(free_capitals(chronicle)),
        )
        is_new = bool(chronicle.map and chronicle.map.seed and not chronicle.realms)
        others = []
        if is_new:
            again = partial(self._ways.new, capitals)
            others.append(Button("another", _("Another one"), again, key="w", icon="roll"))
        if players < FEWEST_PLAYERS:
            enter = main_button(_("Enter the players"), screen.opener(Settlers), "player")
            advice = _("Once they are entered, they roll for the order and pick their starts.")
            fair = _("Each of its {count} capitals has the same land around it.", count=capitals)
            parts = [Text("fair", fair, icon="draw")] if is_new else []
            return Work(_("Who plays?"), advice, self._founded(), enter, others, parts)
        if not chronicle.settlers:
            return None
        names = Joined(one.player for one in chronicle.settlers)
        items = [entry("players", _("Players"), names, screen.opener(Settlers), icon="player")]
        if is_new and players != capitals and players <= MOST_PLAYERS:
            label = _("New map for {count} players", count=players)
            detail = _("This one is for {count}", count=capitals)
            items.append(
                entry("refit", label, detail, partial(self._ways.new, players), icon="warning")
            )
        label = _("Roll for the starts") if yet_to_roll(chronicle) else _("Pick the starts")
        advice = _("Each player rolls 2D6. The highest picks first.")
        return Work(
            _("Starts"),
            advice,
            items,
            main_button(label, screen.opener(StartPicking), "roll"),
            others,
        )

    def _artefacts(self) -> Work | None:
        if not (empty := empty_dungeons(self._screen.rules, self._chronicle)):
            return None
        advice = _("These still need theirs: {places}.", places=Joined(one.name for one in empty))
        roll = main_button(_("Roll the dungeons' artefacts"), self._screen.opener(Dungeons), "roll")
        return Work(
            _("The dungeons' artefacts"), advice, self._founded(), roll, [self._another_realm()]
        )

    def _start(self) -> Work:
        advice = _("Realms and territories can still be changed after the start.")
        start = main_button(_("Start the season"), self._screen.opener(Starting))
        return Work(_("Ready to start"), advice, self._founded(), start, [self._another_realm()])


class Starting(RealmsScreen):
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
