"""Buttons that pass a text or a page on to the players."""

from collections.abc import Callable
from functools import partial

from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button
from battle_assistant.text.language import _


def parcel_of(title: str, suffix: str, text: Callable[[], str]) -> Parcel:
    return Parcel(file_stem(title) + suffix, text().encode(errors="replace"))


def copy_button(app: Navigator, label: str, title: str, text: Callable[[], str]) -> Button:
    parcel = partial(parcel_of, title, ".txt", text)

    async def copy() -> None:
        if await app.host.copy(app, text()):
            app.tell(_("Copied. Paste it into your group's chat."))
            return
        saved = await app.host.hand_over(app, parcel())
        advice = _(
            "The text may not be on the clipboard. Try pasting it into your group's chat. "
            "If nothing comes, send it as a file."
        )
        app.complain(f"{advice} {saved.told if saved else ''}")

    return Button("copy", label, copy, key="c", icon="copy", errand=Errand("copy", parcel))


def page_button(app: Navigator, label: str, title: str, html: Callable[[], str]) -> Button:
    parcel = partial(parcel_of, title, ".html", html)

    async def hand_over() -> None:
        if receipt := await app.host.hand_over(app, parcel()):
            app.tell(receipt.told)

    return Button(
        "share", label, hand_over, key="s", icon="share", errand=Errand("hand-over", parcel)
    )
