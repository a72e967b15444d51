"""Handing a file to the user, or a text to the group's chat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Group, Intent, Part, Text
from battle_assistant.text.language import _


async def hand_over(app: Navigator, parcel: Parcel) -> None:
    if receipt := await app.host.hand_over(app, parcel):
        app.tell(receipt.told)


def text_errand(text: Callable[[], str], *, shares: bool = False) -> Errand:
    return Errand(
        "share-text" if shares else "copy", lambda: Parcel("message.txt", text().encode())
    )


async def copy_for_chat(app: Navigator, text: str, file_name: str) -> None:
    if await app.host.copy(app, text):
        app.tell(_("Copied. Paste it into your group's chat."))
    else:
        await hand_over_uncopied(app, Parcel(file_name, text.encode()))


async def hand_over_uncopied(app: Navigator, parcel: Parcel) -> None:
    """For a text of which nobody can tell whether it was copied."""
    saved = await app.host.hand_over(app, parcel)
    advice = _(
        "The text may not be on the clipboard. Try pasting it into your group's chat. "
        "If nothing comes, send it as a file."
    )
    app.complain(f"{advice} {saved.told if saved else ''}")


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


def print_button(
    app: Navigator, name: str, label: str, page: Callable[[], Parcel], key: str
) -> Button:
    async def send() -> None:
        if receipt := await app.host.print_page(app, page()):
            app.tell(receipt.told)

    return Button(name, label, send, key=key, icon="print", errand=Errand("print", page))


def sent_button(has_gone: Intent) -> Button:
    return Button("sent", _("I have sent it"), has_gone, key="s", icon="yes")


def sending_bar(send: Button, sent: Button, *, may_be_sent: bool) -> list[Button]:
    """A bar for sending. If the app cannot tell whether that worked, the user's word comes next."""
    return [replace(send, kind="plain"), replace(sent, kind="main")] if may_be_sent else [send]


def other_ways(ways: Sequence[Button]) -> list[Part]:
    return [Text("ways-heading", _("Other ways"), "heading"), Group("ways", ways, "tiles", 25)]
