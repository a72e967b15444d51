"""The stack of open screens, and all that a renderer and a host have to do with it."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from functools import partial
from inspect import iscoroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from battle_assistant.presenters.errands import Parcel, Receipt
from battle_assistant.presenters.parts import (
    Button,
    Intent,
    Map,
    Message,
    Page,
    Part,
    Rows,
    TextField,
)
from battle_assistant.presenters.patterns import main_button
from battle_assistant.spelling import printable
from battle_assistant.storage.preferences import Preferences
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal, Wording

if TYPE_CHECKING:
    from battle_assistant.exchange.seals import Letter, PrivateKey
    from battle_assistant.storage.pictures import Picture

T = TypeVar("T")


async def run_to_end(outcome: object) -> None:
    """Waits for what an intent has returned, if it has more to do."""
    if iscoroutine(outcome):
        await outcome


class Bookmark(NamedTuple):
    """What the screen below needs to open a screen again after a restart."""

    kind: str
    text: str = ""


class Host(Protocol):
    """What only a platform can do. A host without dialogs of its own may open pages for it."""

    # None where the app is closed like any page.
    quit: Intent | None

    @property
    def can_share(self) -> bool:
        """Whether a file that is handed over can go straight to another app."""

    @property
    def usual_theme(self) -> str: ...

    async def hand_over(self, app: "Navigator", parcel: Parcel) -> Receipt | None:
        """Give the user a file. None if they gave up."""

    @property
    def address(self) -> str:
        """Where other devices can open the same app, if anywhere."""

    async def share_text(self, app: "Navigator", text: str) -> Receipt | None:
        """As a message for another app, where the host `can_share`. None if the user gave up."""

    async def print_page(self, app: "Navigator", parcel: Parcel) -> Receipt | None:
        """Print an HTML page, or hand it over. None if there is nothing to tell."""

    async def pick_files(
        self, app: "Navigator", title: str, *, several: bool = False
    ) -> list[Parcel]: ...

    async def pick_picture(self, app: "Navigator", title: str) -> "Picture | None":
        """Scaled down. One that is too large or is no picture is a Refusal."""

    async def copy(self, app: "Navigator", text: str) -> bool:
        """False if nobody can tell whether it was copied, and a Refusal if it was not."""

    async def paste(self, app: "Navigator", title: str) -> str | None: ...

    @property
    def can_scan(self) -> bool: ...

    async def scan(self, app: "Navigator") -> str | None:
        """The text of a QR code, from the camera or a photo. None if the user gave up."""

    async def new_key(self) -> "PrivateKey": ...

    async def seal(self, public_key: bytes, letter: "Letter") -> bytes | None:
        """As `exchange/seals.py` describes it. None if that is no key."""

    async def unseal(self, key: "PrivateKey", letter: "Letter") -> bytes | None:
        """None if it is not for this key and heading."""

    def keep_awake(self, on: bool) -> None: ...

    def settings(self, app: "Navigator") -> Sequence[Part]: ...

    def remarks(self, app: "Navigator", *, has_battles: bool) -> Sequence[Part]:
        """For the home screen."""


class Presenter(Generic[T]):
    """One screen. Whoever asks for it with `Navigator.ask` gets what it closes with."""

    has_back_button = True

    def __init__(self, app: "Navigator") -> None:
        self.app = app

    def page(self) -> Page:
        raise NotImplementedError

    def whole_page(self) -> Page:
        """The page with a Back button, unless it has a way out of its own."""
        page = self.page()
        keys = (one.key for one in (*page.tools, *page.bar) if isinstance(one, Button))
        is_whole = "escape" in keys or not self.has_back_button
        return page if is_whole else replace(page, tools=[*page.tools, self.back()])

    def page_to_keep(self) -> Page | None:
        """What a restart may show in place of a page that has a secret."""
        return None

    def bookmark(self) -> Bookmark | None:
        """None for a screen that a restart does not bring back."""
        return None

    def reopen(self, bookmark: Bookmark) -> None:
        """Open the screen that gave this bookmark, if it is still there."""

    @property
    def depth(self) -> int:
        """How often `go_back` can be used before the screen is left."""
        return 1

    def go_back(self) -> object:
        """The intent of the device's own Back button."""
        return next((b.intent for b in self.page().buttons() if b.key == "escape"), self.close)()

    def opened(self) -> object:
        """An intent that runs when the screen has been put on the stack."""
        return None

    def closed(self) -> None:
        """The screen has left the stack."""

    def close(self, result: T | None = None) -> None:
        self.app.close(self, result)

    def back(self, label: str | None = None, intent: Intent | None = None) -> Button:
        icon = "close" if label else "back"
        return Button("back", label or _("Back"), intent or self.close, key="escape", icon=icon)

    def done_button(self, intent: Intent | None = None) -> Button:
        return main_button(_("Done"), intent or self.close)


class Navigator:
    """A renderer sets `on_change`, draws `page()` after each call of it, and reports by id."""

    def __init__(self, host: Host, home: Path) -> None:
        self.host = host
        self.home = home
        self.shelf = Shelf(home)
        self.preferences = Preferences(home)
        self.stack: list[Presenter[Any]] = []
        self.on_change: Callable[[], object] = lambda: None
        self.spawn: Callable[[Coroutine[Any, Any, None]], object] = asyncio.ensure_future
        self._waiting: dict[Presenter[Any], asyncio.Future[Any]] = {}
        self._notice: Message | None = None
        self._page: Page | None = None

    @property
    def theme(self) -> str:
        chosen = self.preferences.get("theme", "")
        return chosen if chosen in ("light", "dark") else self.host.usual_theme

    def page(self) -> Page:
        if self._page is None:
            self._page = replace(self.stack[-1].whole_page(), notice=self._notice)
        return self._page

    def changed(self) -> None:
        self._page = None
        self.on_change()

    def press(self, part_id: str) -> None:
        button = self.page().part(part_id)
        if isinstance(button, Button) and button.enabled:
            self.carry_out(button.intent)

    def press_key(self, *names: str | None) -> bool:
        """Gives whether a button has one of these names for its key."""
        for button in self.page().buttons():
            if button.enabled and button.key and button.key in names:
                self.carry_out(button.intent)
                return True
        return False

    def pick_row(self, part_id: str, position: int) -> None:
        rows = self.page().part(part_id)
        if isinstance(rows, Rows) and position < len(rows.rows):
            self.carry_out(rows.rows[position].intent)

    def tap_place(self, part_id: str, key: str) -> None:
        drawn = self.page().part(part_id)
        if isinstance(drawn, Map) and key in drawn.scene.by_key:
            self.carry_out(partial(drawn.tapped, key))

    def point(self, part_id: str, across: float, down: float) -> None:
        """At a map, beside its places, and in percent of its size."""
        drawn = self.page().part(part_id)
        if isinstance(drawn, Map) and drawn.pointed and 0 <= across <= 100 and 0 <= down <= 100:
            self.carry_out(partial(drawn.pointed, (round(across, 1), round(down, 1))))

    def type(self, part_id: str, text: str) -> None:
        field = self.page().part(part_id)
        if isinstance(field, TextField):
            self.carry_out(partial(field.changed, text if field.has_lines else printable(text)))

    def submit(self, part_id: str) -> bool:
        """Gives whether Enter means anything in this field."""
        field = self.page().part(part_id)
        intent = field.submitted if isinstance(field, TextField) else None
        if intent:
            self.carry_out(intent)
        return intent is not None

    def paste(self, text: str, *, continues: bool = False) -> None:
        if pasted := self.page().pasted:
            self.carry_out(partial(pasted, text, continues))

    def go_back(self) -> None:
        if len(self.stack) > 1:
            self.carry_out(self.stack[-1].go_back)

    def dismiss_notice(self) -> None:
        self.carry_out(lambda: None)

    def carry_out(self, intent: Intent) -> None:
        """A Refusal shows on the page that the intent ends on."""
        self._notice = None
        self._begin(intent)

    def _begin(self, intent: Intent) -> None:
        try:
            if iscoroutine(outcome := intent()):
                self.spawn(self._finish(outcome, self.stack[-1]))
        except Refusal as refusal:
            self.complain(refusal.reason)
        self.changed()

    async def _finish(self, outcome: Coroutine[Any, Any, object], top: Presenter[Any]) -> None:
        if self.stack[-1] is not top:
            # An earlier press has left the screen before this one could begin.
            outcome.close()
            return
        try:
            await outcome
        except Refusal as refusal:
            self.complain(refusal.reason)
        self.changed()

    def open(self, presenter: Presenter[Any]) -> None:
        self.stack.append(presenter)
        self._begin(presenter.opened)

    async def ask(self, presenter: Presenter[T]) -> T | None:
        """None if the players went back."""
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        self._waiting[presenter] = answer
        self.open(presenter)
        return await answer

    def close(self, presenter: Presenter[T], result: T | None = None) -> None:
        """With all that was opened above it."""
        while presenter in self.stack:
            top = self.stack.pop()
            top.closed()
            if (answer := self._waiting.pop(top, None)) and not answer.done():
                answer.set_result(result if top is presenter else None)
        self.changed()

    def switch_to(self, presenter: Presenter[Any]) -> None:
        self.close(self.stack[-1])
        self.open(presenter)

    def go_home(self) -> None:
        if len(self.stack) > 1:
            self.close(self.stack[1])

    def tell(self, text: Wording, *, is_error: bool = False) -> None:
        self._notice = Message(say(text), is_error)
        self.changed()

    def complain(self, text: Wording) -> None:
        self.tell(text, is_error=True)
