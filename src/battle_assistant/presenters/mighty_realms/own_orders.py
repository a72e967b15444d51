"""A player's own orders: the GM's editor, with the map above it and each army in one line."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.presenters.mighty_realms.on_the_map import why_not
from battle_assistant.presenters.mighty_realms.orders import ACTIONS, RealmOrders, army_title
from battle_assistant.presenters.mighty_realms.scenes import Surveyor, with_offers
from battle_assistant.presenters.parts import Group, Map, Page, Part
from battle_assistant.presenters.patterns import entry, mapped
from battle_assistant.systems.mighty_realms.season.decisions import Order
from battle_assistant.systems.mighty_realms.season.map_moments import Moment
from battle_assistant.systems.mighty_realms.season.offers import Offer
from battle_assistant.text.language import _
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Wording


def order_in_full(order: Order) -> Wording:
    place, ally = order.target or "", order.ally or ""
    if order.action == "attack":
        return Phrase("Attacks {place}", place=place)
    if order.action == "expedition":
        return Phrase("Explores {place}", place=place)
    if order.action == "support" and place:
        return Phrase("Supports {ally} at {place}", ally=ally, place=place)
    if order.action == "support":
        return Phrase("Supports {ally}", ally=ally)
    return Phrase("Defends {place}", place=place) if place else Phrase("Defends the realm")


class OwnOrders(RealmOrders, kind="own-orders"):
    _opened: int | None = None
    _refused = ""

    def content(self) -> Page:
        page = replace(super().content(), title=_("Your orders"))
        if not self.chronicle.drawn_map:
            return page
        scene, offers = self._scene()
        drawn = Map("map", scene, self._tap, chosen=self._refused)
        beside = [why_not(offers.get(self._refused), None), *page.head, *page.body]
        return replace(page, head=[], body=[mapped([drawn], beside)])

    def _cards(self, count: int) -> Sequence[Part]:
        cards = (
            self._in_one_line(at)
            if at < len(self._orders) and at != self._opened
            else Group(f"army-{at}", [*self._army(at)], "card")
            for at in range(count)
        )
        return [Group("armies", [*cards])]

    def _in_one_line(self, position: int) -> Group:
        order, name = self._orders[position], f"army-{position}"
        title = army_title(position, self._offers(position).is_reserve)
        artefact = self.rules.artefact_name(order.artefact) if order.artefact else None
        line = entry(
            f"{name}-open",
            order_in_full(order),
            Joined([Phrase("{points} points", points=order.points), title, artefact], " · "),
            partial(setattr, self, "_opened", position),
            icon=ACTIONS[order.action][1],
            arrow="down",
        )
        return Group(
            name, [line, *self.remarks_on(name, self.reckoning.findings_at(self._spot(position)))]
        )

    @property
    def _aiming(self) -> int | None:
        """The army that a tap on the map sends: the open one, a new one, or the last attacker."""
        orders, mains = self._orders, self.rules.prices.limits.main_armies
        if self._opened is not None and self._opened < min(len(orders), mains):
            return self._opened
        if len(orders) < mains and not self._offers(len(orders)).faults:
            return len(orders)
        return max((at for at, one in enumerate(orders) if one.action == "attack"), default=None)

    def _scene(self) -> tuple[Scene, dict[str, Offer]]:
        """The map with the targets on offer. A change of points draws nothing anew."""
        aims = [(one.order.action, one.order.target) for one in self.reckoning.armies]
        return self.remembered("scene", (self._aiming, aims), self._draw)

    def _draw(self) -> tuple[Scene, dict[str, Offer]]:
        world, aiming = self.reckoning.before, self._aiming
        scene = Surveyor(self.course, Moment(world, world, self.reckoning.attacks)).scene()
        offers = [] if aiming is None else self._offers(aiming).targets("attack")
        marked = replace(with_offers(scene, offers), arrows=scene.arrows) if offers else scene
        return marked, {one.id: one for one in offers}

    async def _tap(self, place: str) -> None:
        offer, position = self._scene()[1].get(place), self._aiming
        self._refused = "" if offer and offer.is_open else place
        if position is not None and not self._refused:
            aimed = {"action": "attack", "target": place, "ally": None}
            await self._save(position, self._order_at(position, "attack").model_copy(update=aimed))

    def _advice(self, position: int) -> str:
        is_aimed_here = self.chronicle.drawn_map and position == self._aiming
        return (
            _("Tap a marked territory to attack it, or:")
            if is_aimed_here
            else super()._advice(position)
        )
