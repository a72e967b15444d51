"""The GM's work in a round: phase by phase with the one next step, or the whole round at once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.presenters.desk.bulletins import passage_cards
from battle_assistant.presenters.desk.collecting_orders import CollectingOrders
from battle_assistant.presenters.desk.hub import Work, close_round
from battle_assistant.presenters.desk.picks import Pick, pick
from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.heider.aftermath import BattleForm, Looting, WayBack
from battle_assistant.presenters.heider.bulletins import BulletinScreen, passages_of
from battle_assistant.presenters.heider.planning import Planning, order_title
from battle_assistant.presenters.heider.screen import HeiderScreen, RoundScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip
from battle_assistant.presenters.patterns import entry, main_button, under_heading
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.edits import changed_round
from battle_assistant.systems.heider.season.battles import Crowd
from battle_assistant.systems.heider.season.decisions import Battle
from battle_assistant.systems.heider.season.pairings import scenario_on
from battle_assistant.systems.heider.season.reckoning import HeiderReckoning
from battle_assistant.systems.heider.season.standing import verdict
from battle_assistant.systems.heider.season.turns import PHASES, asked, phase_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Wording, battle_title


def phase_strip(reckoning: HeiderReckoning) -> Strip:
    """The rules' five phases. Supply and execution need nobody's entry."""
    planning, *later = map(say, PHASES.values())
    labels = [_("Supply"), planning, _("Execution"), *later]
    return Strip("phases", labels, labels.index(say(PHASES[phase_of(reckoning)])))


class RoundWork(CollectingOrders):
    """The work of one round. It names no secret order, so its page may be kept for a restart."""

    editor = Planning
    _screen: HeiderScreen
    _reckoning: HeiderReckoning

    @property
    def players(self) -> list[str]:
        reckoning = self._reckoning
        return asked(reckoning) if reckoning.is_secret else reckoning.supplied.players

    def if_without_orders(self, players: Wording) -> Wording:
        return _("These armies stay where they are: {players}.", players=players)

    async def revealed(self) -> None:
        screen, reckoning = self._screen, self._screen.course.round(self._number)
        if reckoning.awaited and not reckoning.questions:
            screen.app.open(SendRound(screen.editing, self._number))

    def now(self) -> Work:
        reckoning = self._reckoning
        if reckoning.is_secret:
            return self.orders()
        items = [*self.battle_items(), *self.aftermath_items(with_forced=False)]
        if reckoning.questions:
            due = next(one for one in items if one.needs_attention)
            question, others = reckoning.questions[0].fault.message, [o for o in items if o != due]
            return Work(
                due.label, question, others, main_button(_("Enter it"), due.intent, due.icon)
            )
        if reckoning.awaited:
            return self.by_phone.awaiting_results(items)
        close = partial(self._close, self._screen.chronicle)
        world = reckoning.after
        return Work(
            verdict(reckoning.rules, world) if world.is_over else _("The round is played"),
            "",
            items,
            main_button(_("Close round {round}", round=self._number), close),
            below=[passage_cards(passages_of(reckoning))],
        )

    def battle_items(self) -> Iterator[Button]:
        reckoning, screen = self._reckoning, self._screen
        for at, crowd in enumerate(reckoning.fighting.crowds):
            label = _("Who fights first on {square}?", square="/".join(crowd.squares))
            choose = partial(self._choose_pair, label, crowd)
            yield entry(f"crowd-{at}", label, "", choose, icon="warning", needs_attention=True)
        for at, one in enumerate(reckoning.fighting.battles):
            scenarios = (scenario_on(reckoning.rules, reckoning.supplied, o) for o in one.squares)
            detail = one.outcome.told(one.id) if one.outcome else Joined(scenarios, " / ")
            show, icon = screen.opener(BattleForm.of, one.id), "yes" if one.outcome else "battle"
            yield entry(f"battle-{at}", one.id.title, detail, show, icon=icon)

    def aftermath_items(self, *, with_forced: bool = True) -> Iterator[Button]:
        reckoning, opener = self._reckoning, self._screen.opener
        for at, one in enumerate(
            o for o in reckoning.retreats if with_forced or len(o.choices) != 1
        ):
            label = _("{player}'s way back", player=one.player)
            show = opener(WayBack, self._number, one.player)
            yield entry(
                f"way-{at}",
                label,
                one.to or "",
                show,
                icon="falls-back",
                needs_attention=not one.to,
            )
        unrolled = {one.spot.name for one in reckoning.missing}
        for at, (player, roll) in enumerate(reckoning.loot_rolls.items()):
            show = opener(Looting, self._number, player)
            yield entry(
                f"loot-{at}", roll.label, "", show, icon="roll", needs_attention=player in unrolled
            )

    def order_items(self) -> Sequence[Button]:
        """A button for each player's order. Once revealed, each legal one is spelt out."""
        reckoning, items = self._reckoning, self.orders().items
        legal = {} if reckoning.is_secret else reckoning.orders
        return [
            replace(item, detail=say(order_title(legal[player], reckoning.supplied.armies[player])))
            if player in legal
            else item
            for player, item in zip(self.players, items, strict=True)
        ]

    async def _choose_pair(self, label: str, crowd: Crowd) -> None:
        screen = self._screen
        picks = [
            Pick(str(at), battle_title(*one), icon="battle") for at, one in enumerate(crowd.pairs)
        ]
        if chosen := await pick(screen.app, label, picks):
            pair = crowd.pairs[int(chosen)]
            battles = [*self._reckoning.entries.battles, Battle(players=pair)]
            chronicle = changed_round(screen.chronicle, self._number, battles=battles)
            await screen.editing.change(chronicle, battle_title(*pair))

    async def _close(self, chronicle: AnyChronicle) -> None:
        screen = self._screen
        faults = [one.message for one in self._reckoning.listed if one.is_problem]
        advice = _("It has no effect until you mend or allow it.")
        is_closed = await close_round(screen, chronicle, [*faults, advice] if faults else [])
        if is_closed and screen.course.is_over_after(self._number):
            screen.app.open(BulletinScreen(screen.editing, self._number))


class WholeRound(RoundScreen, kind="heider-round"):
    has_secret = False

    def content(self) -> Page:
        work, number = RoundWork(self, self.reckoning), self.number
        ways = [self.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)]
        lists = [(PHASES["orders"], work.order_items())]
        # While the orders are secret, the battles would give them away.
        if not self.reckoning.is_secret:
            ways += [work.by_phone.send_button(), work.by_phone.collect_button()]
            lists.append((PHASES["battles"], [*work.battle_items()]))
            lists.append((PHASES["aftermath"], [*work.aftermath_items()]))
        body: list[Part] = [*problems_button(self), Group("ways", ways, "tiles", 22)]
        for at, (title, items) in enumerate(lists):
            body += under_heading(say(title), f"phase-{at}", items)
        return Page(_("Round {round}", round=number), body=body, bar=[self.done_button()])
