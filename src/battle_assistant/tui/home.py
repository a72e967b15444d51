"""The first screen. It imports no rules, so that it is there at once."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from textual.widget import Widget

from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, language
from battle_assistant.tui.listings import detail_of, label_of
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Bar, Tap, Tiles, caption
from battle_assistant.tui.widgets.labels import Aside, Heading

_MOST_OPEN_BATTLES = 3


class Home(Page[None]):
    def __init__(self) -> None:
        super().__init__("⚔  Battle Assistant")
        self._has_been_left = False

    def tools(self) -> Iterable[Widget]:
        yield Tap(_("Rules"), self._rules, key="r", id="rules")
        yield Tap(_("Settings"), self._settings, key="s", id="settings")
        if self.assistant.platform.can_quit:
            yield Tap(_("Quit"), self.app.exit, key="q", id="quit")

    def body(self) -> Iterable[Widget]:
        listings = self.assistant.shelf.listings()
        under_way = [one for one in listings if one.card and not one.card.exported]
        if under_way:
            yield Heading(_("Resume"))
            for number, listing in enumerate(under_way[:_MOST_OPEN_BATTLES], start=1):
                yield self._resume_button(listing, number)
        if damaged := sum(listing.card is None for listing in listings):
            yield Aside(_("Saves that cannot be opened: {count}. See all battles.", count=damaged))
        campaign = self.assistant.preferences.get("campaign.title", dict[str, str]())
        entries = [
            (str(campaign.get(language()) or _("Campaign file")), self._campaign, "c", "campaign"),
            (_("All battles ({count})", count=len(listings)), self._all_battles, "a", "all"),
            (_("Round report (GM)"), self._report, "m", "report"),
        ]
        yield Heading(_("Campaign"))
        yield Tiles(
            *(Tap(label, then, key=key, id=name) for label, then, key, name in entries), width=25
        )
        yield Heading(_("Try an example"))
        field, siege = (partial(self._example, name) for name in ("field-battle", "siege"))
        yield Bar(
            Tap(_("Field battle"), field, key="f", id="example-field"),
            Tap(_("Siege"), siege, key="g", id="example-siege"),
        )
        about = _("An unofficial fan tool. It works offline and saves every step.")
        yield Aside(about, classes="spaced")

    def _resume_button(self, listing: Listing, number: int) -> Tap:
        return Tap(
            caption(label_of(listing), detail_of(listing)),
            partial(self._resume, listing.path),
            key=str(number),
            id=f"resume-{number}",
            classes="option first" if number == 1 else "option",
        )

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("New battle"), self._new_battle, key="n", main=True, id="new")

    def on_screen_suspend(self) -> None:
        self._has_been_left = True

    async def on_screen_resume(self) -> None:
        if self._has_been_left:
            await self.rebuild()

    def _new_battle(self) -> None:
        from battle_assistant.tui.setup import SetupScreen

        self.open(SetupScreen.resumed(self.assistant))

    def _resume(self, path: Path) -> None:
        from battle_assistant.tui.battle.opening import resume_battle

        resume_battle(self.assistant, path)

    async def _example(self, name: str) -> None:
        from battle_assistant.tui.battle.opening import start_example

        await start_example(self.assistant, name)

    def _campaign(self) -> None:
        from battle_assistant.tui.gm.campaign import CampaignPage

        self.open(CampaignPage(self.assistant))

    def _report(self) -> None:
        from battle_assistant.tui.gm.report import ReportPage

        self.open(ReportPage(self.assistant))

    def _all_battles(self) -> None:
        from battle_assistant.tui.archive import Archive

        self.open(Archive())

    def _rules(self) -> None:
        from battle_assistant.tui.lookup import LookupPage

        self.open(LookupPage.without_battle(self.assistant))

    def _settings(self) -> None:
        from battle_assistant.tui.settings import Settings

        self.open(Settings())
