"""Buttons that bring a text to the group's chat."""

from collections.abc import Callable
from functools import partial

from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.text.language import _


def text_errand(text: Callable[[], str], *, shares: bool = False) -> Errand:
    return Errand("share-text" if shares else "copy", partial(_parcel, text))


def _parcel(text: Callable[[], str]) -> Parcel:
    return Parcel("message.txt", text().encode())


async def copy_for_chat(app: Navigator, text: str, file_name: str) -> None:
    if await app.host.copy(app, text):
        app.tell(_("Copied. Paste it into your group's chat."))
        return
    saved = await app.host.hand_over(app, Parcel(file_name, text.encode()))
    advice = _(
        "The text may not be on the clipboard. Try pasting it into your group's chat. "
        "If nothing comes, send it as a file."
    )
    app.complain(f"{advice} {saved.told if saved else ''}")
