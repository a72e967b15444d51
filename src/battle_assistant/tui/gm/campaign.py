"""The campaign: open the GM's file, and tap your battle."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.campaign.gm_files.roster import ALLY, Campaign, Pairing
from battle_assistant.campaign.round_report.inbox import text_in
from battle_assistant.campaign.verification.comparing import Occasion
from battle_assistant.session.kept_campaign import forget_campaign, keep_campaign, kept_campaign
from battle_assistant.session.saved_battles import battles_of
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, language
from battle_assistant.text.titles import battle_title
from battle_assistant.tui.dialogs import Confirm
from battle_assistant.tui.gm.pairing import PairingPage
from battle_assistant.tui.page import Body, Page
from battle_assistant.tui.widgets.buttons import Bar, Tap
from battle_assistant.tui.widgets.labels import Aside, Plain
from battle_assistant.tui.widgets.rows import Row, Rows
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


def _played(battles: Sequence[Listing]) -> Wording | None:
    """How the latest of a pairing's battles on this device stands."""
    card = battles[0].card if battles else None
    return _("last time: {status}", status=card.status.get(language(), "")) if card else None


class CampaignPage(Page[None]):
    def __init__(self, app: "BattleAssistant") -> None:
        super().__init__(_("Campaign"))
        self._campaign: Campaign | None = None
        self._fault: Wording | None = None
        try:
            self._take(kept_campaign(app.preferences))
        except Refusal as refusal:
            # The page must open all the same: it is where another file is chosen.
            self._fault = refusal.reason

    def _take(self, campaign: Campaign | None) -> None:
        self._campaign, self._fault = campaign, None
        self.heading = campaign.title if campaign else _("Campaign")

    def content(self) -> Iterable[Widget]:
        campaign = self._campaign
        if campaign and campaign.pairings:
            yield Aside(_("Tap your battle."), classes="above")
            saved = self.assistant.shelf.listings()
            rows = Rows([self._row(campaign, pairing, saved) for pairing in campaign.pairings])
            yield rows.add_class("first")
        else:
            yield Body(Plain(self._explanation(), classes="spaced"))
        buttons = [
            Tap(_("Paste"), self._paste, key="v", id="paste"),
            Tap(_("Open a file"), self._open_file, key="o", main=not campaign, id="open"),
        ]
        if campaign or self._fault:
            buttons.insert(0, Tap(_("Put away"), self._forget, key="x", id="forget"))
        yield Bar(*buttons, classes="pinned")

    def _explanation(self) -> Wording:
        if self._campaign:
            return _("This file has no pairings. A new battle knows its players and rulings.")
        return _(
            "Open the campaign file that your GM has sent for this round. "
            "Then tap your battle, and it starts with everything filled in."
        )

    def on_mount(self) -> None:
        if self._fault:
            self.complain(self._fault)

    def _row(self, campaign: Campaign, pairing: Pairing, saved: Sequence[Listing]) -> Row:
        occasion = Occasion.of(pairing.stated)
        allies = (
            Phrase("{ally} helps {player}", ally=force[ALLY]["player"], player=force["player"])
            for force in (pairing.stated["attacker"], pairing.stated["defender"])
            if ALLY in force
        )
        played = _played(battles_of(campaign, pairing, saved))
        return Row(
            battle_title(occasion.attacker, occasion.defender),
            Joined([occasion.territory, *allies, played], " · "),
            partial(self._start, campaign, pairing),
        )

    def _start(self, campaign: Campaign, pairing: Pairing) -> None:
        self.open(PairingPage(campaign, pairing))

    async def _open_file(self) -> None:
        app = self.assistant
        for picked in await app.platform.pick_files(app, _("Open the campaign file")):
            await self._keep(text_in(picked.content, picked.name), picked.name)

    async def _paste(self) -> None:
        app = self.assistant
        if text := await app.platform.paste(app, _("Paste the campaign file")):
            await self._keep(text, _("Pasted text"))

    async def _keep(self, text: str, name: str) -> None:
        self._take(campaign := keep_campaign(self.assistant.preferences, text, name))
        await self.rebuild()
        self.focus_main()
        tables = _("It has house tables.") if campaign.has_house_tables else None
        self.tell(Joined([_("The campaign file is kept for next time."), tables], " "))

    async def _forget(self) -> None:
        detail = _("Your battles stay. New ones no longer use its rulings and house tables.")
        question = Confirm(_("Put this campaign file away?"), [detail], _("Put away"))
        if await self.app.push_screen_wait(question):
            forget_campaign(self.assistant.preferences, self._campaign)
            self._take(kept_campaign(self.assistant.preferences))
            await self.rebuild()
            self.focus_main()
