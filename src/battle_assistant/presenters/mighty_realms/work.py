"""The GM's work in each phase of a round: what there is to tap, and the one next step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.mighty_realms.builds import RealmBuilds
from battle_assistant.presenters.mighty_realms.closing import Closing
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.dice import Expeditions
from battle_assistant.presenters.mighty_realms.orders import RealmOrders
from battle_assistant.presenters.mighty_realms.outcomes import OutcomeEditor, outcome_words
from battle_assistant.presenters.mighty_realms.reactions import Reactions
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen, entry, main_button
from battle_assistant.presenters.parts import Button, Intent
from battle_assistant.season.edits import changed_round
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.offers import builders
from battle_assistant.systems.mighty_realms.season.phases import (
    Phase,
    for_the_gm,
    without_die,
    without_orders,
    without_outcome,
)
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Plural, Wording


@dataclass(frozen=True)
class Work:
    """`items` are its realms or battles, and `others` what else there is to do now."""

    headline: Wording
    advice: Wording
    items: Sequence[Button]
    next_step: Button
    others: Sequence[Button] = ()


class RoundWork:
    """None of it says what an order is, so it may be on a page that is kept for a restart."""

    def __init__(self, screen: SeasonScreen, reckoning: RealmsReckoning) -> None:
        self._screen, self._reckoning, self._number = screen, reckoning, reckoning.number

    def of(self, phase: Phase) -> Work:
        return {
            "orders": self._orders,
            "reactions": self._reactions,
            "battles": self._battles,
            "expeditions": self._expeditions,
            "builds": self._builds,
        }[phase]()

    def _open(self, screen: type, *address: str) -> Intent:
        return self._screen.opener(screen, self._number, *address)

    def _change(self, words: Wording, **fields: object) -> None:
        editing = self._screen.editing
        editing.change(changed_round(editing.chronicle, self._number, **fields), words)

    def _orders(self) -> Work:
        reckoning, items = self._reckoning, []
        waiting = without_orders(reckoning)
        faulty = {
            o.spot.name for o in reckoning.findings if o.is_problem and o.spot.part == "orders"
        }
        for at, player in enumerate(one.player for one in reckoning.before.in_play):
            detail, icon = (
                (_("No orders yet"), "player") if player in waiting else (_("Entered"), "yes")
            )
            if player in faulty:
                detail, icon = _("Does not fit"), "warning"
            items.append(
                entry(f"orders-{at}", player, detail, self._open(RealmOrders, player), icon=icon)
            )
        advice = _("They stay out of everything that you share until you reveal them.")
        if not waiting:
            reveal = main_button(_("Reveal the orders"), self._reveal, "shown")
            return Work(_("All orders are in"), advice, items, reveal)
        headline = Plural(
            "Orders from {count} realm are missing",
            "Orders from {count} realms are missing",
            len(waiting),
        )
        first = main_button(
            _("Enter {player}'s orders", player=waiting[0]), self._open(RealmOrders, waiting[0])
        )
        early = Button("reveal", _("Reveal the orders"), self._reveal, key="a", icon="shown")
        return Work(headline, advice, items, first, [early])

    async def _reveal(self) -> None:
        reckoning, doubts = self._reckoning, list[Wording]()
        if waiting := without_orders(reckoning):
            doubts.append(_("These realms field no army: {players}.", players=Joined(waiting)))
        doubts += [
            one.message
            for one in reckoning.findings
            if one.is_problem and one.spot.part == "orders"
        ]
        label = _("Reveal the orders")
        if not doubts or await confirm(self._screen.app, label, doubts, label):
            self._change(Phrase("Reveal the orders"), secret=False)
            await self._react()

    async def _react(self) -> None:
        screen = self._screen
        has_finished = await screen.app.ask(Reactions(screen.editing, self._number))
        if has_finished and screen.course.round(self._number).battles:
            screen.app.open(SendRound(screen.editing, self._number))

    def _reactions(self) -> Work:
        headline = Plural(
            "{count} attack is revealed",
            "{count} attacks are revealed",
            len(self._reckoning.attacks),
        )
        advice = _("Tell the players, and enter where each of them defends or supports.")
        return Work(headline, advice, [], main_button(_("Defences and support"), self._react))

    def _battles(self) -> Work:
        reckoning = self._reckoning
        missing, waiting = without_outcome(reckoning), for_the_gm(reckoning)
        attacks = sorted(reckoning.attacks, key=lambda one: not (one.defender or one.is_contested))
        fronts = {one.territory.name: one for one in attacks}
        items = [
            entry(
                f"battle-{at}",
                place,
                Joined(fronts[place].players, " – ")
                if place in missing
                else outcome_words(reckoning, place),
                self._open(OutcomeEditor, place),
                icon="warning" if place in waiting else "battle" if place in missing else "yes",
            )
            for at, place in enumerate(fronts)
        ]
        send = Button("send", _("Send the round"), self._open(SendRound), key="v", icon="share")
        advice = _("For a result from paper, tap its battle.")
        if not missing:
            place = next(iter(waiting), "")
            decide = main_button(
                _("Decide on {place}", place=place), self._open(OutcomeEditor, place)
            )
            return Work(_("A decision is yours"), "", items, decide)
        over = Button(
            "deadline",
            _("Time is up"),
            partial(self._end_battles, missing),
            key="z",
            icon="not-played",
        )
        headline = Plural("{count} result is missing", "{count} results are missing", len(missing))
        collect = main_button(_("Collect results"), self._open(CollectResults), "received")
        if reckoning.entries.outcomes or self._screen.editing.was_sent(self._number):
            return Work(headline, advice, items, collect, [send, over])
        # The round may have gone out from another device.
        others = [replace(collect, id="collect", key="e", kind="plain"), over]
        return Work(headline, advice, items, replace(send, id="next", key="n", kind="main"), others)

    async def _end_battles(self, missing: Sequence[str]) -> None:
        detail = _("These battles count as not played: {places}.", places=Joined(missing))
        if await confirm(self._screen.app, _("Time is up"), [detail], _("Not played")):
            unplayed = dict.fromkeys(missing, RealmsOutcome(ending="not-played"))
            self._change(
                Phrase("Time is up"), outcomes={**self._reckoning.entries.outcomes, **unplayed}
            )

    def _expeditions(self) -> Work:
        players = Joined(without_die(self._reckoning))
        roll = main_button(_("Roll for the expeditions"), self._open(Expeditions), "roll")
        return Work(_("Expeditions"), _("A die is due for {players}.", players=players), [], roll)

    def _builds(self) -> Work:
        reckoning, items = self._reckoning, []
        for at, player in enumerate(builders(reckoning)):
            stock = _("{amount} RP", amount=reckoning.after.realms[player].resource_points)
            spent = reckoning.spent.get(player)
            detail = Joined([stock, _("{amount} spent", amount=spent) if spent else None], " · ")
            show = self._open(RealmBuilds, player)
            items.append(
                entry(f"builds-{at}", player, detail, show, icon="yes" if spent else "building")
            )
        dealings = Button(
            "dealings", _("Trades and adjustments"), self._open(Dealings), key="h", icon="alliance"
        )
        close = main_button(_("Close round {round}", round=self._number), self._open(Closing))
        if not self._number:
            advice = _("Tap each realm that spends its starting RP.")
            return Work(_("Opening purchases"), advice, items, close, [dealings])
        advice = _(
            "Income and loot are booked, and the bulletin shows them. Tap each realm that builds."
        )
        return Work(_("Time to build"), advice, items, close, [dealings])
