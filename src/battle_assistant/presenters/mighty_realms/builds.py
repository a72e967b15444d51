"""One realm's builds in a round: upgrades in the capital, and steps on its territories."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, TypeAlias

from battle_assistant.battle.panels import Figure
from battle_assistant.presenters.desk.figures import tiles_of
from battle_assistant.presenters.desk.picks import Pick, pick
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.on_the_map import why_not
from battle_assistant.presenters.mighty_realms.scenes import scene_of, with_offers
from battle_assistant.presenters.mighty_realms.screen import NamedScreen
from battle_assistant.presenters.parts import Button, Group, Map, Meter, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import (
    TILE_WIDTH,
    entry,
    mapped,
    under_heading,
)
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.builds import step_faults
from battle_assistant.systems.mighty_realms.season.decisions import (
    Builds,
    TerritoryStep,
    UpgradePurchase,
)
from battle_assistant.systems.mighty_realms.season.offers import (
    Offer,
    builders,
    place_offers,
    step_offers,
    upgrade_offers,
)
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse
from battle_assistant.systems.mighty_realms.season.sheets import sheet, yield_words
from battle_assistant.text.language import _, cached_by_language, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Wording

_Kind: TypeAlias = Literal["upgrades", "territories"]


def _price(offer: Offer) -> Wording:
    return "" if offer.price is None else Phrase("{amount} RP", amount=offer.price)


@cached_by_language(1)
def _steps_on_offer(
    course: RealmsCourse, number: int, player: str
) -> tuple[Scene, dict[str, Offer]]:
    reckoning = course.round(number)
    rules, world = reckoning.rules, reckoning.after
    faults = partial(step_faults, rules, world.realms[player], world.territories)
    offers = place_offers(rules, world, faults, player)
    return with_offers(scene_of(course, number), offers), {one.id: one for one in offers}


class RealmBuilds(NamedScreen, kind="builds"):
    _refused = ""

    def names(self) -> list[str]:
        return [*dict.fromkeys([*builders(self.reckoning), *self.reckoning.spent])]

    @property
    def _builds(self) -> Builds:
        return self.reckoning.entries.builds.get(self.name, Builds())

    @property
    def _title(self) -> Wording:
        return Phrase("{player}'s builds", player=self.name)

    def content(self) -> Page:
        head: list[Part] = []
        body = [*self._bought()]
        if self.name in builders(self.reckoning):
            head = [self._meter()]
            body = [self._outlook(), *body]
            body += [*self._on_offer("territories"), *self._on_offer("upgrades")]
        has_sent = Waiting(self, self.reckoning).code_of
        waiting = [
            one
            for one in builders(self.reckoning)
            if not (self.reckoning.is_closed or has_sent(one))
        ]
        if head and self.chronicle.drawn_map and not self.reckoning.is_secret:
            head, body = [], [self._on_the_map([*head, *body])]
        bar = [self.on_to(waiting)]
        if self.editing.player:
            bar.insert(0, self.link("dealings", _("Trade"), "h", "alliance", Dealings, self.number))
        return Page(say(self._title), head=head, body=body, bar=bar)

    def _outlook(self) -> Panels:
        """What the next round brings, with these builds and without them."""
        worlds = self.reckoning.after, self.before_builds().after
        now, then = (sheet(self.course, one, self.name) for one in worlds)
        was = Phrase("so far {amount}", amount=then.income.total)
        remark = was if now.income.total != then.income.total else Phrase("next round")
        limit = Joined([Phrase("Limit"), now.army_limit.total], " ")
        return tiles_of(
            [
                Figure(Phrase("Income"), now.income.total, remark, icon="marketplace"),
                Figure(Phrase("Pool"), now.army_pool.total, limit, icon="models"),
            ]
        )

    def _on_the_map(self, beside: Sequence[Part]) -> Group:
        scene, offers = _steps_on_offer(self.course, self.number, self.name)

        async def tap(place: str) -> None:
            self._refused = place
            if place in offers and offers[place].is_open:
                await self._build_on(place)

        exception = None if self.editing.player else partial(self._build_on, self._refused)
        refused = why_not(offers.get(self._refused), exception)
        drawn = Map("map", scene, tap, chosen=self._refused)
        return mapped([drawn], [refused, *beside])

    async def _build_on(self, place: str) -> None:
        self._refused = ""
        await self._buy("territories", place)

    def _meter(self) -> Meter:
        realm, reckoning = self.reckoning.after.realms[self.name], self.reckoning
        left, spent = realm.resource_points, reckoning.spent.get(self.name, 0)
        remark = ""
        if reckoning.after.capital_lost(self.name):
            remark = _("A realm without its capital spends and gives no RP.")
        elif reckoning.missing or reckoning.is_secret:
            remark = _("The round's battles and dice may still change this.")
        text = _("{left} of {stock} RP left", left=left, stock=left + spent)
        stock = max(left + spent, 0)
        return Meter("stock", min(spent, stock), stock, text, remark=remark)

    def _bought(self) -> list[Part]:
        upgrades = (self.rules.upgrade_name(one.name) for one in self._builds.upgrades)
        steps = (one.name for one in self._builds.territories)
        cards = [
            *(self._card("upgrades", *one) for one in enumerate(upgrades)),
            *(self._card("territories", *one) for one in enumerate(steps)),
        ]
        return under_heading(_("Built in this round"), "bought", cards)

    def _card(self, kind: _Kind, position: int, label: Wording) -> Group:
        spot, name = self._spot(kind, position), f"bought-{kind}-{position}"
        remove = partial(self.put, spot, None, self._title)
        button = entry(
            f"{name}-remove", label, _("Tap to take that back."), remove, chosen=True, removes=True
        )
        return Group(name, [button, *self.remarks_on(name, self.reckoning.findings_at(spot))])

    def _spot(self, kind: _Kind, position: int) -> Spot:
        return Spot(self.number, "builds", self.name, position, kind)

    def _on_offer(self, kind: _Kind) -> Iterator[Part]:
        """What can be built. The rest is one tap away, so that the page stays short."""
        on_offer = upgrade_offers if kind == "upgrades" else step_offers
        if not (offers := on_offer(self.rules, self.reckoning, self.name)):
            return
        title = _("Upgrades") if kind == "upgrades" else _("Territories")
        left = self.reckoning.after.realms[self.name].steps_left
        if kind == "territories" and left is not None:
            title = _("Territories (steps left: {left})", left=max(left, 0))
        yield Text(f"{kind}-title", title, "heading")
        offers = sorted(offers, key=lambda one: one.price or 0)
        buttons = [self._ware(kind, at, one) for at, one in enumerate(offers) if one.is_open]
        if locked := [one for one in offers if not one.is_open]:
            label = _("Not possible now: {count}", count=len(locked))
            show = partial(self._choose_locked, kind, locked)
            detail = _("See why") if self.editing.player else _("See why, or make an exception")
            key = "a" if kind == "upgrades" else "g"
            buttons.append(entry(f"{kind}-locked", label, detail, show, icon="locked", key=key))
        yield Group(kind, buttons, "tiles", TILE_WIDTH)

    def _ware(self, kind: _Kind, at: int, offer: Offer) -> Button:
        holding, icon, old = self.rules.upgrade(offer.id), offer.id, None
        if kind == "territories":
            old = self.rules.ground(self.reckoning.after.territories[offer.id].type)
            holding = self.rules.ground(icon := old.becomes or "")
        gain = yield_words(holding, old) or Phrase("acts in battles")
        detail = Joined([_price(offer), gain], " · ")
        return entry(
            f"{kind}-{offer.id if kind == 'upgrades' else at}",
            offer.name,
            detail,
            partial(self._buy, kind, offer.id),
            icon=icon,
        )

    async def _choose_locked(self, kind: _Kind, offers: Sequence[Offer]) -> None:
        picks = [
            Pick(o.id, Joined([o.name, _price(o)], " · "), o.why_not, "locked") for o in offers
        ]
        if chosen := await pick(self.app, _("Not possible now: {count}", count=len(picks)), picks):
            await self._buy(kind, chosen)

    async def _buy(self, kind: _Kind, name: str) -> None:
        is_upgrade = kind == "upgrades"
        position = len(self._builds.upgrades if is_upgrade else self._builds.territories)
        purchase = UpgradePurchase(name=name) if is_upgrade else TerritoryStep(name=name)
        await self.put_checked(self._spot(kind, position), purchase, self._title)
