"""A campaign without a season: one round's pairings, and the way to everything else."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.unsaid import left_out
from battle_assistant.exchange.outgoing import as_campaign, round_file
from battle_assistant.presenters.by_hand.pairing import PairingEditor
from battle_assistant.presenters.by_hand.players import PlayerList
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.message import battle_line
from battle_assistant.presenters.desk.options import CampaignOptions
from battle_assistant.presenters.desk.places import reopen_desk
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Strip, Text
from battle_assistant.presenters.patterns import digit_key
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.battles import Pairing
from battle_assistant.season.by_hand import players_in, with_following_round
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

_PLAYERS, _PAIRINGS, _SENDING, _RESULTS = range(4)


def _idle(campaign: CampaignFile) -> list[str]:
    busy = {name for one in campaign.pairings for name in players_in(one.stated)}
    return [one.name for one in campaign.players.values() if one.name not in busy]


class Hub(Presenter[None]):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self._editing = editing
        # None follows the latest.
        self._chosen: int | None = None
        self._read: tuple[Chronicle, int, CampaignFile | None, Wording] | None = None

    def bookmark(self) -> Bookmark:
        return self._editing.bookmark()

    def reopen(self, bookmark: Bookmark) -> None:
        if bookmark.kind == "desk-players":
            self._players()
        reopen_desk(self._editing, bookmark)

    @property
    def _number(self) -> int:
        numbers = [one.round for one in self._editing.chronicle.rounds]
        return self._chosen if self._chosen in numbers else numbers[-1]

    def _round(self) -> tuple[CampaignFile | None, Wording]:
        """Without a campaign, there are no players or there is this fault."""
        chronicle, number = self._editing.chronicle, self._number
        if not (self._read and self._read[0] is chronicle and self._read[1] == number):
            content = round_file(chronicle, number)
            try:
                self._read = chronicle, number, as_campaign(content), ""
            except Refusal as refusal:
                self._read = chronicle, number, None, refusal.reason if content["players"] else ""
        return self._read[2:]

    def _stage(self, campaign: CampaignFile | None) -> int:
        if campaign is None or len(campaign.players) < 2:
            return _PLAYERS
        entries = self._editing.chronicle.round(self._number)
        is_out = self._editing.chronicle.is_closed(self._number) or entries.paper_results
        if campaign.pairings and (is_out or self._editing.was_sent(self._number)):
            return _RESULTS
        return _PAIRINGS if len(_idle(campaign)) > 1 else _SENDING

    def page(self) -> Page:
        (campaign, fault), chronicle = self._round(), self._editing.chronicle
        stage = self._stage(campaign)
        steps = [_("Players"), _("Pairings"), _("Send"), _("Results")]
        ahead: list[tuple[str, Intent]] = [
            (_("Add players"), self._players),
            (_("Add a pairing"), partial(self._pair, None)),
            (_("Send the round"), self._send),
            (_("Collect results"), self._collect),
        ]
        label, intent = ahead[stage]
        body: list[Part] = [Text("fault", say(fault), icon="warning")] if fault else []
        return Page(
            say(chronicle.name),
            subtitle=_("Round {round}", round=self._number),
            tools=[self._editing.undo_button(), self.back()],
            head=[Strip("steps", steps, stage)],
            body=[*body, *self._pairings(campaign, stage), *self._ways(stage)],
            bar=[Button("next", label, intent, key="n", kind="main", arrow="on")],
            view=str(self._number),
        )

    def _pairings(self, campaign: CampaignFile | None, stage: int) -> Iterator[Part]:
        if campaign is None or stage == _PLAYERS:
            yield Text("advice", _("Who takes part? A campaign needs two players."), "question")
            return
        yield Text("pairings-heading", _("Who fights whom?"), "heading")
        buttons = [self._pairing(campaign, *one) for one in enumerate(campaign.pairings)]
        add = partial(self._pair, None)
        buttons.append(Button("pair", _("Add a pairing"), add, key="a", kind="option", icon="more"))
        yield Group("pairings", buttons, "tiles", 37)
        if idle := Joined(_idle(campaign)):
            yield Text("idle", _("Without a battle: {players}", players=idle), "aside")

    def _pairing(self, campaign: CampaignFile, position: int, pairing: Pairing) -> Button:
        gaps = left_out(campaign, campaign.setup_for(pairing.stated))
        return Button(
            f"pairing-{position + 1}",
            say(battle_line(pairing)),
            partial(self._pair, position),
            key=digit_key(position + 1),
            kind="option",
            detail=_("The players add the rest") if gaps else _("Ready to play"),
            icon="battle",
        )

    def _ways(self, stage: int) -> Iterator[Part]:
        chronicle, can_play = self._editing.chronicle, stage > _PLAYERS
        playing = sum(one.plays_in(self._number) for one in chronicle.players)
        players = say(Plural("{count} player", "{count} players", playing))
        following = _("Start round {round}", round=chronicle.latest_round + 1)
        ways: list[tuple[str, str, Intent, str, str, bool]] = [
            ("players", players, self._players, "p", "player", True),
            ("send", _("Send the round"), self._send, "s", "share", can_play),
            ("results", _("Collect results"), self._collect, "r", "received", can_play),
            ("following", following, self._follow, "f", "next", can_play),
            ("rounds", _("Other rounds"), self._switch, "e", "log", len(chronicle.rounds) > 1),
            ("options", _("Rulings and options"), self._options, "o", "settings", True),
        ]
        buttons = [
            Button(name, label, intent, key=key, icon=icon)
            for name, label, intent, key, icon, applies in ways
            if applies
        ]
        yield Text("ways-heading", _("Campaign"), "heading")
        yield Group("ways", buttons, "tiles", 25)

    def _players(self) -> None:
        self.app.open(PlayerList(self._editing))

    def _pair(self, position: int | None) -> None:
        if campaign := self._round()[0]:
            self.app.open(PairingEditor(self._editing, campaign, position))

    def _send(self) -> None:
        self.app.open(SendRound(self._editing, self._number))

    def _collect(self) -> None:
        self.app.open(CollectResults(self._editing, self._number))

    def _options(self) -> None:
        self.app.open(CampaignOptions(self._editing))

    async def _switch(self) -> None:
        numbers = [one.round for one in reversed(self._editing.chronicle.rounds)]
        options = [Option(str(one), Phrase("Round {round}", round=one)) for one in numbers]
        choice = Choice("round", Phrase("Other rounds"), options)
        if chosen := await self.app.ask(ChoicePicker(self.app, choice, str(self._number))):
            self._chosen = int(chosen)

    async def _follow(self) -> None:
        shown, number = self._number, self._editing.chronicle.latest_round + 1
        options = [
            Option("empty", Phrase("With new pairings"), icon="more"),
            Option("same", Phrase("With the pairings of round {round}", round=shown), icon="copy"),
        ]
        kept = Phrase("Players, rulings and house tables stay. Late results can still be added.")
        choice = Choice("start", Phrase("Start round {round}", round=number), options, help=kept)
        if way := await self.app.ask(ChoicePicker(self.app, choice)):
            chronicle = self._editing.chronicle
            pairings = chronicle.round(shown).pairings if way == "same" else ()
            words = Phrase("Round {round} started", round=number)
            self._editing.change(with_following_round(chronicle, pairings), words)
            self._chosen = None
