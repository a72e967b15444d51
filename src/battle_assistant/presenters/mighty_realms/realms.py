"""The realms, and each one's sheet, on which every figure shows its items."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.panels import Figure, Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.figures import items_passage, items_table, tiles_of
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.mighty_realms.bulletins import (
    holdings_of,
    shown_worlds,
    status_of,
    world_title,
)
from battle_assistant.presenters.mighty_realms.leaving import Leaving
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, numbered
from battle_assistant.season.edits import with_player_renamed
from battle_assistant.season.sums import Sum
from battle_assistant.systems.mighty_realms.season.founding import founding_of
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, sheet
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.bulletin import Passage, passages_text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording


class RealmList(RealmsScreen, kind="realms"):
    def content(self) -> Page:
        add = self.link("add", _("New realm"), "a", "more", RealmForm)
        return Page(
            _("Realms"), body=[numbered("realms", [*self._realms()])], bar=[add, self.done_button()]
        )

    def _realms(self) -> Iterator[Button]:
        world, rules = shown_worlds(self.course)[-1], self.rules
        # Until a round has brought something, a realm is what the GM has entered.
        has_sheets = world is not self.course.opening
        for at, realm in enumerate(world.realms.values()):
            count = len(world.held_by(realm.player))
            size = Plural("{count} territory", "{count} territories", count)
            status = status_of(sheet(self.course, world, realm.player))
            detail = Joined([rules.faction_name(realm.faction), realm.capital, size, status], " · ")
            show = self.opener(RealmSheet if has_sheets else RealmForm, realm.player)
            yield entry(f"realm-{at}", realm.player, detail, show, icon=realm.faction)
        led = {
            one for realm in world.realms.values() for one in (realm.player, *realm.predecessors)
        }
        for at, coming in enumerate(self.chronicle.realms):
            if coming.player not in led:
                joins = _("Joins in round {round}", round=coming.joins or 0)
                edit = self.opener(RealmForm, coming.player)
                yield entry(f"coming-{at}", coming.player, joins, edit, icon=coming.faction)


def _figures(one: Sheet) -> list[tuple[Wording, str, Sum]]:
    standing = [
        (Phrase("Victory points"), "victory-points", one.victory_points),
        (Phrase("RP"), "resource-points", one.resource_points),
    ]
    coming = [
        (Phrase("Income"), "marketplace", one.income),
        (Phrase("Army pool"), "models", one.army_pool),
        (Phrase("Army limit"), "battle", one.army_limit),
    ]
    return [*standing, *(() if one.is_out else coming)]


def figure_tiles(one: Sheet) -> Panels:
    return tiles_of([Figure(name, figure.total, icon=icon) for name, icon, figure in _figures(one)])


class RealmSheet(RealmsScreen, kind="sheet"):
    def __init__(self, editing: Editing, player: str) -> None:
        super().__init__(editing, player)
        self._rounds_back = 0

    @property
    def _player(self) -> str:
        return str(self.address[0])

    @property
    def _worlds(self) -> list[World]:
        return [one for one in shown_worlds(self.course) if self._player in one.realms]

    @property
    def is_there(self) -> bool:
        return bool(self._worlds)

    def content(self) -> Page:
        worlds, rules = self._worlds, self.rules
        back = min(self._rounds_back, len(worlds) - 1)
        world = worlds[-1 - back]
        one = sheet(self.course, world, self._player)
        title = say(Joined([self._player, rules.faction_name(one.realm.faction)], " · "))
        when = world_title(self.course, world)
        holdings = Passage(_("Holdings"), holdings_of(rules, world, self._player))
        passages = [
            *(items_passage(name, figure) for name, _icon, figure in _figures(one)),
            holdings,
        ]
        text = partial(passages_text, f"{title}\n{when}", passages)
        earlier, later = partial(self._go, back + 1), partial(self._go, back - 1)
        has_earlier = back < len(worlds) - 1
        bar = [
            Button("earlier", _("Earlier"), earlier, key="e", arrow="back", enabled=has_earlier),
            Button("later", _("Later"), later, key="l", arrow="on", enabled=back > 0),
            copy_button(self.app, _("Copy"), title, text),
        ]
        body = [
            *self._sheet(one, holdings),
            Group("changes", [*self._changes()], "tiles", CARD_WIDTH),
        ]
        return Page(title, subtitle=when, body=body, bar=bar)

    def _go(self, rounds_back: int) -> None:
        self._rounds_back = rounds_back

    def _sheet(self, one: Sheet, holdings: Passage) -> Iterator[Part]:
        if status := status_of(one):
            yield Text("status", say(status), "label", icon="warning")
        if one.realm.without_reserve:
            yield Text(
                "no-reserve", _("The reserve misses the next round"), "label", icon="warning"
            )
        yield figure_tiles(one)
        tables: list[Part] = [
            items_table(f"items-{at}", name, figure)
            for at, (name, _icon, figure) in enumerate(_figures(one))
        ]
        tables.append(
            Panels("holdings", [Notes(holdings.title, [*map(Line, holdings.lines)])], columns=False)
        )
        yield Group("items", tables, "tiles", CARD_WIDTH)

    def _changes(self) -> Iterator[Button]:
        if self.editing.player:
            return
        detail = _("Name, faction, capital and generals") if self._has_founded else ""
        yield entry("edit", _("Rename or correct"), detail, self._edit, key="b", icon="correct")
        if (current := self.course.open_round) and self._player in current.before.realms:
            leave = self.opener(Leaving, current.number, self._player)
            label = _("{player} drops out", player=self._player)
            yield entry(
                "leave", label, _("With or without a successor"), leave, key="x", icon="end"
            )

    @property
    def _has_founded(self) -> bool:
        founding = founding_of(self.chronicle, self._player)
        return bool(founding) and not self._worlds[-1].realms[self._player].predecessors

    async def _edit(self) -> None:
        if not self._has_founded:
            # A successor has founded no realm, so there is only the name to correct.
            words = Words("player", Phrase("Player"), self._player)
            self.app.open(Prompt(self.app, words, self._rename))
        elif (name := await self.app.ask(RealmForm(self.editing, self._player))) == "":
            self.close()
        elif name:
            self.address = (name,)

    async def _rename(self, name: str) -> None:
        renamed = with_player_renamed(self.chronicle, self._player, name)
        await self.editing.change(renamed, Phrase("{player}'s realm", player=name))
        self.address = (name,)
