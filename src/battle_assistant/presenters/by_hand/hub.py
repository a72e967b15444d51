"""A round of pairings by hand, the way to the next one, and the standings."""

from collections.abc import Iterator

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.presenters.by_hand.pairing import PairingEditor
from battle_assistant.presenters.by_hand.players import PlayerList
from battle_assistant.presenters.by_hand.standings import Standings
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.rounds import RoundList
from battle_assistant.presenters.desk.screen import (
    DeskRoundScreen,
    DeskScreen,
    entry,
    main_button,
    numbered,
)
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.by_hand.edits import with_following_round
from battle_assistant.season.by_hand.next_round import paired_by_standing
from battle_assistant.season.by_hand.reckoning import PairedReckoning
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_STAGES = (Phrase("Players"), Phrase("Pairings"), Phrase("Send"), Phrase("Results"))
_PLAYERS, _PAIRINGS, _SENDING, _RESULTS = range(len(_STAGES))


def _pairings(screen: DeskScreen, reckoning: PairedReckoning) -> list[Button]:
    campaign, buttons = OutgoingRound(screen.chronicle, reckoning).file, []
    for at, (pairing, battle) in enumerate(
        zip(campaign.pairings, reckoning.battles, strict=False), 1
    ):
        gaps = left_out(campaign, campaign.setup_for(pairing.stated))
        detail: Wording = _("The players add the rest") if gaps else _("Ready to play")
        detail, icon = (
            (battle.outcome.told(battle.id), "yes") if battle.outcome else (detail, "battle")
        )
        edit = screen.opener(PairingEditor, campaign, pairing)
        buttons.append(entry(f"pairing-{at}", pairing.title_with_allies, detail, edit, icon=icon))
    add = screen.opener(PairingEditor, campaign, None)
    return [*buttons, entry("pair", _("Add a pairing"), "", add, key="a", icon="more")]


def _ways(screen: DeskScreen, number: int) -> list[Button]:
    send, collect = screen.opener(SendRound, number), screen.opener(CollectResults, number)
    return [
        Button("send", _("Send the round"), send, key="s", icon="share"),
        Button("results", _("Collect results"), collect, key="r", icon="received"),
    ]


class PairingsHub(Hub):
    @property
    def _latest(self) -> PairedReckoning:
        latest: PairedReckoning = self.course.rounds[-1]
        return latest

    def stage(self) -> tuple[Wording, Strip, Work]:
        at, work = self._work(self._latest)
        title = Joined([self.round_name(self._latest.number), _STAGES[at]], " · ")
        return title, Strip("steps", [*map(say, _STAGES)], at), work

    def _work(self, latest: PairedReckoning) -> tuple[int, Work]:
        if len(latest.players) < 2:
            add = main_button(_("Add players"), self.opener(PlayerList))
            return _PLAYERS, Work(_("Who takes part? A campaign needs two players."), "", [], add)
        items, (send, collect) = _pairings(self, latest), _ways(self, latest.number)
        busy = {name for one in latest.entries.pairings for name in one.players}
        idle = [name for name in latest.players if name not in busy]
        advice = _("Without a battle: {players}", players=Joined(idle)) if idle else ""
        awaited = sum(one.is_awaited for one in latest.battles)
        is_out = self.editing.was_sent(latest.number) or awaited < len(latest.battles)
        if awaited and self.editing.has_changed_since_sent(latest.number):
            again = main_button(send.label, send.intent)
            return _SENDING, Work(
                _("The round has changed since it went out"), advice, items, again
            )
        if awaited and is_out:
            headline = Plural("{count} result is missing", "{count} results are missing", awaited)
            return _RESULTS, Work(
                headline, advice, items, main_button(collect.label, collect.intent)
            )
        if latest.battles and is_out:
            return _RESULTS, Work(_("All results are in"), advice, items, self._onwards(latest))
        at, step = (_PAIRINGS, items[-1]) if len(idle) > 1 else (_SENDING, send)
        return at, Work(_("Who fights whom?"), advice, items, main_button(step.label, step.intent))

    def _onwards(self, latest: PairedReckoning) -> Button:
        if self.course.is_over_after(latest.number):
            return main_button(_("Final ranking"), self.opener(Standings), "won")
        return main_button(_("Start round {round}", round=latest.number + 1), self._follow)

    def places(self) -> Iterator[Button]:
        latest = self._latest
        players = Plural("{count} player", "{count} players", len(latest.players))
        yield Button("players", say(players), self.opener(PlayerList), key="e", icon="player")
        if len(latest.players) > 1:
            yield from _ways(self, latest.number)
            following = _("Start round {round}", round=latest.number + 1)
            yield Button("following", following, self._follow, key="f", icon="next")
            yield Button("standings", _("Ranking"), self.opener(Standings), key="t", icon="chart")
        yield Button("rounds", _("All rounds"), self.opener(RoundList), key="l", icon="rounds")

    async def _follow(self) -> None:
        latest = self._latest
        number, awaited = latest.number + 1, sum(one.is_awaited for one in latest.battles)
        missing = Plural("{count} result is missing", "{count} results are missing", awaited)
        fairly = Joined([Phrase("Without rematches"), missing if awaited else None], " · ")
        options = [
            Option("empty", Phrase("With new pairings"), icon="more"),
            Option(
                "same",
                Phrase("With the pairings of round {round}", round=latest.number),
                icon="copy",
            ),
            Option("standing", Phrase("Paired by standing"), fairly, icon="chart"),
        ]
        kept = Phrase("Players, rulings and house tables stay. Late results can still be added.")
        choice = Choice("start", Phrase("Start round {round}", round=number), options, help=kept)
        if way := await self.app.ask(ChoicePicker(self.app, choice)):
            same = latest.entries.pairings if way == "same" else ()
            pairings = paired_by_standing(self.course) if way == "standing" else same
            chronicle = with_following_round(self.editing.chronicle, pairings)
            await self.editing.change(chronicle, Phrase("Round {round} started", round=number))


class WholeRound(DeskRoundScreen, kind="pairings"):
    def content(self) -> Page:
        body: list[Part] = [
            *problems_button(self),
            Group("ways", _ways(self, self.number), "tiles", 22),
            numbered("pairings", _pairings(self, self.course.round(self.number))),
        ]
        return Page(_("Round {round}", round=self.number), body=body, bar=[self.done_button()])
