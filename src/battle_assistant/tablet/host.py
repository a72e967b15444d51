"""The tablet's way with files and the clipboard.

The page runs a button's errand within the tap, and the tap brings what came of it. Where it could
not, because the app asked something in between or was still starting, one more tap is asked for.
"""

from base64 import b64decode
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from zlib import crc32

from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.errands import (
    PICK,
    PICK_PICTURE,
    PICK_SEVERAL,
    SCAN,
    Errand,
    Parcel,
    Receipt,
)
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Intent, Part
from battle_assistant.storage.pictures import Picture, no_picture, too_large_a_picture
from battle_assistant.tablet.device_parts import device_remarks, device_settings, show_licences
from battle_assistant.tablet.link import Link, Message
from battle_assistant.tablet.other_ways import OtherWays
from battle_assistant.tablet.second_taps import PastePage, SecondTap
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

if TYPE_CHECKING:
    from battle_assistant.exchange.seals import Letter, PrivateKey


def stamp_of(parcel: Parcel) -> int:
    """The page gives it back with a tap, to say which parcel it has sent."""
    return crc32(parcel.content)


class TabletHost:
    quit: Intent | None = None
    can_scan = True

    def __init__(self, link: Link) -> None:
        self._link = link
        # With the tap that is being dealt with, by the kind of errand.
        self.brought: Message = {}
        self.stamp: int | None = None

    @property
    def can_share(self) -> bool:
        return bool(self._link.status["canShare"])

    @property
    def usual_theme(self) -> str:
        return "dark" if self._link.status["prefersDark"] else "light"

    async def _outcome(self, app: Navigator, errand: Errand, title: str, text: str) -> Any:
        """None if the user gave up."""
        # The battle can go on behind a share sheet, and then an earlier result has been sent.
        if errand.prepare and self.stamp not in (None, stamp_of(errand.prepare())):
            self.brought = {}
        if errand.kind not in self.brought:
            await app.ask(SecondTap(app, errand, title, text, lambda: errand.kind in self.brought))
        return self.brought.pop(errand.kind, None)

    async def _send(
        self, app: Navigator, errand: Errand, parcel: Parcel, what: str
    ) -> Receipt | None:
        is_shared = self.can_share and errand.kind != "download"
        match await self._outcome(app, errand, _("Share") if is_shared else _("Download"), what):
            case "shared":
                # Android says so as soon as an app is chosen, before anything is sent.
                return Receipt(_("Handed to the app that you chose."), is_certain=False)
            case "downloaded":
                # No browser says what became of a download, and some save nothing.
                told = _(
                    "The browser was asked to save {name}. Look in your downloads.",
                    name=parcel.name,
                )
                return Receipt(told, is_certain=False)
            case "unshared":
                return await self._send_another_way(app, parcel)
        return None

    async def _send_another_way(self, app: Navigator, parcel: Parcel) -> Receipt | None:
        errand = await app.ask(OtherWays(app, parcel))
        if errand and errand.kind == "copy":
            await self.copy(app, parcel.content.decode())
            return Receipt(_("Copied. Paste it into your group's chat."))
        return await self._send(app, errand, parcel, parcel.name) if errand else None

    async def hand_over(self, app: Navigator, parcel: Parcel) -> Receipt | None:
        return await self._send(app, Errand("hand-over", lambda: parcel), parcel, parcel.name)

    @property
    def address(self) -> str:
        return str(self._link.status.get("address", ""))

    async def share_text(self, app: Navigator, text: str) -> Receipt | None:
        parcel = Parcel("message.txt", text.encode())
        errand = Errand("share-text", lambda: parcel)
        return await self._send(app, errand, parcel, text.partition("\n")[0])

    async def print_page(self, app: Navigator, parcel: Parcel) -> Receipt | None:
        await self._outcome(app, Errand("print", lambda: parcel), _("Print"), parcel.name)
        return None

    async def pick_files(
        self, app: Navigator, title: str, *, several: bool = False
    ) -> list[Parcel]:
        errand = PICK_SEVERAL if several else PICK
        files = await self._outcome(app, errand, _("Choose a file"), title) or ()
        if unread := next((file["name"] for file in files if file["content"] is None), None):
            raise FileFault(unread, Phrase("This file is too large or cannot be read."))
        return [Parcel(file["name"], b64decode(file["content"])) for file in files]

    async def pick_picture(self, app: Navigator, title: str) -> Picture | None:
        if not (picked := await self._outcome(app, PICK_PICTURE, _("Choose a file"), title)):
            return None
        if fault := picked.get("fault"):
            raise FileFault(
                picked["name"], too_large_a_picture() if fault == "large" else no_picture()
            )
        return Picture(b64decode(picked["content"]), (picked["width"], picked["height"]))

    async def copy(self, app: Navigator, text: str) -> bool:
        errand = Errand("copy", lambda: Parcel("", text.encode()))
        if not await self._outcome(app, errand, _("Copy this text"), text):
            raise Refusal(Phrase("The text has not been copied."))
        return True

    async def paste(self, app: Navigator, title: str) -> str | None:
        text: str = self.brought.pop("paste", "")
        return text if text.strip() else await app.ask(PastePage(app, title))

    async def scan(self, app: Navigator) -> str | None:
        text: str | None = await self._outcome(app, SCAN, _("Scan a code"), "")
        return text

    async def new_key(self) -> "PrivateKey":
        key: PrivateKey = await self._link.call("newKey")
        return key

    async def seal(self, public_key: bytes, letter: "Letter") -> bytes | None:
        return await self._bytes_from("seal", public_key.hex(), letter)

    async def unseal(self, key: "PrivateKey", letter: "Letter") -> bytes | None:
        return await self._bytes_from("unseal", key, letter)

    async def _bytes_from(self, function: str, key: object, letter: "Letter") -> bytes | None:
        given = await self._link.call(function, key, letter.heading.hex(), letter.content.hex())
        return None if given is None else bytes.fromhex(given)

    def keep_awake(self, on: bool) -> None:
        self._link.tell("keepAwake", on=on)

    def settings(self, app: Navigator) -> Sequence[Part]:
        return device_settings(self._link, lambda: show_licences(app, self.brought.get("licences")))

    def remarks(self, app: Navigator, *, has_battles: bool) -> Sequence[Part]:
        return device_remarks(app, self._link.status, has_battles=has_battles)
