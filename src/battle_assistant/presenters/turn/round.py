"""A player's view of the round: open the GM's message or file, and tap your battle."""

from collections.abc import Sequence

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Row, Rows, Text
from battle_assistant.presenters.patterns import empty_state, open_button, paste_button
from battle_assistant.presenters.turn.messages import Messages
from battle_assistant.presenters.turn.pairing import PairingOverview, reopen_pairing
from battle_assistant.season.battles import Pairing
from battle_assistant.session.kept_campaign import (
    forget_campaign,
    keep_campaign,
    kept_campaign,
)
from battle_assistant.session.saved_battles import battles_of
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, language, say
from battle_assistant.wording import Joined, Refusal, Wording, battle_title


def _played(battles: Sequence[Listing]) -> Wording | None:
    """How the latest of a pairing's battles on this device stands."""
    card = battles[0].card if battles else None
    return _("last time: {status}", status=card.status.get(language(), "")) if card else None


class YourRound(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._campaign: CampaignFile | None = None
        self._is_faulty = False
        self._files_taken = 0

    def opened(self) -> None:
        """Reads the kept file. If that is faulty, the screen still opens, to choose another."""
        try:
            self._take(kept_campaign(self.app.preferences))
        except Refusal:
            self._is_faulty = True
            raise

    def bookmark(self) -> Bookmark:
        return Bookmark("campaign")

    def reopen(self, bookmark: Bookmark) -> None:
        if self._campaign:
            reopen_pairing(self.app, self._campaign, bookmark)

    def _take(self, campaign: CampaignFile | None) -> None:
        self._campaign, self._is_faulty = campaign, False
        self._files_taken += 1

    def page(self) -> Page:
        campaign = self._campaign
        head: list[Part] = []
        body: list[Part] = [empty_state("explanation", self._explanation(), "campaign")]
        if campaign and campaign.pairings:
            saved = self.app.shelf.listings()
            rows = [self._row(campaign, pairing, saved) for pairing in campaign.pairings]
            head = [Text("advice", _("Tap your battle."), "label")]
            body = [Rows("rows", rows, first=True)]
        messages = Messages(self.app, self._keep)
        bar = [
            open_button(messages.open),
            *messages.scan_button(),
            paste_button(messages.paste, "plain" if campaign else "main"),
        ]
        if campaign or self._is_faulty:
            bar.insert(0, Button("forget", _("Put away"), self._forget, key="x"))
        title, view = say(campaign.title) if campaign else _("Campaign"), str(self._files_taken)
        return Page(title, head=head, body=body, bar=bar, view=view)

    def _explanation(self) -> str:
        if self._campaign:
            return _("This file has no pairings. A new battle knows its players and rulings.")
        return _(
            "Paste the message that your GM has sent, or open its file. "
            "You then see your battle or, in a season, your realm and what is due."
        )

    def _row(self, campaign: CampaignFile, pairing: Pairing, saved: Sequence[Listing]) -> Row:
        played = _played(battles_of(campaign, pairing, saved))
        return Row(
            say(battle_title(pairing.attacker.player, pairing.defender.player)),
            say(Joined([pairing.place, *pairing.who_helps, played], " · ")),
            lambda: self.app.open(PairingOverview(self.app, campaign, pairing)),
            "battle",
        )

    def _keep(self, text: str, name: str) -> None:
        self._take(campaign := keep_campaign(self.app.preferences, text, name))
        tables = _("It has house tables.") if campaign.has_house_tables else None
        self.app.tell(Joined([_("The campaign file is kept for next time."), tables], " "))

    async def _forget(self) -> None:
        detail = _("Your battles stay. New ones no longer use its rulings and house tables.")
        if await confirm(self.app, _("Put this campaign file away?"), [detail], _("Put away")):
            forget_campaign(self.app.preferences, self._campaign)
            self._take(kept_campaign(self.app.preferences))
