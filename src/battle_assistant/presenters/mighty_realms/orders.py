"""One realm's orders. Each tap is checked and saved at once."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from battle_assistant.battle.questions import Number
from battle_assistant.presenters.desk.picks import NOTHING, Pick, pick
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.mighty_realms.choosing import offer_picks
from battle_assistant.presenters.mighty_realms.on_the_map import choose_place
from battle_assistant.presenters.mighty_realms.screen import NamedScreen
from battle_assistant.presenters.parts import Button, Group, Meter, Page, Part, Stepper, Text
from battle_assistant.presenters.patterns import TILE_WIDTH, chooser, entry
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.decisions import Action, Order
from battle_assistant.systems.mighty_realms.season.offers import ArmyOffers, Offer
from battle_assistant.systems.mighty_realms.season.sheets import army_limit, army_pool
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

ACTIONS: dict[Action, tuple[Wording, str]] = {
    "attack": (Phrase("Attack"), "attacker"),
    "defend": (Phrase("Defend"), "defender"),
    "support": (Phrase("Support"), "alliance"),
    "expedition": (Phrase("Explore"), "dungeon"),
}
_STEP, _PRESET_STEP = 50, 250
_MOST_PRESETS = 4


def army_title(position: int, is_reserve: bool) -> str:
    return _("Reserve army") if is_reserve else _("Main army {number}", number=position + 1)


class RealmOrders(NamedScreen, kind="orders"):
    def names(self) -> Collection[str]:
        return self.reckoning.before.realms

    @property
    def _orders(self) -> Sequence[Order]:
        return self.reckoning.entries.orders.get(self.name, ())

    def _offers(self, position: int) -> ArmyOffers:
        return ArmyOffers(self.rules, self.reckoning, self.name, position)

    def _spot(self, position: int) -> Spot:
        return Spot(self.number, "orders", self.name, position)

    @property
    def _title(self) -> Wording:
        """The title, and the words for Undo, which must not give an order away."""
        return Phrase("{player}'s orders", player=self.name)

    def content(self) -> Page:
        most = self.rules.prices.limits.main_armies + 1
        count = max(len(self._orders), min(len(self._orders) + 1, most))
        bar = [
            self.on_to(Waiting(self, self.reckoning).missing if self.reckoning.is_secret else ())
        ]
        if not self._orders and self._last_orders:
            again = Button("again", _("As last round"), self._repeat, key="a", icon="restore")
            bar.insert(0, again)
        return Page(say(self._title), head=[self._meter()], body=self._cards(count), bar=bar)

    def _cards(self, count: int) -> Sequence[Part]:
        cards = [Group(f"army-{at}", [*self._army(at)], "card") for at in range(count)]
        return [Group("armies", cards, "tiles", TILE_WIDTH)]

    def _advice(self, position: int) -> str:
        return _("Only if the realm fields it:") if position else _("What does this army do?")

    def _meter(self) -> Meter:
        world, player = self.reckoning.before, self.name
        pool = army_pool(self.rules, world, player).total
        used = sum(one.order.points for one in self.reckoning.armies if one.player == player)
        limit = army_limit(self.rules, world, player).total
        left = _("{left} of {pool} points left", left=pool - used, pool=pool)
        remark = _("Up to {limit} for a main army", limit=limit)
        return Meter("pool", min(used, pool), pool, left, remark=remark)

    def _army(self, position: int) -> Iterator[Part]:
        offers, name = self._offers(position), f"army-{position}"
        order = self._orders[position] if position < len(self._orders) else None
        title = army_title(position, offers.is_reserve)
        general = self.reckoning.before.realms[self.name].generals[position : position + 1]
        yield Text(f"{name}-title", say(Joined([title, *general], " · ")), "heading")
        if order is None and offers.faults:
            why = offers.faults[0].message
            ask = partial(self._ask_for_action, position)
            locked = entry(f"{name}-locked", _("Cannot be fielded"), why, ask, icon="locked")
            yield (
                Text(locked.id, say(why), "aside", icon="locked") if self.editing.player else locked
            )
            return
        if order is None:
            yield Text(f"{name}-advice", self._advice(position), "aside")
        yield from self._actions(position, order)
        if order:
            yield from self._points(position, order)
            yield from self._details(position, order)
            yield from self.remarks_on(name, self.reckoning.findings_at(self._spot(position)))
        # The reserve may lack an action, and the exception says why.
        if order or offers.is_reserve:
            yield Group(f"{name}-rest", [*self._rest(position)], "row")

    def _actions(self, position: int, order: Order | None) -> Iterator[Part]:
        offered = {one.id: one for one in self._offers(position).actions()}
        buttons = [
            Button(
                f"army-{position}-{action}",
                say(label),
                partial(self._act, position, action),
                key=None if order else str(at),
                icon=icon,
                chosen=order is not None and order.action == action,
            )
            for at, (action, (label, icon)) in enumerate(ACTIONS.items(), start=1)
            if (action in offered and offered[action].is_open) or (order and order.action == action)
        ]
        for first in range(0, len(buttons), 2):
            yield Group(f"army-{position}-actions-{first}", buttons[first : first + 2], "row")

    def _rest(self, position: int) -> Iterator[Button]:
        ask = partial(self._ask_for_action, position)
        if not self.editing.player:
            yield Button(f"army-{position}-other", _("Exception"), ask, kind="minor")
        # A later army would move up, and the reserve become a main army.
        if position == len(self._orders) - 1:
            remove = partial(self.put, self._spot(position), None, self._title)
            label = _("Take out")
            yield Button(
                f"army-{position}-remove", label, remove, key="x", kind="minor", removes=True
            )

    def _points(self, position: int, order: Order) -> Iterator[Part]:
        offers, name, points = self._offers(position), f"army-{position}", order.points
        least, most = offers.least_points, offers.most_points

        def button(role: str, label: str, value: int, *, is_preset: bool = False) -> Button:
            chosen = is_preset and value == points
            intent = partial(self._revise, position, points=value)
            return Button(f"{name}-{role}", label, intent, chosen=chosen, repeats=not is_preset)

        # A step stops at a bound. Only the step after that one goes past it.
        less, more = max((points - 1) // _STEP, 0) * _STEP, (points // _STEP + 1) * _STEP
        yield Stepper(
            f"{name}-points",
            Text(f"{name}-label", _("Points")),
            button("less", "−", max(less, least) if points > least else less),
            Button(f"{name}-number", str(points), partial(self._type_points, position)),
            button("more", "+", min(more, most) if points < most else more),
        )
        below = range(least, most, _PRESET_STEP * (2 if most - least > 1000 else 1))
        presets = [*below[: _MOST_PRESETS - 1], most] if below else []
        buttons = [button(f"preset-{one}", str(one), one, is_preset=True) for one in presets]
        yield Group(f"{name}-presets", buttons, "row")

    def _details(self, position: int, order: Order) -> Iterator[Part]:
        name, world = f"army-{position}", self.reckoning.before
        if order.action != "defend":
            is_support = order.action == "support"
            label, aim = (_("Ally"), order.ally) if is_support else (_("Target"), order.target)
            choose = partial(self._act, position, order.action, anew=True)
            yield chooser(f"{name}-target", label, aim or _("choose…"), choose)
        may_carry = world.realms[self.name].artefacts and not self._offers(position).is_reserve
        if may_carry or order.artefact:
            carried = self.rules.artefact_name(order.artefact) if order.artefact else _("none")
            choose = partial(self._choose_artefact, position)
            yield chooser(f"{name}-artefact", _("Artefact"), carried, choose)

    async def _save(self, position: int, order: Order) -> bool:
        unexcused = order.model_copy(update={"allowed": ""})
        return await self.put_checked(self._spot(position), unexcused, self._title)

    async def _revise(self, position: int, **changes: object) -> None:
        await self._save(position, self._orders[position].model_copy(update=changes))

    async def _type_points(self, position: int) -> None:
        pad = NumberPad(self.app, Number("points", _("Points")), self._orders[position].points)
        if (points := await self.app.ask(pad)) is not None:
            await self._revise(position, points=points)

    async def _ask_for_action(self, position: int) -> None:
        """Asks for an army's action, offering also those that the rules forbid it."""
        offers = self._offers(position).actions()
        chosen = await pick(self.app, _("What does this army do?"), offer_picks(offers, "next"))
        if action := next((one for one in ACTIONS if one == chosen), None):
            await self._act(position, action)

    async def _act(self, position: int, action: Action, *, anew: bool = False) -> None:
        if not anew and any(one.action == action for one in self._orders[position : position + 1]):
            return
        if aimed := await self._aimed(self._offers(position), self._order_at(position, action)):
            await self._save(position, aimed)

    def _order_at(self, position: int, action: Action) -> Order:
        """An army's order with this action. A new army gets all the points that it can."""
        if position < len(self._orders):
            return self._orders[position].model_copy(update={"action": action})
        offers = self._offers(position)
        return Order(points=max(offers.most_points, offers.least_points), action=action)

    async def _aimed(self, offers: ArmyOffers, order: Order) -> Order | None:
        """Asks for the order's target or ally, if it needs one. None if the user goes back."""
        aim: dict[str, str | None] = {"target": None, "ally": None}
        if order.action == "support":
            title = _("Whom does the army support?")
            aim["ally"] = await pick(self.app, title, offer_picks(offers.allies(), "player"))
        elif order.action != "defend":
            aim["target"] = await self._target(offers.targets(order.action), order.action)
        is_aimed = order.action == "defend" or any(aim.values())
        return order.model_copy(update=aim) if is_aimed else None

    async def _target(self, targets: Sequence[Offer], action: Action) -> str | None:
        title = _("What does {player} attack?", player=self.name)
        if action == "expedition":
            title = _("Which dungeon?")
            if len(own := [one.id for one in targets if one.is_open]) == 1:
                return own[0]
        return await choose_place(self, title, self.reckoning.before, targets)

    async def _choose_artefact(self, position: int) -> None:
        picks = [*offer_picks(self._offers(position).artefacts()), Pick(NOTHING, _("none"))]
        if (chosen := await pick(self.app, _("Artefact"), picks)) is not None:
            await self._revise(position, artefact=chosen or None)

    @property
    def _last_orders(self) -> list[Order]:
        if self.number == self.chronicle.first_round:
            return []
        armies = self.course.round(self.number - 1).armies
        return [one.order for one in armies if one.player == self.name]

    async def _repeat(self) -> None:
        """Repeats the last round's orders while they fit, and asks for a target that does not."""
        for position, last in enumerate(self._last_orders):
            offers = self._offers(position)
            if offers.faults or not any(
                o.id == last.action and o.is_open for o in offers.actions()
            ):
                return
            owned = {one.id for one in offers.artefacts() if one.is_open}
            order: Order | None = Order(
                points=max(min(last.points, offers.most_points), offers.least_points),
                action=last.action,
                target=last.target if last.action in ("attack", "expedition") else None,
                ally=last.ally,
                artefact=last.artefact if last.artefact in owned else None,
            )
            if order and not all(fault.is_warning for fault in offers.check(order)):
                order = await self._aimed(offers, order)
            if not (order and await self._save(position, order)):
                return
