"""One round of a season, open or closed, with the way to all its entries."""

from collections.abc import Iterator

from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.dice import Expeditions
from battle_assistant.presenters.mighty_realms.leaving import Leaving
from battle_assistant.presenters.mighty_realms.reactions import Reactions
from battle_assistant.presenters.mighty_realms.screen import RoundScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen
from battle_assistant.presenters.mighty_realms.work import RoundWork
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import TILE_WIDTH
from battle_assistant.systems.mighty_realms.season.phases import PHASES, Phase
from battle_assistant.text.language import _, say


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

        if number and not reckoning.is_secret:
            yield self.link("reactions", _("Reactions"), "r", "defender", Reactions, number)
            yield self.link("send", _("Send the round"), "v", "share", SendRound, number)
            yield self.link(
                "collect", _("Collect results"), "e", "received", CollectResults, number
            )
            yield self.link("expeditions", _("Expeditions"), "x", "dungeon", Expeditions, number)
        yield self.link("dealings", _("Trades and adjustments"), "h", "alliance", Dealings, number)
        yield self.link("bulletin", _("Bulletin"), "b", "briefing", BulletinScreen, number)
        for at, one in enumerate(reckoning.entries.drop_outs):
            label = _("{player} drops out", player=one.player)
            yield Button(
                f"leaving-{at}", label, self.opener(Leaving, number, one.player), icon="end"
            )
