"""Handing a file to the user, or a text to the group's chat."""

from collections.abc import Callable

from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.navigator import Navigator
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
