"""A GM's message on its way into a player's device, and saying once who he is."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from battle_assistant.exchange.chat.round_codes import sent_in
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.messages import campaign_document, campaign_text
from battle_assistant.exchange.turn_messages import TurnMessage, message_in
from battle_assistant.files.plain_text import text_in
from battle_assistant.presenters.across_the_table import scan_button
from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.kept_round import open_round
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import (
    TILE_WIDTH,
    entry,
    numbered,
    open_button,
    paste_button,
)
from battle_assistant.presenters.turn.editing import TurnEditing
from battle_assistant.session.kept_campaign import keep_campaign
from battle_assistant.session.open_turn import OpenTurn
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal, Wording

# A campaign file with a fault should be told its line, and any other chat should not.
_LIKE_A_FILE = re.compile(r"\b(name|players|pairings|system)\W?\s*:", re.IGNORECASE)


class Messages:
    """The ways in which a message comes. It may be of any campaign, or a campaign file.

    `keep` takes the text of such a file and its name. Without it, the file's round is opened.
    """

    def __init__(self, app: Navigator, keep: Callable[[str, str], None] | None = None) -> None:
        self._app, self._keep = app, keep

    def paste_button(self) -> Button:
        return replace(paste_button(self.paste), label=_("Paste a message"))

    def scan_button(self) -> Iterator[Button]:
        return scan_button(self._app, partial(self.take, name=_("The QR code")))

    def ways(self) -> list[Button]:
        return [self.paste_button(), *self.scan_button(), open_button(self.open)]

    async def paste(self) -> None:
        name = _("Pasted text")
        check = partial(_refuse_unreadable, name=name)
        if text := await take_paste(self._app, _("Paste your GM's message"), check):
            await self.take(text, name)

    async def open(self) -> None:
        for picked in await self._app.host.pick_files(self._app, _("Open the campaign file")):
            await self.take(text_in(picked.content, picked.name), picked.name)

    async def take(self, text: str, name: str) -> None:
        if message := message_in(text, name):
            # A chat may hold several players' parts.
            turn = OpenTurn.kept(self._app.home, message.campaign) if message.private else None
            own = message_in(text, name, turn.player_in(message)) if turn else None
            await follow(self._app, own or message)
        elif self._keep:
            self._keep(text, name)
        else:
            await open_round(self._app, campaign_text(text, name), name)


def _refuse_unreadable(text: str, name: str) -> None:
    if message_in(text, name):
        return
    if not (sent_in(text, name) or _LIKE_A_FILE.search(text)):
        raise Refusal(
            Phrase(
                "This is not your GM's message for a round, which has a long code that begins "
                "with “BR”. A bulletin or your own code need not be pasted here."
            )
        )
    read_campaign(campaign_document(text, name))


async def follow_link(app: Navigator, fragment: str) -> None:
    name, fragment = _("The link"), unquote(fragment)
    if not sent_in(fragment, name):
        raise Refusal(Phrase("This link is cut off. Paste the whole message instead."))
    await Messages(app).take(fragment, name)


async def follow(app: Navigator, message: TurnMessage) -> None:
    """Takes a message in, and shows its turn. An older one never replaces a newer unasked."""
    turn = OpenTurn.kept(app.home, message.campaign)
    kept = turn and turn.message
    if not await _is_for_this_device(app, turn, message):
        return
    if turn and kept and message.sent <= kept.sent and message.moment <= kept.moment:
        if message.key != kept.key or not turn.has_older_part_than(message):
            show_turn(app, turn)
            if message.code not in (kept.code, kept.with_private(None).code):
                app.complain(_("That message is older than the one you have, which stays."))
            else:
                app.tell(_("You have this message already."))
            return
        message = kept.with_private(message.private)
    question = _("Open {round}?", round=message.title)
    doubts = [*_doubts(kept, message)] if kept else []
    if doubts and not await confirm(app, question, doubts, _("Open it")):
        return
    # A battle that is set up by hand then knows the campaign's players and rulings.
    with suppress(Refusal):
        keep_campaign(app.preferences, message.outgoing.json, "")
    app.go_home()
    if turn:
        show_turn(app, turn.followed_by(app.home, message))
    else:
        player = message.private.player if message.private else ""
        show_turn(app, OpenTurn.begin(app.home, message, player))


async def _is_for_this_device(app: Navigator, turn: OpenTurn | None, message: TurnMessage) -> bool:
    """Whether a message may be kept here. A private one never changes whose device this is."""
    if not message.private:
        return True
    reader = message.private.player
    if not (turn and turn.player):
        detail = _("This message is for {player} alone.", player=reader)
        return await confirm(app, _("Are you {player}?", player=reader), [detail], _("Yes, go on"))
    # An older message may have him under a former name.
    as_known_here = turn.message.with_private(message.private).private
    if turn.player_in(message) != reader and not (
        as_known_here and as_known_here.player == turn.player
    ):
        raise Refusal(
            Phrase(
                "This message is for {player} alone, and you are {own} here. "
                "Nothing of it is kept. Please tell your GM.",
                player=reader,
                own=turn.player,
            )
        )
    return True


def _doubts(kept: TurnMessage, message: TurnMessage) -> Iterator[Wording]:
    if message.moment < kept.moment:
        yield _(
            "You have {round} already. Open this one only if your GM has gone back.",
            round=kept.when,
        )
    elif message.sent < kept.sent:
        yield _("It was written before the one that you have. Your GM may have taken it back.")
    if message.key != kept.key:
        yield _(
            "It has another key than your GM's earlier messages. Whoever has sent it can read "
            "your answer, so open it only if that was your GM."
        )


def open_turn(app: Navigator, path: Path) -> None:
    show_turn(app, OpenTurn(path))


def show_turn(app: Navigator, turn: OpenTurn) -> None:
    app.go_home()
    editing = TurnEditing(app, turn)
    hub = forms_of(editing).turn_hub
    app.open(hub(editing) if hub and turn.player else WhoAreYou(app, turn))


class WhoAreYou(Presenter[None]):
    def __init__(self, app: Navigator, turn: OpenTurn) -> None:
        super().__init__(app)
        self._turn = turn

    def page(self) -> Page:
        turn = self._turn
        buttons = [
            entry(
                f"player-{at}",
                one,
                "",
                partial(self._choose, one),
                icon="player",
                chosen=one == turn.player,
            )
            for at, one in enumerate(dict.fromkeys(turn.message.view.player_names), start=1)
        ]
        advice = _("Tap your name. This device remembers it.")
        body: list[Part] = [
            Text("advice", advice, "label"),
            numbered("players", buttons, TILE_WIDTH),
        ]
        return Page(_("Who are you?"), subtitle=say(turn.message.title), body=body)

    async def _choose(self, player: str) -> None:
        app, turn = self.app, self._turn
        if player != turn.player:
            detail = _(
                "What {player} has entered here is removed. A code that is sent still counts.",
                player=turn.player,
            )
            question = _("Go on as {player}?", player=player)
            if (turn.campaign.history or turn.message.private) and not await confirm(
                app, question, [detail], _("Yes, go on")
            ):
                return
            app.go_home()
            turn = OpenTurn.begin(app.home, turn.message, player)
        show_turn(app, turn)
