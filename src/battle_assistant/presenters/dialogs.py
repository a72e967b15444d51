"""Screens that only show something, or ask for a yes."""

from collections.abc import Sequence
from functools import partial

from battle_assistant.battle.panels import Panel
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels, Row, Rows, Text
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
    def __init__(
        self,
        app: Navigator,
        title: Wording,
        panels: Sequence[Panel],
        bar: Sequence[Button] = (),
        *,
        subtitle: Wording = "",
        bookmark: Bookmark | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._subtitle, self._panels, self._bar = title, subtitle, panels, bar
        self._bookmark = bookmark

    def bookmark(self) -> Bookmark | None:
        return self._bookmark

    def page(self) -> Page:
        return Page(
            say(self._title),
            subtitle=say(self._subtitle),
            tools=[self.back()],
            body=[Panels("reading", self._panels)],
            bar=self._bar,
        )


class ListScreen(Presenter[None]):
    def __init__(self, app: Navigator, title: str, advice: str, rows: Sequence[Row]) -> None:
        super().__init__(app)
        self._title, self._advice, self._rows = title, advice, rows

    def page(self) -> Page:
        head, body = [Text("advice", self._advice, "label")], [Rows("rows", self._rows)]
        return Page(self._title, tools=[self.back()], head=head, body=body)
