"""The reaction phase: each attack, with a switch for each army that could meet or join it."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.mighty_realms.bulletins import revealed_orders
from battle_assistant.presenters.mighty_realms.orders import army_title
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen, RoundScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, main_button
from battle_assistant.season.edits import changed_round, with_entry
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.answers import may_react
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.orders import OrderedArmy
from battle_assistant.systems.mighty_realms.season.phases import idle_defenders, phase_of
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import territory_words
from battle_assistant.systems.mighty_realms.season.telling import attack_words
from battle_assistant.text.bulletin import passages_text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording


async def end_reactions(screen: RealmsScreen, reckoning: RealmsReckoning) -> bool:
    """Ends the reactions, and gives False if the GM thinks better of it.

    It warns of an idle defender, unless his player has sent a code and so has meant it.
    """
    waiting = Waiting(screen, reckoning)
    losses = [
        _(
            "{player} loses {place} without a battle, and has an army to spare.",
            player=player,
            place=place,
        )
        for player, place in idle_defenders(reckoning)
        if not waiting.code_of(player)
    ]
    doubts = [*waiting.still_missing(), *losses, *waiting.doubts()]
    question = _("Have all reacted?")
    if doubts and not await confirm(screen.app, question, doubts, _("Yes, go on"), _("Change it")):
        return False
    done = changed_round(screen.chronicle, reckoning.number, reactions_done=True)
    await screen.editing.change(done, Phrase("All have reacted"))
    return True


class Reactions(RoundScreen, kind="reactions"):
    """The attacks of a round. The screen closes with True when the GM has heard everybody."""

    def content(self) -> Page:
        attacked = (one.attacks for one in self.reckoning.fronts if one.attacks)
        fronts = sorted(attacked, key=lambda one: not self._defenders(one[0]))
        if self.editing.player:
            fronts = [one for one in fronts if self._armies(one)]
        cards = [
            Group(f"front-{at}", [*self._front(f"front-{at}", attacks)], "card")
            for at, attacks in enumerate(fronts)
        ]
        advice = _("Tap the armies that defend or support. An undefended attack needs no battle.")
        body: list[Part] = [
            Text("advice", advice if cards else _("Nobody attacks in this round."), "aside"),
            Group("fronts", cards, "tiles", CARD_WIDTH),
        ]
        return Page(_("Defences and support"), body=body, bar=[*self._bar()])

    def _bar(self) -> Iterator[Button]:
        reckoning = self.reckoning
        if final := self.editing.final_button():
            yield final
            return
        if orders := revealed_orders(reckoning):
            title = say(Joined([self.chronicle.name, _("Round {round}", round=self.number)], " · "))
            text = partial(passages_text, title, orders)
            yield copy_button(self.app, _("Copy the orders"), title, text)
        # Where others answer by phone, the GM has come to enter one realm's reaction.
        is_over = reckoning.is_closed or phase_of(reckoning) != "reactions"
        if is_over or Waiting(self, reckoning).is_by_phone:
            yield self.done_button()
        else:
            yield main_button(_("All have reacted"), self._finish)

    async def _finish(self) -> None:
        if await end_reactions(self, self.reckoning):
            self.close(True)

    def _armies(self, attacks: Sequence[Attack]) -> list[OrderedArmy]:
        """The armies that may react. A player cannot know yet whether his ally will defend."""
        if player := self.editing.player:
            return [one for one in may_react(self.reckoning, attacks) if one.player == player]
        return [*self._defenders(attacks[0]), *self._supporters(attacks)]

    def _defenders(self, attack: Attack) -> list[OrderedArmy]:
        territory = attack.territory
        return [
            one
            for one in self.reckoning.armies
            if one.order.action == "defend"
            and (one.player == territory.owner or one.order.target == territory.name)
        ]

    def _supporters(self, attacks: Sequence[Attack]) -> list[OrderedArmy]:
        place, is_defended = attacks[0].territory.name, attacks[0].defender is not None
        fighting = {player for one in attacks for player in one.players if is_defended}
        supporting = (one for one in self.reckoning.armies if one.order.action == "support")
        return [
            one
            for one in supporting
            if one.order.target == place
            or (one.order.ally in fighting and one.player not in fighting)
        ]

    def _front(self, name: str, attacks: Sequence[Attack]) -> Iterator[Part]:
        territory, defenders = attacks[0].territory, self._defenders(attacks[0])
        title = say(territory_words(self.rules, territory))
        yield Text(f"{name}-title", title, "heading", icon=territory.type)
        for at, attack in enumerate(attacks):
            yield Text(f"{name}-attack-{at}", say(self._words(attack)))
        if territory.owner and not defenders:
            none = _("{player} has kept no army back to defend.", player=territory.owner)
            yield Text(f"{name}-none", none, "aside")
        for at, army in enumerate(self._armies(attacks)):
            yield self._switch(f"{name}-army-{at}", army, territory.name)

    def _words(self, attack: Attack) -> Wording:
        if self.editing.player and attack.territory.owner != self.editing.player:
            army = attack.attacker
            return Phrase(
                "{player} attacks with {points}.", player=army.player, points=army.order.points
            )
        return attack_words(attack)

    def _switch(self, name: str, army: OrderedArmy, place: str) -> Button:
        order = army.order
        label = _("Defence by {player} with {points}", player=army.player, points=order.points)
        if order.ally:
            names = {"player": army.player, "ally": order.ally}
            label = _("Support by {player} for {ally} with {points}", points=order.points, **names)
        is_here = order.target == place
        artefact = self.rules.artefact_name(order.artefact) if order.artefact else None
        away = _("now at {place}", place=order.target) if order.target and not is_here else None
        detail = Joined([army_title(army.position, army.is_reserve), artefact, away], " · ")
        return entry(name, label, detail, partial(self._toggle, army, place), checked=is_here)

    def _spot(self, army: OrderedArmy) -> Spot:
        return Spot(self.number, "orders", army.player, army.position)

    def _leaving(self, army: OrderedArmy, place: str) -> Iterator[OrderedArmy]:
        """The armies that must make way for this one, or have nobody to support once it moves."""
        order, was_at = army.order, army.order.target
        for other in self.reckoning.armies:
            theirs = other.order
            has_its_role = (theirs.action, theirs.ally) == (order.action, order.ally)
            is_in_the_way = has_its_role and theirs.target == place and was_at != place
            is_left_alone = was_at and (theirs.ally, theirs.target) == (army.player, was_at)
            if other is not army and (is_in_the_way or is_left_alone):
                yield other

    async def _toggle(self, army: OrderedArmy, place: str) -> None:
        chronicle = self.chronicle
        for other in self._leaving(army, place):
            withdrawn = other.order.model_copy(update={"target": None})
            chronicle = with_entry(chronicle, self._spot(other), withdrawn)
        target = None if army.order.target == place else place
        order = army.order.model_copy(update={"target": target, "allowed": ""})
        words = Phrase("{player}'s reaction", player=army.player)
        await self.put_checked(self._spot(army), order, words, chronicle)
