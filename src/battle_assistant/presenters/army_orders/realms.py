"""The GM's muster: the realms, their armies and allies, and the limit on special orders."""

from collections.abc import Iterable, Iterator
from functools import partial

from battle_assistant.battle.questions import Flag, Number, Words
from battle_assistant.presenters.army_orders.screen import HIGHEST_ARMY, RealmScreen, RoundScreen
from battle_assistant.presenters.desk.adding_players import AddingPlayers
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.fields import control, switch
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import (
    TILE_WIDTH,
    entry,
    remove_button,
    under_heading,
)
from battle_assistant.season.edits import with_player_renamed
from battle_assistant.systems.army_orders.season import edits
from battle_assistant.systems.army_orders.season.chronicle import HIGHEST_LIMIT, OrdersChronicle
from battle_assistant.systems.army_orders.season.muster import army_name
from battle_assistant.systems.army_orders.season.sheets import limit_words
from battle_assistant.systems.army_orders.season.standing import realm_words
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_USUAL_LIMIT = 2


class _Mustering(RoundScreen):
    """A screen about the muster in one round, or before the first."""

    @property
    def has_its_round(self) -> bool:
        chronicle = self.chronicle
        return chronicle.first_round <= self.number <= chronicle.latest_round

    @property
    def subtitle(self) -> Wording:
        return super().subtitle if self.chronicle.rounds else self.chronicle.name

    def since(self) -> Iterator[Part]:
        if self.number > self.chronicle.first_round:
            advice = _("Changes hold from the start of round {round} on.", round=self.number)
            yield Text("since", advice, "aside")


class RealmList(_Mustering, AddingPlayers, kind="orders-realms"):
    @property
    def is_there(self) -> bool:
        return self.has_its_round

    def content(self) -> Page:
        realms = under_heading(_("Armies and alliances"), "realms", [*self._realms()])
        listed = [*realms, *self._limit(), *self.since()]
        return self.page_with(_("Realms"), listed, starts_typing=not self.chronicle.rounds)

    def with_player(self, name: str) -> OrdersChronicle:
        return edits.with_new_realm(self.chronicle, name)

    def _realms(self) -> Iterator[Button]:
        for at, realm in enumerate(self.chronicle.realms):
            player, name = realm.player, f"realm-{at}"
            gone = realm.retired_from and _("retired from round {round}", round=realm.retired_from)
            if player in self.muster.armies:
                detail = Joined([realm_words(self.muster, player), gone], " · ")
                show = self.opener(RealmForm, self.number, player)
                yield entry(name, player, detail, show, icon="player")
            else:
                detail = Joined([gone, _("Tap to take that back.")], " · ")
                yield entry(name, player, detail, partial(self._bring_back, player), icon="end")

    def _limit(self) -> Iterator[Part]:
        limit = self.muster.limit
        flag = Flag("limited", Phrase("Limit the special orders"), help=limit_words(limit))
        yield switch(flag, limit is not None, lambda on: self._set(_USUAL_LIMIT if on else None))
        if limit is not None:
            field = Number("limit", Phrase("Special orders for each realm"), 0, HIGHEST_LIMIT)
            yield control(self.app, field, limit, self._set)

    async def _set(self, limit: int | None) -> None:
        chronicle = edits.with_limit(self.course, self.number, limit)
        await self.editing.change(chronicle, Phrase("Limit the special orders"))

    async def _bring_back(self, player: str) -> None:
        chronicle = edits.with_realm(self.chronicle, player, retired_from=None)
        await self.editing.change(chronicle, Phrase("{player} brought back", player=player))


class RealmForm(_Mustering, RealmScreen, kind="orders-realm"):
    @property
    def is_there(self) -> bool:
        return self.has_its_round and self.player in self.muster.armies

    @property
    def _armies(self) -> frozenset[int]:
        return self.muster.armies[self.player]

    @property
    def _next_number(self) -> int:
        return min(max(self._armies, default=0) + 1, HIGHEST_ARMY)

    def content(self) -> Page:
        add, label = (
            partial(self._add, self._next_number),
            _("Add army {army}", army=self._next_number),
        )
        ways = [
            Button("add", label, add, key="a", icon="more", repeats=True),
            Button("other", _("Another number"), self._add_another, key="z"),
        ]
        armies = [
            Button(f"army-{one}", str(one), partial(self._strike, one), icon="close", removes=True)
            for one in sorted(self._armies)
        ]
        advice = _("Tap a number to strike that army.")
        body: list[Part] = [
            Text("armies-heading", _("Armies and fleets"), "heading"),
            Group("ways", ways, "tiles", 18),
            Text("advice", advice, "aside"),
            *([Group("armies", armies, "tiles", 9)] if armies else []),
            *under_heading(_("Allied with"), "allies", [*self._allies()]),
            *self.since(),
            Text("realm-heading", _("Realm"), "heading"),
            Group("realm", [*self._further_ways()], "tiles", TILE_WIDTH),
        ]
        return Page(self.player, body=body, bar=[self.done_button()])

    def _allies(self) -> Iterator[Button]:
        for at, other in enumerate(self.muster.armies):
            if other != self.player:
                holds = self.muster.are_allied(self.player, other)
                toggle = partial(self._ally, other, holds=not holds)
                yield entry(f"ally-{at}", other, "", toggle, checked=holds)

    def _further_ways(self) -> Iterator[Button]:
        is_unlisted = self.player in self.muster.unlisted
        advice = Phrase("For a realm whose list you keep elsewhere")
        flag = Flag("unlisted", Phrase("Any number counts as an army"), help=advice)
        yield switch(flag, is_unlisted, self._set_unlisted)
        yield Button("rename", _("Rename"), self._ask_name, key="r", icon="correct")
        chronicle = self.chronicle
        rounds = edits.rounds_with(chronicle, self.player)
        if rounds or chronicle.latest_round > chronicle.first_round:
            first = max([chronicle.latest_round, *(one + 1 for one in rounds)])
            label = _("Retire from round {round}", round=first)
            yield remove_button(label, partial(self._retire, first))
        else:
            yield remove_button(_("Remove"), self._remove)

    async def _set_armies(self, armies: Iterable[int], words: Wording) -> None:
        chronicle = edits.with_armies(self.course, self.number, self.player, armies)
        await self.editing.change(chronicle, words)

    async def _add(self, army: int) -> None:
        if army in self._armies:
            raise Refusal(
                Phrase("{player} has an army {army} already.", player=self.player, army=army)
            )
        words = Phrase("{army} added", army=army_name(army, self.player))
        await self._set_armies(self._armies | {army}, words)

    async def _add_another(self) -> None:
        if army := await self.ask_for_army(self._next_number):
            await self._add(army)

    async def _strike(self, army: int) -> None:
        words = Phrase("{army} struck", army=army_name(army, self.player))
        await self._set_armies(self._armies - {army}, words)

    async def _ally(self, other: str, *, holds: bool) -> None:
        chronicle = edits.with_alliance(self.course, self.number, [self.player, other], holds=holds)
        await self.editing.change(chronicle, Phrase("{player}'s allies", player=self.player))

    async def _set_unlisted(self, is_unlisted: bool) -> None:
        chronicle = edits.with_realm(self.chronicle, self.player, unlisted_armies=is_unlisted)
        await self.editing.change(chronicle, Phrase("{player}'s armies", player=self.player))

    def _ask_name(self) -> None:
        self.app.open(
            Prompt(self.app, Words("name", _("Player's name"), self.player), self._rename)
        )

    async def _rename(self, name: str) -> None:
        words = Phrase("{old} renamed to {new}", old=self.player, new=name)
        await self.editing.change(with_player_renamed(self.chronicle, self.player, name), words)
        self.player, self.address = name, (self.number, name)

    async def _retire(self, first: int) -> None:
        chronicle = edits.with_realm(self.chronicle, self.player, retired_from=first)
        await self.editing.change(chronicle, Phrase("{player} retired", player=self.player))
        self.close()

    async def _remove(self) -> None:
        chronicle = edits.without_realm(self.chronicle, self.player)
        await self.editing.change(chronicle, Phrase("{player} removed", player=self.player))
        self.close()
