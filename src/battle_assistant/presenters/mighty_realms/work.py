"""The GM's work in a round: phase by phase with the one next step, or the whole round at once."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.presenters.desk.by_phone import ByPhone
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.problems import go_to, problems_button
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.mighty_realms.builds import RealmBuilds
from battle_assistant.presenters.mighty_realms.closing import Closing
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.dice import Expeditions
from battle_assistant.presenters.mighty_realms.fronts import FrontScreen, front_words
from battle_assistant.presenters.mighty_realms.leaving import Leaving
from battle_assistant.presenters.mighty_realms.order_work import OrderWork
from battle_assistant.presenters.mighty_realms.outcomes import OutcomeEditor, outcome_words
from battle_assistant.presenters.mighty_realms.reactions import Reactions
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen, RoundScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Text
from battle_assistant.presenters.patterns import TILE_WIDTH, as_main, entry, main_button
from battle_assistant.season.battles import BattleId
from battle_assistant.season.edits import with_round
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.offers import builders
from battle_assistant.systems.mighty_realms.season.phases import (
    PHASES,
    Phase,
    phase_of,
    without_die,
)
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase


class RoundWork:
    """The work of one round. It names no order, so a page with it may be kept for a restart."""

    def __init__(self, screen: RealmsScreen, reckoning: RealmsReckoning) -> None:
        self._screen, self._reckoning, self._number = screen, reckoning, reckoning.number
        self._waiting = Waiting(screen, reckoning)
        self.by_phone = ByPhone(screen, self._waiting)

    def of(self, phase: Phase) -> Work:
        early = OrderWork(self._screen, self._reckoning)
        return {
            "orders": early.orders,
            "reactions": early.reactions,
            "battles": self._battles,
            "expeditions": self._expeditions,
            "builds": self._builds,
        }[phase]()

    def _open(self, screen: type, *address: str) -> Intent:
        return self._screen.opener(screen, self._number, *address)

    def dealings_button(self) -> Button:
        show = self._open(Dealings)
        return Button("dealings", _("Trades and adjustments"), show, key="h", icon="alliance")

    def _battle_items(self) -> Iterator[Button]:
        """Each battle, and each territory that has none or several."""
        reckoning = self._reckoning
        asked = {(one.spot.name, one.spot.position) for one in reckoning.questions}
        fronts = (one for one in reckoning.fronts if one.attacks)
        for at, front in enumerate(
            sorted(fronts, key=lambda one: not (one.battles or one.is_contested))
        ):
            for number, battle in enumerate(front.battles):
                is_asked = battle.outcome and (front.place, battle.position) in asked
                yield entry(
                    f"battle-{at}-{number}",
                    battle.id.title if front.is_contested else front.place,
                    outcome_words(reckoning, battle),
                    self._screen.opener(OutcomeEditor.of, battle.id),
                    icon="warning" if is_asked else "yes" if battle.outcome else "battle",
                )
            if front.is_contested or not front.battles or any(one.owner for one in front.entries):
                icon = "warning" if (front.place, None) in asked else "campaign"
                words = front_words(reckoning, front.place)
                show = self._open(FrontScreen, front.place)
                yield entry(f"front-{at}", front.place, words, show, icon=icon)

    def _battles(self) -> Work:
        reckoning, items = self._reckoning, [*self._battle_items()]
        missing = reckoning.awaited
        # Attackers who are to fight each other must be paired before the round goes out.
        urgent = (one for one in reckoning.questions if not missing or one.spot.position is None)
        if question := next(urgent, None):
            label = _("Decide on {place}", place=question.subject)
            decide = main_button(label, partial(go_to, self._screen, question))
            others = [self.by_phone.collect_button()] if missing else []
            return Work(_("A decision is yours"), question.fault.message, items, decide, others)
        end = partial(self._end_battles, missing)
        over = Button("deadline", _("Time is up"), end, key="z", icon="not-played")
        return self.by_phone.awaiting_results(items, over)

    async def _end_battles(self, missing: Sequence[BattleId]) -> None:
        titles = Joined((one.title for one in missing), "; ")
        detail = _("These battles count as not played: {places}.", places=titles)
        if await confirm(self._screen.app, _("Time is up"), [detail], _("Not played")):
            entries = self._reckoning.record(
                dict.fromkeys(missing, RealmsOutcome(ending="not-played"))
            )
            chronicle = with_round(self._screen.chronicle, entries)
            await self._screen.editing.change(chronicle, Phrase("Time is up"))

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
            told, icon = self._waiting.status_of(player) or (None, "yes" if spent else "building")
            show = self._open(RealmBuilds, player)
            detail = Joined([told, detail], " · ") if phase_of(reckoning) == "builds" else detail
            items.append(entry(f"builds-{at}", player, detail, show, icon=icon))
        close = Button(
            "finish", _("Close round {round}", round=self._number), self._open(Closing), key="a"
        )
        headline = _("Time to build")
        advice = _(
            "Income and loot are booked, and the bulletin shows them. Tap each realm that builds."
        )
        if not self._number:
            headline, advice = (
                _("Opening purchases"),
                _("Tap each realm that spends its starting RP."),
            )
        work = Work(headline, advice, items, as_main(close), [self.dealings_button()])
        return self.by_phone.work(
            work,
            close,
            headline,
            _("To enter a realm's builds yourself, tap it."),
            self.dealings_button(),
        )


class WholeRound(RoundScreen, kind="round"):
    has_secret = False

    def content(self) -> Page:
        work = RoundWork(self, self.reckoning)
        body: list[Part] = [
            *problems_button(self),
            Group("ways", [*self._ways(work)], "tiles", 22),
        ]
        phases: list[Phase] = ["orders", "battles", "builds"] if self.number else ["builds"]
        # While the orders are secret, battles and builds would give them away.
        for phase in phases[: 1 if self.reckoning.is_secret else None]:
            if items := work.of(phase).items:
                body.append(Text(f"{phase}-title", say(PHASES[phase]), "heading"))
                body.append(Group(f"{phase}-items", items, "tiles", TILE_WIDTH))
        return Page(_("Round {round}", round=self.number), body=body, bar=[self.done_button()])

    def _ways(self, work: RoundWork) -> Iterator[Button]:
        reckoning, number = self.reckoning, self.number

        if number and not reckoning.is_secret:
            yield self.link("reactions", _("Reactions"), "r", "defender", Reactions, number)
            yield from (work.by_phone.send_button(), work.by_phone.collect_button())
            yield self.link("expeditions", _("Expeditions"), "x", "dungeon", Expeditions, number)
        yield work.dealings_button()
        yield self.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)
        for at, one in enumerate(reckoning.entries.drop_outs):
            label = _("{player} drops out", player=one.player)
            show = self.opener(Leaving, number, one.player)
            yield Button(f"leaving-{at}", label, show, icon="end")
