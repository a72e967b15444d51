"""The tablet's part of the settings: text size, and how safe the app and its saves are."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from battle_assistant.tablet.link import Link, Message
from battle_assistant.tui.widgets.buttons import Bar, Tap
from battle_assistant.tui.widgets.labels import Aside, Heading, Plain
from battle_assistant.wording import Phrase, Wording


def _offline(status: Message) -> Wording:
    match status["offline"]:
        case "ready":
            return Phrase("Ready for offline use.")
        case "waiting":
            return Phrase("Preparing for offline use. Stay online.")
    return Phrase("Not ready for offline use. Check the connection and the free space.")


def _storage(status: Message) -> Wording:
    if not status["storage"]["isHealthy"]:
        return Phrase(
            "Not saved: the storage is full or refuses. Keep this page open and make a backup."
        )
    if status["storage"]["isLasting"]:
        return Phrase("The browser has agreed to keep your saves.")
    return Phrase(
        "The browser may delete your saves. Add this page to the home screen, and keep a backup."
    )


class TabletSettings(VerticalGroup):
    DEFAULT_CSS = "TabletSettings { margin-top: 1; }"

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link

    def compose(self) -> ComposeResult:
        tell = self._link.tell
        yield Heading(id="text-size")
        yield Bar(
            Tap(
                Phrase("Smaller"),
                partial(tell, "textSize", step=-1),
                key="-",
                id="smaller",
                repeats=True,
            ),
            Tap(
                Phrase("Larger"),
                partial(tell, "textSize", step=1),
                key="+",
                id="larger",
                repeats=True,
            ),
        )
        yield Heading(Phrase("This device"))
        yield Plain(id="offline")
        yield Plain(id="storage")
        yield Aside(Phrase("Version {version}", version=self._link.status["version"]))
        yield Bar(
            Tap(Phrase("Update now"), partial(tell, "update"), key="u", id="update"),
            Tap(Phrase("Licences"), partial(tell, "showLicences"), key="l", id="licences"),
        )

    def on_mount(self) -> None:
        self._link.on("status", lambda _message: self.call_later(self._show))
        self._show()

    def _show(self) -> None:
        status, text = self._link.status, self._link.status["text"]
        self.query_one("#text-size", Plain).show(Phrase("Text size: {size}", size=text["size"]))
        self.query_one("#smaller").disabled = not text["canShrink"]
        self.query_one("#larger").disabled = not text["canGrow"]
        self.query_one("#offline", Plain).show(_offline(status))
        self.query_one("#storage", Plain).show(_storage(status))
        self.query_one("#update").display = status["hasUpdate"]
