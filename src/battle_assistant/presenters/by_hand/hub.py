"""A round of pairings by hand, the way to the next one, and the standings."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.round_report.tables import standings_table
from battle_assistant.presenters.by_hand.pairing import PairingEditor
from battle_assistant.presenters.by_hand.players import PlayerList
from battle_assistant.presenters.desk.hub import Hub, Work, awaiting, results_missing
from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.rounds import RoundList
from battle_assistant.presenters.desk.screen import DeskRoundScreen, DeskScreen
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.parts import Button, Group, Page, Part, Strip
from battle_assistant.presenters.patterns import entry, main_button, numbered
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.by_hand.edits import with_following_round
from battle_assistant.season.by_hand.next_round import paired_by_standing
from battle_assistant.season.by_hand.reckoning import PairedReckoning
from battle_assistant.season.by_hand.standings import placed
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_STAGES = (Phrase("Players"), Phrase("Pairings"), Phrase("Send"), Phrase("Results"))
_PLAYERS, _PAIRINGS, _SENDING, _RESULTS = range(len(_STAGES))


def _pairings(screen: DeskScreen, reckoning: PairedReckoning) -> list[Button]:
    campaign, buttons = OutgoingRound(screen.chronicle, reckoning).file, []
    for at, (pairing, battle) in enumerate(
        zip(campaign.pairings, reckoning.battles, strict=False), 1
    ):
        if battle.outcome:
            detail, icon = battle.outcome.told(battle.id), "yes"
        elif left_out(campaign, campaign.setup_for(pairing.stated)):
            detail, icon = _("The players add the rest"), "battle"
        else:
            detail, icon = _("Ready to play"), "battle"
        edit = screen.opener(PairingEditor, campaign, pairing)
        buttons.append(entry(f"pairing-{at}", pairing.title_with_allies, detail, edit, icon=icon))
    add = screen.opener(PairingEditor, campaign, None)
    return [*buttons, entry("pair", _("Add a pairing"), "", add, key="a", icon="more")]


def _ways(screen: DeskScreen, number: int) -> list[Button]:
    return [
        screen.link("send", _("Send the round"), "s", "share", SendRound, number),
        screen.link("results", _("Collect results"), "r", "received", CollectResults, number),
    ]


def _following(screen: DeskScreen, shown: int) -> Button:
    """Starts the next round, which may repeat the pairings of the one that is `shown`."""
    label = _("Start round {round}", round=screen.chronicle.latest_round + 1)
    return Button("following", label, partial(_follow, screen, shown), key="f", icon="next")


async def _follow(screen: DeskScreen, shown: int) -> None:
    latest = screen.course.rounds[-1]
    number = latest.number + 1
    missing = results_missing(len(latest.awaited)) if latest.awaited else None
    fairly = Joined([Phrase("Without rematches"), missing], " · ")
    options = [
        Option("empty", Phrase("With new pairings"), icon="more"),
        Option("same", Phrase("With the pairings of round {round}", round=shown), icon="copy"),
        Option("standing", Phrase("Paired by standing"), fairly, icon="chart"),
    ]
    kept = Phrase("Players, rulings and house tables stay. Late results can still be added.")
    choice = Choice("start", Phrase("Start round {round}", round=number), options, help=kept)
    if way := await screen.app.ask(ChoicePicker(screen.app, choice)):
        same = screen.chronicle.round(shown).pairings if way == "same" else ()
        pairings = paired_by_standing(screen.course) if way == "standing" else same
        chronicle = with_following_round(screen.editing.chronicle, pairings)
        await screen.editing.change(chronicle, Phrase("Round {round} started", round=number))


class PairingsHub(Hub):
    def stage(self) -> tuple[Wording, Strip, Work]:
        latest: PairedReckoning = self.course.rounds[-1]
        at, work = self._work(latest)
        title = Joined([self.round_name(latest.number), _STAGES[at]], " · ")
        return title, Strip("steps", [*map(say, _STAGES)], at), work

    def _work(self, latest: PairedReckoning) -> tuple[int, Work]:
        if len(latest.players) < 2:
            add = main_button(_("Add players"), self.opener(PlayerList))
            return _PLAYERS, Work(_("Who takes part? A campaign needs two players."), "", [], add)
        items, (send, collect) = _pairings(self, latest), _ways(self, latest.number)
        busy = {name for one in latest.entries.pairings for name in one.players}
        idle = [name for name in latest.players if name not in busy]
        advice = _("Without a battle: {players}", players=Joined(idle)) if idle else ""
        headline, is_out = awaiting(self.editing, latest)
        if latest.awaited and (is_out or self.editing.was_sent(latest.number)):
            at, step = (_RESULTS, collect) if is_out else (_SENDING, send)
            return at, Work(headline, advice, items, main_button(step.label, step.intent))
        if latest.battles and not latest.awaited:
            return _RESULTS, Work(_("All results are in"), advice, items, self._onwards(latest))
        at, step = (_PAIRINGS, items[-1]) if len(idle) > 1 else (_SENDING, send)
        return at, Work(_("Who fights whom?"), advice, items, main_button(step.label, step.intent))

    def _onwards(self, latest: PairedReckoning) -> Button:
        if self.course.is_over_after(latest.number):
            return main_button(_("Final ranking"), self.opener(Standings), "won")
        following = _following(self, latest.number)
        return main_button(following.label, following.intent)

    def places(self) -> Iterator[Button]:
        latest: PairedReckoning = self.course.rounds[-1]
        players = Plural("{count} player", "{count} players", len(latest.players))
        yield self.link("players", say(players), "e", "player", PlayerList)
        if len(latest.players) > 1:
            yield from _ways(self, latest.number)
            yield _following(self, latest.number)
            yield self.link("standings", _("Ranking"), "t", "chart", Standings)
        yield self.link("rounds", _("All rounds"), "l", "rounds", RoundList)


class WholeRound(DeskRoundScreen, kind="pairings"):
    def content(self) -> Page:
        body: list[Part] = [
            *problems_button(self),
            Group("ways", [*_ways(self, self.number), _following(self, self.number)], "tiles", 22),
            numbered("pairings", _pairings(self, self.course.round(self.number))),
        ]
        return Page(_("Round {round}", round=self.number), body=body, bar=[self.done_button()])


class Standings(DeskScreen, kind="tallies"):
    def content(self) -> Page:
        latest = self.course.rounds[-1]
        title = _("Standings after round {round}", round=latest.number)
        if not latest.battles or latest.awaited:
            title = _("Round {round} so far", round=latest.number)
        elif self.course.is_over_after(latest.number):
            title = _("Final ranking")
        named = [
            (f"{place}.\N{NO-BREAK SPACE}{one.player}", one) for place, one in placed(latest.after)
        ]
        table = standings_table(title, named, any(one.resource_points for one in latest.after))
        name = say(self.chronicle.name)
        text = partial("\n".join, [f"{name} · {title}", *table.told])
        copy = copy_button(self.app, _("Copy the chat text"), name, text)
        return Page(_("Ranking"), body=[table], bar=[copy, self.done_button()])
