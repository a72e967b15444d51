"""The GM's work before the battles: getting the orders, revealing them, and the reactions."""

from battle_assistant.presenters.desk.collecting_orders import CollectingOrders
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.mighty_realms.orders import RealmOrders
from battle_assistant.presenters.mighty_realms.reactions import Reactions, end_reactions
from battle_assistant.presenters.mighty_realms.screen import RealmsScreen
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.text.language import _
from battle_assistant.wording import Plural, Wording


class OrderWork(CollectingOrders):
    editor = RealmOrders
    _screen: RealmsScreen
    _reckoning: RealmsReckoning

    @property
    def players(self) -> list[str]:
        return [one.player for one in self._reckoning.before.in_play]

    def if_without_orders(self, players: Wording) -> Wording:
        return _("These realms field no army: {players}.", players=players)

    async def revealed(self) -> None:
        screen = self._screen
        then = Waiting(screen, screen.course.round(self._number))
        if not then.is_by_phone:
            await self._react()
        elif then.asked:
            screen.app.open(SendRound(screen.editing, self._number))

    async def _react(self) -> None:
        screen = self._screen
        if await screen.app.ask(Reactions(screen.editing, self._number)):
            self._send_the_battles()

    async def _end_reactions(self) -> None:
        if await end_reactions(self._screen, self._reckoning):
            self._send_the_battles()

    def _send_the_battles(self) -> None:
        screen, reckoning = self._screen, self._screen.course.round(self._number)
        if reckoning.battles and not reckoning.questions:
            screen.app.open(SendRound(screen.editing, self._number))

    def reactions(self) -> Work:
        headline = Plural(
            "{count} attack is revealed",
            "{count} attacks are revealed",
            len(self._reckoning.attacks),
        )
        waiting, items = self._waiting, []
        finish = Button("finish", _("End the reactions"), self._end_reactions, key="a")
        if waiting.is_by_phone and not waiting.asked:
            advice = _("Nobody has an army that could react.")
            return Work(headline, advice, [], as_main(finish), [self.by_phone.paste_button()])
        for at, player in enumerate(waiting.asked if waiting.is_by_phone else ()):
            typed = (_("Not yet"), "player") if player in waiting.missing else (_("Entered"), "yes")
            detail, icon = waiting.status_of(player) or typed
            items.append(entry(f"reaction-{at}", player, detail, self._react, icon=icon))
        advice = _("Tell the players, and enter where each of them defends or supports.")
        work = Work(headline, advice, items, main_button(_("Defences and support"), self._react))
        return self.by_phone.work(
            work, finish, headline, _("To enter a realm's reaction yourself, tap it.")
        )
