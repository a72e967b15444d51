"""All battles: open one, delete one, or bring one back."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from battle_assistant.presenters.listings import detail_of, icon_of, label_of
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Row, Rows
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _

Mode: TypeAlias = Literal["open", "delete", "restore"]


class Archive(Presenter[None]):
    """A deleted or restored battle keeps its row, so that a second tap hits no other."""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._mode: Mode = "open"
        # The list as it was before the first such battle, and what became of each.
        self._held: Sequence[Listing] = ()
        self._done: dict[Path, str] = {}

    def bookmark(self) -> Bookmark:
        return Bookmark("archive")

    def page(self) -> Page:
        listings = self._listings()
        title, take = {
            "open": (_("All battles: tap one to open it"), self._resume),
            "delete": (_("Tap a battle to delete it"), self._delete),
            "restore": (_("Deleted battles: tap one to bring it back"), self._restore),
        }[self._mode]
        icon = "" if self._mode == "open" else self._mode
        rows = [
            Row(label_of(one), self._done[one.path], lambda: None, "yes")
            if one.path in self._done
            else Row(label_of(one), detail_of(one), partial(take, one), icon or icon_of(one))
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

    def _listings(self) -> Sequence[Listing]:
        shelf = self.app.shelf
        return self._held or (shelf.deleted() if self._mode == "restore" else shelf.listings())

    def _mode_button(self, mode: Mode, label: str, key: str) -> Button:
        return Button(mode, label, partial(self._show, mode), key=key, chosen=mode == self._mode)

    def _show(self, mode: Mode) -> None:
        self._mode, self._held, self._done = mode, (), {}

    def _resume(self, listing: Listing) -> None:
        from battle_assistant.presenters.battle.opening import resume_battle

        resume_battle(self.app, listing.path)

    def _delete(self, listing: Listing) -> None:
        self._held = self._listings()
        self.app.shelf.delete(listing.path)
        self._done[listing.path] = _("Deleted. You find it under “Deleted”, and can bring it back.")

    def _restore(self, listing: Listing) -> None:
        self._held = self._listings()
        self.app.shelf.restore(listing.path)
        self._done[listing.path] = _("Brought back. You find it under “Open” again.")
