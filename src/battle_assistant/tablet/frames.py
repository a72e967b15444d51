"""What the page is to show, and the last such frame, which is kept for the next start."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

from battle_assistant.files.shallow_json import load_json
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Page
from battle_assistant.presenters.starting import lasting_screens, place_of
from battle_assistant.storage.tidying import LAST_PAGE
from battle_assistant.tablet.rendering.controls import sign
from battle_assistant.tablet.rendering.pages import page_html
from battle_assistant.text.language import language


class Drawn(TypedDict):
    html: str
    view: str


class Frame(TypedDict):
    """`over` is a dialog above the page. `depth` is how often Back stays within the app."""

    page: Drawn
    over: Drawn | None
    title: str
    theme: str
    language: str
    depth: int


def view_of(screen: Presenter[Any], page: Page) -> str:
    """Changes when the page comes to ask something else. A tap on an earlier view is dropped."""
    return sign(type(screen).__name__, page.title, page.view)


def _lies_over(page: Page) -> bool:
    return page.is_dialog or page.floats


class Frames:
    def __init__(self, app: Navigator, version: str) -> None:
        self._app, self._version = app, version
        self._file = app.home / LAST_PAGE
        self._kept = ""
        # The page that was last drawn in full.
        self._last: tuple[Page, Drawn] | None = None

    def kept_place(self) -> list[Bookmark]:
        with suppress(OSError, ValueError, LookupError, TypeError):
            return [Bookmark(*mark) for mark in load_json(self._file.read_bytes())["place"]]
        return []

    def forget(self) -> None:
        """So that a page that has stopped the app is not opened again."""
        self._file.unlink(missing_ok=True)

    def now(self) -> Frame:
        stack, page = self._app.stack, self._app.page()
        if not _lies_over(page):
            return self._frame(stack, page)
        below = ((at, stack[at].whole_page()) for at in reversed(range(len(stack) - 1)))
        at, under = next(pair for pair in below if not _lies_over(pair[1]))
        frame = self._frame(stack[: at + 1], under)
        return {**frame, "over": _drawn(stack[-1], page, "over"), "depth": _depth(stack)}

    def keep(self) -> Frame:
        """Of the screen that a restart comes back to, and never with a secret."""
        app, screens = self._app, lasting_screens(self._app)
        page = screens[-1].page_to_keep() or self._page_of(screens)
        frame = self._frame(screens, page)
        kept = {"version": self._version, "place": place_of(app), **frame}
        if (text := json.dumps(kept)) != self._kept:
            self._file.write_text(text, encoding="utf-8")
            self._kept = text
        return frame

    def _page_of(self, screens: Sequence[Presenter[Any]]) -> Page:
        page = (
            self._app.page() if len(screens) == len(self._app.stack) else screens[-1].whole_page()
        )
        return replace(page, notice=None) if page.notice else page

    def _frame(self, screens: Sequence[Presenter[Any]], page: Page) -> Frame:
        if not (self._last and self._last[0] is page):
            self._last = (page, _drawn(screens[-1], page, "page"))
        return {
            "page": self._last[1],
            "over": None,
            "title": page.title,
            "theme": self._app.theme,
            "language": language(),
            "depth": _depth(screens),
        }


def _drawn(screen: Presenter[Any], page: Page, layer: str) -> Drawn:
    return {"html": page_html(page, layer), "view": view_of(screen, page)}


def _depth(screens: Sequence[Presenter[Any]]) -> int:
    return sum(screen.depth for screen in screens[1:])
