"""A realm as it enters the season: a new one, or one to rename or correct."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from battle_assistant.battle.questions import (
    Choice,
    Flag,
    Number,
    Option,
    Several,
    Words,
    options_of,
)
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.mighty_realms.choosing import faction_choice, faction_tiles
from battle_assistant.presenters.mighty_realms.on_the_map import choose_place
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import (
    CARD_WIDTH,
    entry,
    main_button,
    remove_button,
    under_heading,
)
from battle_assistant.spelling import read_line
from battle_assistant.systems.mighty_realms.season.chronicle import Founding
from battle_assistant.systems.mighty_realms.season.founding import (
    founding_of,
    owners_without_realm,
    territory_of,
    with_realm,
    without_realm,
)
from battle_assistant.systems.mighty_realms.season.map_moments import moment_of
from battle_assistant.systems.mighty_realms.season.offers import place_offers
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL
from battle_assistant.systems.mighty_realms.season.starts import Starts
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.systems.mighty_realms.setup_upgrades import upgrades_field
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

_FROM_THE_START = "0"


class RealmForm(RealmsScreen):
    """A realm's form, which closes with its player's name. That may be an owner without a realm."""

    def __init__(self, editing: Editing, player: str | None = None) -> None:
        super().__init__(editing)
        chronicle = self.chronicle
        self._old = old = founding_of(chronicle, player)
        seats = (one for one in chronicle.territories if player and one.owner == player)
        seat = next((one for one in seats if one.type == CAPITAL), None)
        seat = territory_of(chronicle, old.capital) if old else seat
        latest = chronicle.latest_round
        self._draft: dict[str, Any] = {
            "player": player or "",
            "capital": seat.name if seat else "",
            "faction": None,
            "joins": latest + 1 if latest else None,
            "resource_points": None,
            "upgrades": (),
            "artefacts": (),
            "without_reserve": False,
            **dict(old or {}),
        }
        self._water = {"river": bool(seat and seat.river), "coast": bool(seat and seat.coast)}
        self._generals = dict(enumerate(old.generals if old else ()))
        self._picked = ""
        self._shows_more = bool(chronicle.first_round or old)

    @property
    def is_there(self) -> bool:
        return self._old is None or self._old in self.chronicle.realms

    def content(self) -> Page:
        draft = self._draft
        fields = [
            self.field(draft, Words("player", Phrase("Player"))),
            self.field(draft, Words("capital", Phrase("Name of the capital"))),
            *self._start(),
            *self._joining(),
        ]
        water = {
            "river": _("The capital lies on a river"),
            "coast": _("The capital lies on the coast"),
        }
        switches = [self.field(self._water, Flag(key, label)) for key, label in water.items()]
        body: list[Part] = [
            Group("fields", fields, "tiles", CARD_WIDTH),
            Group("water", switches, "tiles", CARD_WIDTH),
            *self._factions(),
            *self._more(),
        ]
        title = _("{player}'s realm", player=self._old.player) if self._old else _("New realm")
        return Page(title, body=body, bar=[*self._bar()])

    def _factions(self) -> Iterator[Part]:
        """The choice of faction, spread out for a new realm, which needs the tap anyway."""
        if self._old:
            yield self.field(self._draft, faction_choice(self.rules))
        else:
            take = partial(self._draft.__setitem__, "faction")
            yield from faction_tiles(self.rules, take, self._draft["faction"])

    def _start(self) -> Iterator[Part]:
        if self.chronicle.drawn_map and not self._old:
            label = _("Pick the start on the map")
            yield entry("start", label, "", self._pick_start, key="k", icon="campaign", arrow="on")

    @property
    def _now(self) -> World:
        return moment_of(self.course, self.shown_round).world

    async def _pick_start(self) -> None:
        offers = place_offers(self.rules, self._now, Starts(self.chronicle, self._now).faults)
        if start := await choose_place(self, _("Starts"), self._now, offers):
            seat = self._now.territories[start]
            self._draft["capital"] = self._picked = start
            self._water = {"river": seat.river, "coast": seat.coast}

    def _bar(self) -> Iterator[Button]:
        if self._old:
            yield remove_button(_("Delete"), partial(self._remove, self._old))
            yield main_button(_("Save"), self._save)
        elif [one for one in owners_without_realm(self.chronicle) if one != self._draft["player"]]:
            yield main_button(_("Save, and the next"), self._save_and_go_on)
        else:
            yield Button("another", _("Save, and the next"), self._save_and_go_on, key="a")
            yield main_button(_("Save"), self._save)

    def _joining(self) -> Iterator[Part]:
        chronicle, joins = self.chronicle, self._draft["joins"]
        latest = chronicle.latest_round
        later = {
            one for one in (latest, latest + 1, joins or 0) if one > max(chronicle.first_round, 1)
        }
        if later:
            options = [
                Option(_FROM_THE_START, Phrase("From the start")),
                *(Option(str(one), Phrase("Round {round}", round=one)) for one in sorted(later)),
            ]
            value = str(joins) if joins in later else _FROM_THE_START
            field = Choice("joins", Phrase("First round"), options)
            yield control(
                self.app, field, value, lambda one: self._draft.update(joins=int(one) or None)
            )

    def _more(self) -> Iterator[Part]:
        if not self._shows_more:
            label = _("Generals, or what it owns already")
            yield Button("more", label, self._show_more, key="m", kind="minor", icon="more")
            return
        draft, rules, pack = self._draft, self.rules, self.rules.pack
        stock = draft["resource_points"]
        stock = rules.prices.start.resource_points if stock is None else stock
        field = Number("resource_points", Phrase("RP"), step=25)
        others = (
            upgrades_field(pack, "upgrades", pack.upgrades, draft["faction"], draft["upgrades"]),
            Several("artefacts", Phrase("Artefacts"), options_of(pack.artefacts)),
            Flag("without_reserve", Phrase("The reserve misses the first round")),
        )
        owned = [control(self.app, field, stock, partial(draft.__setitem__, field.key))]
        owned += [self.field(draft, one) for one in others]
        yield from under_heading(_("What it begins with"), "owned", owned)
        generals = []
        for at in range(rules.prices.limits.main_armies + 1):
            name = Words(f"general-{at}", Phrase("General of army {number}", number=at + 1))
            take = partial(self._generals.__setitem__, at)
            generals.append(control(self.app, name, self._generals.get(at, ""), take))
        yield Text("generals-title", _("Generals"), "heading")
        yield Group("generals", generals, "tiles", 30)

    def _show_more(self) -> None:
        self._shows_more = True

    async def _store(self) -> str:
        draft = self._draft
        if not (read_line(draft["player"]) and read_line(draft["capital"]) and draft["faction"]):
            raise Refusal(Phrase("A realm needs a player, a capital and a faction."))
        # A general's place in the list is that of the army.
        named = {at: read_line(one) for at, one in self._generals.items() if read_line(one)}
        generals = [named.get(at, "–") for at in range(max(named, default=-1) + 1)]
        realm = Founding.read({**draft, "generals": generals})
        chronicle = self.chronicle
        if realm.capital == self._picked:
            chronicle = Starts(chronicle, self._now).with_land_for(realm.player, realm.capital)
        chronicle = with_realm(chronicle, self._old, realm, **self._water)
        await self.editing.change(chronicle, Phrase("{player}'s realm", player=realm.player))
        return realm.player

    async def _save(self) -> None:
        self.close(await self._store())

    async def _save_and_go_on(self) -> None:
        player = await self._store()
        self.app.switch_to(RealmForm(self.editing, *owners_without_realm(self.chronicle)[:1]))
        self.app.tell(_("{player}'s realm is saved.", player=player))

    async def _remove(self, realm: Founding) -> None:
        question = _("Delete {player}'s realm?", player=realm.player)
        detail = _(
            "It is then as if it had never been, in earlier rounds too. "
            "A player who leaves a running season drops out instead."
        )
        if await confirm(self.app, question, [detail], _("Delete")):
            words = Phrase("{player}'s realm", player=realm.player)
            await self.editing.change(without_realm(self.chronicle, realm), words)
            self.close("")
