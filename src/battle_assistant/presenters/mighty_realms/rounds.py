"""Every round, open or closed, with all its entries. A correction flows into the later ones."""

from collections.abc import Iterator

from battle_assistant.battle.questions import Number
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.dice import Expeditions
from battle_assistant.presenters.mighty_realms.leaving import Leaving
from battle_assistant.presenters.mighty_realms.problems import Problems, problems_button
from battle_assistant.presenters.mighty_realms.reactions import Reactions
from battle_assistant.presenters.mighty_realms.screen import (
    TILE_WIDTH,
    RoundScreen,
    SeasonScreen,
    entry,
    numbered,
)
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen
from battle_assistant.presenters.mighty_realms.work import RoundWork
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.season.chronicle import MOST_ROUNDS
from battle_assistant.season.edits import changed
from battle_assistant.systems.mighty_realms.season.phases import PHASES, Phase
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase


class RoundList(SeasonScreen, kind="rounds"):
    def content(self) -> Page:
        faulty = {one.spot.round for one in self.course.problems}
        buttons = [
            entry(
                f"round-{one.number}",
                _("Round {round}", round=one.number),
                _("Does not fit")
                if one.number in faulty
                else _("Closed")
                if one.is_closed
                else _("Under way"),
                self.opener(WholeRound, one.number),
                icon="warning" if one.number in faulty else "yes" if one.is_closed else "next",
            )
            for one in reversed(self.course.rounds)
        ]
        last = Number(
            "last", Phrase("Last round"), help=Phrase("With 0, the end is open."), high=MOST_ROUNDS
        )
        body: list[Part] = [
            Text("advice", _("Correct any round. The later ones are worked out again."), "aside"),
            numbered("rounds", buttons, TILE_WIDTH),
            control(self.app, last, self.chronicle.last_round or 0, self._set_last),
        ]
        listed = Button(
            "problems", _("Problems and exceptions"), self.opener(Problems), key="p", icon="ruling"
        )
        return Page(_("All rounds"), body=body, bar=[listed, self.done_button()])

    def _set_last(self, number: int) -> None:
        latest = self.chronicle.latest_round
        if 0 < number < latest:
            # A step leads from an open end to the round under way, and back.
            number = 0 if self.chronicle.last_round else latest
        self.editing.change(
            changed(self.chronicle, last_round=number or None), Phrase("Last round")
        )


class WholeRound(RoundScreen, kind="round"):
    @property
    def has_secret(self) -> bool:
        return False

    def content(self) -> Page:
        body: list[Part] = [
            *problems_button(self),
            Group("ways", [*self._ways()], "tiles", 22),
        ]
        phases: list[Phase] = ["orders", "battles", "builds"] if self.number else ["builds"]
        # While the orders are secret, battles and builds would give them away.
        for phase in phases[: 1 if self.reckoning.is_secret else None]:
            if items := RoundWork(self, self.reckoning).of(phase).items:
                body.append(Text(f"{phase}-title", say(PHASES[phase]), "heading"))
                body.append(Group(f"{phase}-items", items, "tiles", TILE_WIDTH))
        return Page(_("Round {round}", round=self.number), body=body, bar=[self.done_button()])

    def _ways(self) -> Iterator[Button]:
        reckoning, number = self.reckoning, self.number

        def way(name: str, label: str, screen: type, key: str, icon: str) -> Button:
            return Button(name, label, self.opener(screen, number), key=key, icon=icon)

        if number and not reckoning.is_secret:
            yield way("reactions", _("Reactions"), Reactions, "r", "defender")
            yield way("send", _("Send the round"), SendRound, "v", "share")
            yield way("collect", _("Collect results"), CollectResults, "e", "received")
            yield way("expeditions", _("Expeditions"), Expeditions, "x", "dungeon")
        yield way("dealings", _("Trades and adjustments"), Dealings, "h", "alliance")
        yield way("bulletin", _("Bulletin"), BulletinScreen, "b", "briefing")
        for at, one in enumerate(reckoning.entries.drop_outs):
            label = _("{player} drops out", player=one.player)
            yield Button(
                f"leaving-{at}", label, self.opener(Leaving, number, one.player), icon="end"
            )
