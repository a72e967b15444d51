"""One army's order: tap a square, and see what it would bring. It serves the GM and the player."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Number
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.heider.scenes import Surveyor, with_choices
from battle_assistant.presenters.heider.sheet import ArmyScreen, figure_tiles
from battle_assistant.presenters.parts import Button, Group, Map, Page, Panels, Part
from battle_assistant.presenters.patterns import entry, mapped, numbered
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.season.findings import Spot
from battle_assistant.systems.heider.season.decisions import Order
from battle_assistant.systems.heider.season.orders import faults_of, gates_of, recruitable
from battle_assistant.systems.heider.season.outlook import Outlook, journeys, outlook, recruits
from battle_assistant.systems.heider.season.pairings import scenario_on
from battle_assistant.systems.heider.season.turns import asked
from battle_assistant.systems.heider.season.world import MapArmy
from battle_assistant.text.language import _
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Plural, Wording, listed, signed


def order_title(order: Order, army: MapArmy) -> Wording:
    if order.move:
        return Phrase("Move to {square}", square=order.move)
    if order.teleport:
        return Phrase("Teleport to {square}", square=order.teleport)
    if order.recruit:
        return Phrase("Recruit {points} points", points=order.recruit)
    return Phrase("Stay on {square}", square=army.at) if army.at else Phrase("no army")


class Planning(ArmyScreen, kind="heider-order"):
    # A square that was tapped and cannot be chosen.
    _refused = ""

    def names(self) -> Collection[str]:
        return self.reckoning.supplied.players

    @property
    def _army(self) -> MapArmy:
        return self.reckoning.supplied.armies[self.name]

    @property
    def _order(self) -> Order:
        """The army's order as it takes effect."""
        return self.reckoning.orders.get(self.name, Order())

    @property
    def _spot(self) -> Spot:
        return Spot(self.number, "orders", self.name)

    @property
    def subtitle(self) -> Wording:
        return Joined([super().subtitle, self.rules.name("factions", self._army.faction)], " · ")

    def content(self) -> Page:
        reckoning = self.reckoning
        waiting = [one for one in asked(reckoning) if one not in reckoning.entries.orders]
        title = _("{player}'s turn", player=self.name)
        return Page(title, body=[self.on_the_map()], bar=[self.stay_button(), self.on_to(waiting)])

    def stay_button(self) -> Button:
        stay = partial(self._give, Order())
        is_chosen = self.reckoning.entries.orders.get(self.name) == Order()
        return Button("stay", _("Stay"), stay, key="s", icon="stays", chosen=is_chosen)

    def on_the_map(self, *more: Part) -> Group:
        reckoning, order = self.reckoning, self._order
        targets = {one.target or "": one for one in reversed([*journeys(reckoning, self.name)])}
        ahead = outlook(reckoning, self.name, order)
        scene = self._scene(targets, ahead)
        keys = [
            Button(f"target-{at}", square, partial(self._give, one), chosen=one == order)
            for at, (square, one) in enumerate(sorted(targets.items()))
        ]
        amounts = recruits(reckoning, self.name)
        # What is locked comes last.
        own = [self._recruiting(amounts), figure_tiles(reckoning, reckoning.supplied, self.name)]
        beside = [
            Group("targets", [numbered("squares", keys, 7)], text_only=True),
            Panels("outlook", [self._card(scene, ahead)], columns=False),
            *self._exception(),
            *self.remarks_on("order", reckoning.findings_at(self._spot)),
            *(own if amounts else reversed(own)),
            *more,
        ]
        return mapped(
            [Map("map", scene, partial(self._tap, targets), chosen=self._refused)], beside
        )

    def _scene(self, targets: Collection[str], ahead: Outlook | None) -> Scene:
        """The map with the order's arrow and the way of supply. A tap redraws only those."""
        world, target = self.reckoning.supplied, self._order.target
        basis = world.land.cells, world.armies, world.structures, world.walls
        surveyor = self.remembered("surveyor", basis, lambda: Surveyor(self.course, world))
        ground = self.remembered("ground", basis, lambda: with_choices(surveyor.scene(), targets))
        arrows = [surveyor.arrow(self._army, target)] if target else []
        trail = [*map(surveyor.centre, ahead.supply.chain if ahead else ())]
        drawn = partial(replace, ground, arrows=arrows, trail=trail)
        return self.remembered("scene", (ground, arrows, trail), drawn)

    def _card(self, scene: Scene, ahead: Outlook | None) -> Notes:
        if place := scene.by_key.get(self._refused):
            why = Line(self._why_not(self._wish(self._refused)), tone="warning")
            return Notes(None, [Line(place.told, tone="strong"), why], icon="locked")
        title = order_title(self._order, self._army)
        if not ahead:
            return Notes(title, [Line(Phrase("Recruiting raises a new one in the capital."))])
        lines = [*self._gains(ahead), self._supply(ahead)]
        if not ahead.enemies:
            scenario = scenario_on(self.rules, self.reckoning.supplied, ahead.square)
            lines.append(
                Line(Phrase("If it came to a battle: {scenario}", scenario=scenario), tone="aside")
            )
        return Notes(title, lines, icon="battle" if ahead.enemies else "move")

    def _gains(self, ahead: Outlook) -> Iterator[Line]:
        rules, deed = self.rules, ahead.deed
        gains: list[Wording] = [*deed.told(rules)]
        gains += [
            Phrase(
                "{what} holds out until you have stayed a round.", what=rules.pack.built_name(one)
            )
            for one in deed.holds_out
        ]
        gains += [Phrase("The army takes loot.")] if deed.loot else []
        gains += [Phrase("{gold} gold a round.", gold=signed(ahead.income))] if ahead.income else []
        if ahead.enemies:
            fight = Plural(
                "If {players} stays there, you fight: {scenario}.",
                "If {players} stay there, you fight: {scenario}.",
                len(ahead.enemies),
                players=listed(f"{one.player} ({one.points})" for one in ahead.enemies),
                scenario=scenario_on(rules, self.reckoning.supplied, ahead.square),
            )
            yield Line(fight, tone="strong")
        if gains:
            yield Line(Joined(gains, " "), Phrase("After a win") if ahead.enemies else None)

    def _supply(self, ahead: Outlook) -> Line:
        supply = ahead.supply
        why = Joined([supply.why, Phrase("{gold} gold", gold=supply.gold) if supply.gold else None])
        if supply.is_supplied:
            return Line(Phrase("Supplied next round: {why}.", why=why))
        if not supply.hunger:
            cost = Plural(
                "That costs {count} supply marker.",
                "That costs {count} supply markers.",
                supply.markers,
            )
            return Line(Joined([Phrase("Next round: {why}.", why=why), cost], " "))
        hunger = Phrase("Hunger {markers}.", markers=signed(supply.hunger))
        fate = Phrase("The army would starve.") if ahead.starves else hunger
        return Line(
            Joined([Phrase("Not supplied next round: {why}.", why=why), fate], " "), tone="warning"
        )

    def _recruiting(self, amounts: range) -> Part:
        if not amounts:
            why = self._why_not(Order(recruit=recruitable(self.rules, self._army).start))
            anyway, is_gm = self._recruit_anyway, not self.editing.player
            return entry("recruit", _("Recruit"), why, anyway, icon="locked", enabled=is_gm)
        if now := self._order.recruit:
            field = Number("recruit", Phrase("Points"), amounts[0], max(amounts[-1], now), step=5)
            return control(self.app, field, now, self._recruit)
        detail, most = (
            _("Up to {points} points", points=amounts[-1]),
            partial(self._recruit, amounts[-1]),
        )
        return entry("recruit", _("Recruit"), detail, most, key="r", icon="recruiting")

    def _why_not(self, order: Order) -> Wording:
        faults = faults_of(self.rules, self.reckoning.supplied, self.name, order)
        return Joined([one.message for one in faults[:1]])

    def _wish(self, square: str) -> Order:
        """What a tap on a square that cannot be chosen was probably meant as."""
        world, army = self.reckoning.supplied, self._army
        is_far = square not in world.land.neighbours.get(army.at or "", ())
        is_own = square in world.held_by(army.faction)
        if is_far and is_own and gates_of(self.rules, world, army.faction):
            return Order(teleport=square)
        return Order(move=square)

    def _exception(self) -> Sequence[Part]:
        if self.editing.player:
            return []
        allow = Button(
            "exception",
            _("Exception"),
            lambda: self._give(self._wish(self._refused)),
            icon="ruling",
        )
        return [Group("refused-way", [allow], vacant=not self._refused)]

    async def _tap(self, targets: dict[str, Order], square: str) -> None:
        if square in targets or square == self._army.at:
            await self._give(targets.get(square, Order()))
        else:
            self._refused = "" if square == self._refused else square

    async def _recruit(self, points: int) -> None:
        await self._give(Order(recruit=points))

    async def _recruit_anyway(self) -> None:
        if points := await self.app.ask(
            NumberPad(self.app, Number("recruit", Phrase("Points")), 0)
        ):
            await self._recruit(points)

    async def _give(self, order: Order) -> None:
        words = Joined([self.name, order_title(order, self._army)], ": ")
        if await self.put_checked(self._spot, order, words):
            self._refused = ""
