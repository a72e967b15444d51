"""Buttons that pass a text or a file on."""

from collections.abc import Callable
from typing import Any

from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import copy_for_chat, hand_over, text_errand
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button


def copy_button(app: Navigator, label: str, title: str, text: Callable[[], str]) -> Button:
    async def copy() -> None:
        await copy_for_chat(app, text(), f"{file_stem(title)}.txt")

    return Button("copy", label, copy, key="c", icon="copy", errand=text_errand(text))


def file_button(
    app: Navigator, name: str, label: str, parcel: Callable[[], Parcel], **more: Any
) -> Button:
    errand = Errand("hand-over", parcel)
    return Button(
        name, label, lambda: hand_over(app, parcel()), errand=errand, icon="share", **more
    )
