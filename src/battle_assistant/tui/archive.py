"""All battles: open one, delete one, or bring one back."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from textual.widget import Widget

from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _
from battle_assistant.tui.listings import detail_of, label_of
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Bar, Tap
from battle_assistant.tui.widgets.rows import Row, Rows


class Archive(Page[None]):
    def __init__(self) -> None:
        super().__init__()
        self._mode = "open"

    def content(self) -> Iterable[Widget]:
        yield Rows()
        yield Bar(
            Tap(_("Open"), partial(self._show, "open"), key="o", id="open"),
            Tap(_("Delete"), partial(self._show, "delete"), key="d", id="delete"),
            Tap(_("Deleted"), partial(self._show, "restore"), key="z", id="restore"),
            classes="pinned",
        )

    def on_screen_resume(self) -> None:
        self._show(self._mode)

    def _show(self, mode: str) -> None:
        self._mode = mode
        shelf = self.assistant.shelf
        headings = {
            "open": _("All battles: tap one to open it"),
            "delete": _("Tap a battle to delete it"),
            "restore": _("Deleted battles: tap one to bring it back"),
        }
        listings = shelf.deleted() if mode == "restore" else shelf.listings()
        self.retitle(headings[mode] if listings else _("There are no battles here."))
        for tap in self.query(".pinned Tap").results(Tap):
            tap.choose(tap.id == mode)
        rows = [Row(label_of(one), detail_of(one), partial(self._take, one)) for one in listings]
        self.query_one(Rows).show(rows)
        self.query_one(Rows).focus()

    def _take(self, listing: Listing) -> None:
        shelf = self.assistant.shelf
        if self._mode == "open":
            self._resume(listing.path)
            return
        if self._mode == "delete":
            shelf.delete(listing.path)
            self.tell(_("Deleted: {battle}. “Deleted” brings it back.", battle=label_of(listing)))
        else:
            shelf.restore(listing.path)
            self.tell(_("Brought back: {battle}", battle=label_of(listing)))
        self._show("open")

    def _resume(self, path: Path) -> None:
        from battle_assistant.tui.battle.opening import resume_battle

        resume_battle(self.assistant, path)
