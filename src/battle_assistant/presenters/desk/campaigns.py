"""The GM's campaigns on this device. The list loads no rules."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part
from battle_assistant.presenters.patterns import entry, numbered, under_heading, welcome
from battle_assistant.storage.campaigns import FOLDER, CampaignListing, campaign_listings
from battle_assistant.text.language import _


def open_saved(app: Navigator, path: Path) -> None:
    """Opens the GM's campaign in this save, unless it is gone."""
    from battle_assistant.presenters.desk.forms import open_campaign
    from battle_assistant.session.open_campaign import OpenCampaign

    if path.is_file() and not (campaign := OpenCampaign(path)).is_deleted:
        open_campaign(app, campaign)


class Campaigns(Presenter[None]):
    def bookmark(self) -> Bookmark:
        return Bookmark("desk")

    def reopen(self, bookmark: Bookmark) -> None:
        if bookmark.kind == "report":
            self._report()
        else:
            open_saved(self.app, self.app.home / FOLDER / Path(bookmark.text).name)

    def page(self) -> Page:
        new = Button("new", _("New campaign"), self._new, key="n", kind="main", icon="campaign")
        return Page(
            _("Your campaigns"), subtitle=_("For the GM"), body=list(self._body()), bar=[new]
        )

    def _body(self) -> Iterator[Part]:
        listings = campaign_listings(self.app.home)
        entries = [self._entry(*one) for one in enumerate(listings, start=1)]
        yield numbered("campaigns", entries) if entries else _welcome()
        go_on = _("Go on with it here, without editing files")
        only = _("Only check and add up its results")
        ways = [
            entry("take-over", _("Take it over"), go_on, self._take_over, key="t", icon="file"),
            entry("report", _("Round report"), only, self._report, key="m", icon="report"),
        ]
        yield from under_heading(_("With a campaign file"), "ways", ways)
        deleted = campaign_listings(self.app.home, deleted=True)
        buttons = [self._deleted(*one) for one in enumerate(deleted, start=1)]
        yield from under_heading(_("Deleted"), "deleted", buttons)

    def _deleted(self, number: int, listing: CampaignListing) -> Button:
        label = _("Bring back {name}", name=listing.card.name if listing.card else "")
        bring_back = partial(self._bring_back, listing.path)
        return entry(f"deleted-{number}", label, "", bring_back, icon="restore", removes=True)

    def _bring_back(self, path: Path) -> None:
        from battle_assistant.presenters.desk.editing import Editing
        from battle_assistant.session.open_campaign import OpenCampaign

        Editing(self.app, OpenCampaign(path)).bring_back()

    def _take_over(self) -> None:
        from battle_assistant.presenters.desk.new_campaign import TakeOver

        self.app.open(TakeOver(self.app))

    def _entry(self, number: int, listing: CampaignListing) -> Button:
        label, icon = listing.path.name, "warning"
        detail = listing.fault.cause if listing.fault else ""
        if card := listing.card:
            label, icon = card.name, "campaign"
            detail = _("Round {round}", round=card.round) if card.round else _("Not begun yet")
        show = partial(open_saved, self.app, listing.path)
        return entry(f"campaign-{number}", label, detail, show, first=number == 1, icon=icon)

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
