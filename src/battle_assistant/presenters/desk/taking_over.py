"""A campaign from a file: the GM's own campaign file, a season file or an export."""

from functools import partial

from battle_assistant.exchange.round_report.inbox import text_in
from battle_assistant.files.plain_text import read_text
from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import open_button, paste_button
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.kept_campaign import FILE
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.text.language import _


class TakeOver(Presenter[None]):
    def page(self) -> Page:
        advice = _(
            "A campaign file, a round's message, a season file or an export becomes a campaign "
            "on this device. The file itself stays as it is."
        )
        ways = [
            open_button(self._open, first=True),
            paste_button(self._paste),
        ]
        if (self.app.home / FILE).is_file():
            label = _("The one that is open here")
            ways.append(Button("kept", label, self._kept, key="k", icon="campaign"))
        body: list[Part] = [
            Text("advice", advice),
            Group("source", [Group("ways", ways, "tiles", 25)], "section"),
        ]
        return Page(_("Take over a campaign"), body=body, floats=True)

    def _take(self, text: str, name: str) -> None:
        campaign = OpenCampaign.create(self.app.home, chronicle_in(text, name))
        self.close()
        open_campaign(self.app, campaign)

    async def _open(self) -> None:
        for file in await self.app.host.pick_files(self.app, _("Take over a campaign")):
            self._take(text_in(file.content, file.name), file.name)

    async def _paste(self) -> None:
        take = partial(self._take, name=_("Pasted text"))
        await take_paste(self.app, _("Take over a campaign"), take)

    def _kept(self) -> None:
        self._take(read_text(self.app.home / FILE), FILE)
