"""The first screens of a campaign with order sheets: the GM's, and a player's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.army_orders.realms import RealmForm, RealmList
from battle_assistant.presenters.army_orders.screen import OrdersScreen
from battle_assistant.presenters.army_orders.sheet import OrderSheet
from battle_assistant.presenters.army_orders.work import EncounterWork, SheetWork, WholeRound
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.private_messages import (
    PrivateMessages,
    private_button,
    still_to_get_theirs,
)
from battle_assistant.presenters.desk.rounds import RoundList, ask_for_first_round
from battle_assistant.presenters.parts import Button, Panels, Part, Strip, Text
from battle_assistant.presenters.patterns import as_main, entry
from battle_assistant.presenters.turn.hub import TurnHub
from battle_assistant.season.edits import with_next_round
from battle_assistant.systems.army_orders.season import reports
from battle_assistant.systems.army_orders.season.sheets import special_name
from battle_assistant.systems.army_orders.season.standing import realm_words
from battle_assistant.systems.army_orders.season.turns import TURNS, OrdersAnswer
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording


class OrdersHub(Hub, OrdersScreen):
    @property
    def has_secret(self) -> bool:
        """Whether the page lists encounters, which no player may see."""
        return bool((now := self.course.open_round) and now.entries.encounters)

    @property
    def _told_of(self) -> int:
        """The round that the private messages tell of."""
        return self.course.last_closed or 0

    def stage(self) -> tuple[Wording, Strip | None, Work]:
        if not self.chronicle.rounds:
            return _("Prepare the campaign"), None, self._preparation()
        if not (now := self.course.open_round):
            return self.round_name(self.chronicle.latest_round), None, self._between_rounds()
        phases, at = [*map(say, TURNS.phases.values())], TURNS.now_in(now)
        work = SheetWork(self, now).orders() if now.is_secret else EncounterWork(self, now).work()
        title = Joined([self.round_name(now.number), phases[at]], " · ")
        return title, Strip("phases", phases, at), work

    def notices(self) -> Iterator[Part]:
        yield from super().notices()
        now = self.course.open_round
        has_news = now and (now.is_secret or now.number > self.chronicle.first_round)
        if has_news and (due := still_to_get_theirs(self, self._told_of)):
            label = Plural(
                "{count} private message is to go out",
                "{count} private messages are to go out",
                len(due),
            )
            show = self.opener(PrivateMessages, self._told_of)
            yield entry("private-due", label, Joined(due), show, icon="locked")

    def places(self) -> Iterator[Button]:
        if self.chronicle.rounds:
            number = self.chronicle.latest_round
            yield self.link("realms", _("Realms"), "r", "player", RealmList, number)
            yield from private_button(self, self._told_of)
            yield self.link("round", _("This round"), "d", "list", WholeRound, number)
            yield self.link("rounds", _("All rounds"), "l", "rounds", RoundList)

    def _preparation(self) -> Work:
        muster = self.course.opening.muster
        items = [
            entry(f"realm-{at}", one, realm_words(muster, one), self.opener(RealmForm, 0, one))
            for at, one in enumerate(muster.armies)
        ]
        realms = self.link("realms", _("Realms"), "r", "player", RealmList, 0)
        if not items[1:]:
            advice = _("Name at least two players. The map stays with you, on paper or elsewhere.")
            return Work(_("Who plays?"), advice, items, as_main(realms))
        advice = _("Tap a realm for its armies and allies.")
        label = _("Start with another round")
        later = Button("later", label, self._begin_later, key="s", kind="minor")
        return Work(
            _("Armies and alliances"), advice, items, self.begin_button(), [realms], below=[later]
        )

    async def _begin_later(self) -> None:
        if number := await ask_for_first_round(self.app, 1):
            words = Phrase("Begin round {round}", round=number)
            await self.editing.change(with_next_round(self.chronicle, number), words)

    def _between_rounds(self) -> Work:
        number, begin = self.chronicle.latest_round, self.begin_button()
        if not self.course.is_over_after(number):
            return Work(_("After round {round}", round=number), "", [], begin)
        advice = _("The rules name no winner. Each player gets a last report.")
        send = as_main(next(private_button(self, number)))
        return Work(_("The last round is played"), advice, [], send, [self.one_more_button()])


class OwnSheet(TurnHub, OrdersScreen):
    """A player's first screen: his orders, his realm and his latest report."""

    @property
    def has_secret(self) -> bool:
        return True

    def realm_words(self) -> Wording:
        return ""

    def task(self) -> tuple[Wording, Button]:
        address = self.chronicle.latest_round, self.player
        edit = self.link("edit", _("Give orders"), "c", "attacker", OrderSheet, *address)
        return Phrase("Your orders are due"), edit

    def entries(self) -> Sequence[Wording]:
        """The armies of each order in one line."""
        if not isinstance(answer := self.turn.answer, OrdersAnswer):
            return []
        pack = self.course.rounds[-1].pack
        lines: dict[Wording, list[int]] = {}
        for one in answer.orders:
            basic = pack.orders.get(one.order or pack.default_order)
            name = say(special_name(one.special) if one.special else basic.name if basic else "?")
            lines.setdefault(name, []).extend(one.concerns)
        return [Joined([name, Joined(sorted(armies))], ": ") for name, armies in lines.items()]

    def arranged(self, now: Sequence[Part], places: Part) -> Sequence[Part]:
        private = self.message.private
        if not (private and isinstance(report := private.known, reports.RealmReport)):
            advice = _("Your GM's private message brings your armies and your report.")
            return [*now, Text("no-report", advice, "aside"), places]
        panels = [Notes(_("Your realm"), [*map(Line, reports.holdings_of(report))], icon="player")]
        if private.round != self.chronicle.latest_round:
            title = _("Your realm in round {round}", round=private.round)
            panels = [replace(panels[0], title=title)]
        if report.round is not None:
            lines = [Line(reports.story_of(one), reports.heading_of(one)) for one in report.learnt]
            nothing = [Line(_("None of your armies has met another."))]
            title = _("Report on round {round}", round=report.round)
            panels.insert(0, Notes(title, lines or nothing, icon="report"))
        return [*now, Panels("report", panels, False), places]
