"""Buttons that pass a text or a page on to the players."""

from collections.abc import Callable

from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import copy_for_chat, hand_over, text_errand
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button


def copy_button(app: Navigator, label: str, title: str, text: Callable[[], str]) -> Button:
    async def copy() -> None:
        await copy_for_chat(app, text(), f"{file_stem(title)}.txt")

    return Button("copy", label, copy, key="c", icon="copy", errand=text_errand(text))


def page_button(app: Navigator, label: str, title: str, html: Callable[[], str]) -> Button:
    def parcel() -> Parcel:
        return Parcel(f"{file_stem(title)}.html", html().encode(errors="replace"))

    async def share() -> None:
        await hand_over(app, parcel())

    return Button("share", label, share, key="s", icon="share", errand=Errand("hand-over", parcel))
