"""All battles: open one, delete one, or bring one back."""

from functools import partial
from typing import Literal, TypeAlias

from battle_assistant.presenters.listings import detail_of, icon_of, label_of
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Row, Rows
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _

Mode: TypeAlias = Literal["open", "delete", "restore"]


class Archive(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._mode: Mode = "open"

    def bookmark(self) -> Bookmark:
        return Bookmark("archive")

    def page(self) -> Page:
        shelf = self.app.shelf
        listings = shelf.deleted() if self._mode == "restore" else shelf.listings()
        title, take = {
            "open": (_("All battles: tap one to open it"), self._resume),
            "delete": (_("Tap a battle to delete it"), self._delete),
            "restore": (_("Deleted battles: tap one to bring it back"), self._restore),
        }[self._mode]
        icon = "" if self._mode == "open" else self._mode
        rows = [
            Row(label_of(one), detail_of(one), partial(take, one), icon or icon_of(one))
            for one in listings
        ]
        return Page(
            title if listings else _("There are no battles here."),
            body=[Rows("rows", rows, first=True)],
            bar=[
                self._mode_button("open", _("Open"), "o"),
                self._mode_button("delete", _("Delete"), "d"),
                self._mode_button("restore", _("Deleted"), "z"),
            ],
            view=self._mode,
        )

    def _mode_button(self, mode: Mode, label: str, key: str) -> Button:
        return Button(mode, label, partial(self._show, mode), key=key, chosen=mode == self._mode)

    def _show(self, mode: Mode) -> None:
        self._mode = mode

    def _resume(self, listing: Listing) -> None:
        from battle_assistant.presenters.battle.opening import resume_battle

        resume_battle(self.app, listing.path)

    def _delete(self, listing: Listing) -> None:
        self.app.shelf.delete(listing.path)
        self.app.tell(_("Deleted: {battle}. “Deleted” brings it back.", battle=label_of(listing)))
        self._show("open")

    def _restore(self, listing: Listing) -> None:
        self.app.shelf.restore(listing.path)
        self.app.tell(_("Brought back: {battle}", battle=label_of(listing)))
        self._show("open")
