"""The GM's campaigns on this device. The list loads no rules."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.storage.campaigns import FOLDER, CampaignListing, campaign_listings
from battle_assistant.text.language import _, say

_KEYS = 9


class Campaigns(Presenter[None]):
    def bookmark(self) -> Bookmark:
        return Bookmark("desk")

    def reopen(self, bookmark: Bookmark) -> None:
        if bookmark.kind == "report":
            self._report()
        elif (path := self.app.home / FOLDER / Path(bookmark.text).name).is_file():
            self._open(path)

    def page(self) -> Page:
        new = Button("new", _("New campaign"), self._new, key="n", kind="main", icon="campaign")
        return Page(
            _("Your campaigns"),
            subtitle=_("For the GM"),
            tools=[self.back()],
            body=list(self._body()),
            bar=[new],
        )

    def _body(self) -> Iterator[Part]:
        if listings := campaign_listings(self.app.home):
            yield Group("campaigns", [self._entry(o, at) for at, o in enumerate(listings, start=1)])
        else:
            yield _welcome()

    def _entry(self, listing: CampaignListing, number: int) -> Button:
        card = listing.card
        if card is None:
            label, detail = say(listing.path.name), _("Cannot be opened")
        else:
            label = say(card.name)
            detail = _("Round {round}", round=card.round) if card.round else _("Not begun yet")
        return Button(
            f"campaign-{number}",
            label,
            partial(self._open, listing.path),
            key=str(number) if number <= _KEYS else None,
            kind="option",
            detail=detail,
            first=number == 1,
            icon="campaign" if card else "warning",
        )

    def _open(self, path: Path) -> None:
        from battle_assistant.presenters.desk.opening import open_campaign
        from battle_assistant.session.open_campaign import OpenCampaign

        open_campaign(self.app, OpenCampaign(path))

    def _new(self) -> None:
        from battle_assistant.presenters.desk.new_campaign import NewCampaign

        self.app.open(NewCampaign(self.app))

    def _report(self) -> None:
        from battle_assistant.presenters.gm.report import RoundReport

        self.app.open(RoundReport(self.app))


def _welcome() -> Group:
    points = {
        "player": _("Enter your players, and say who fights whom."),
        "share": _("Send each round to your group as one chat message."),
        "received": _("Collect the results, and see what is still missing."),
    }
    lead = Text("lead", _("Run your campaign here"), "question")
    texts = (Text(f"point-{icon}", text, icon=icon) for icon, text in points.items())
    return Group("welcome", [lead, *texts], "hero")
