"""The GM's campaigns on this device. The list loads no rules."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from battle_assistant.presenters.navigator import Bookmark, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import digit_key, welcome
from battle_assistant.storage.campaigns import FOLDER, CampaignListing, campaign_listings
from battle_assistant.text.language import _, say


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
            yield Group(
                "campaigns",
                [self._entry(o, at) for at, o in enumerate(listings, start=1)],
                "tiles",
                37,
            )
        else:
            yield _welcome()
        yield Text("files-heading", _("With a campaign file"), "heading")
        ways = [
            Button(
                "take-over",
                _("Take it over"),
                self._take_over,
                key="t",
                kind="option",
                detail=_("Go on with it here, without editing files"),
                icon="file",
            ),
            Button(
                "report",
                _("Round report"),
                self._report,
                key="m",
                kind="option",
                detail=_("Only check and add up its results"),
                icon="report",
            ),
        ]
        yield Group("ways", ways, "tiles", 37)
        if deleted := campaign_listings(self.app.home, deleted=True):
            yield Text("deleted-heading", _("Deleted"), "heading")
            yield Group(
                "deleted", [self._deleted(*one) for one in enumerate(deleted, 1)], "tiles", 37
            )

    def _deleted(self, number: int, listing: CampaignListing) -> Button:
        label = _("Bring back {name}", name=listing.card.name if listing.card else "")
        bring_back = partial(self._bring_back, listing.path)
        return Button(f"deleted-{number}", label, bring_back, kind="option", icon="restore")

    def _bring_back(self, path: Path) -> None:
        from battle_assistant.presenters.desk.editing import Editing
        from battle_assistant.session.open_campaign import OpenCampaign

        Editing(self.app, OpenCampaign(path)).bring_back()

    def _take_over(self) -> None:
        from battle_assistant.presenters.desk.taking_over import TakeOver

        self.app.open(TakeOver(self.app))

    def _entry(self, listing: CampaignListing, number: int) -> Button:
        card = listing.card
        if card is None:
            label, detail = (
                say(listing.path.name),
                say(listing.fault.cause if listing.fault else ""),
            )
        else:
            label = say(card.name)
            detail = _("Round {round}", round=card.round) if card.round else _("Not begun yet")
        return Button(
            f"campaign-{number}",
            label,
            partial(self._open, listing.path),
            key=digit_key(number),
            kind="option",
            detail=detail,
            first=number == 1,
            icon="campaign" if card else "warning",
        )

    def _open(self, path: Path) -> None:
        from battle_assistant.presenters.desk.forms import open_campaign
        from battle_assistant.session.open_campaign import OpenCampaign

        if not (campaign := OpenCampaign(path)).is_deleted:
            open_campaign(self.app, campaign)

    def _new(self) -> None:
        from battle_assistant.presenters.desk.new_campaign import NewCampaign

        self.app.open(NewCampaign(self.app))

    def _report(self) -> None:
        from battle_assistant.presenters.desk.loose_report import LooseResults

        self.app.open(LooseResults(self.app))


def _welcome() -> Group:
    points = {
        "player": _("Enter your players, and say who fights whom."),
        "share": _("Send each round to your group as one chat message."),
        "received": _("Collect the results, and see what is still missing."),
    }
    return welcome(_("Run your campaign here"), points)
