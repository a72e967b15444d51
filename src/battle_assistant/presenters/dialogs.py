"""Screens that only show something, or ask for a yes."""

from collections.abc import Sequence
from functools import partial

from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Wording


class Confirmation(Presenter[bool]):
    def __init__(
        self, app: Navigator, question: Wording, details: Sequence[Wording], yes: str, no: str
    ) -> None:
        super().__init__(app)
        self._question, self._details, self._yes, self._no = question, details, yes, no

    def page(self) -> Page:
        return Page(
            say(self._question),
            body=[Text(f"detail-{at}", say(detail)) for at, detail in enumerate(self._details)],
            bar=[
                Button("no", self._no, partial(self.close, False), key="escape"),
                Button("yes", self._yes, partial(self.close, True), key="y", kind="main"),
            ],
            is_dialog=True,
        )


async def confirm(
    app: Navigator, question: Wording, details: Sequence[Wording], yes: str, no: str | None = None
) -> bool:
    return bool(await app.ask(Confirmation(app, question, details, yes, no or _("Cancel"))))


class Reading(Presenter[None]):
    """A page that stays as it is."""

    def __init__(self, app: Navigator, page: Page, bookmark: Bookmark | None = None) -> None:
        super().__init__(app)
        self._page, self._bookmark = page, bookmark

    def bookmark(self) -> Bookmark | None:
        return self._bookmark

    def page(self) -> Page:
        return self._page
