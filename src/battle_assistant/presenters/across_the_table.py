"""Passing a code to another device with no network: showing it as a QR code, and scanning one."""

from collections.abc import Awaitable, Callable, Iterator
from pathlib import PurePath

from battle_assistant.presenters.errands import SCAN, Parcel
from battle_assistant.presenters.handing import file_button
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, QrCode, Text
from battle_assistant.presenters.patterns import empty_state, main_button
from battle_assistant.text.language import _


class ShowQr(Presenter[bool]):
    """Shows a QR code, and closes with True once it is scanned. `file` holds the same."""

    def __init__(self, app: Navigator, title: str, code: str, file: Parcel) -> None:
        super().__init__(app)
        self._title, self._code, self._file = title, code, file

    def page(self) -> Page:
        # Only now, as few ever need it.
        from battle_assistant.text.qr_codes import LONGEST_CODE, qr_svg

        if len(self._code) > LONGEST_CODE:
            why = _("This is too long for one QR code. Hand it over as a file.")
            send = file_button(
                self.app, "next", _("As a file"), lambda: self._file, key="n", kind="main"
            )
            return Page(
                _("QR code"), subtitle=self._title, body=[empty_state("why", why, "qr")], bar=[send]
            )

        def picture() -> Parcel:
            name = PurePath(self._file.name).with_suffix(".png").name
            return Parcel(name, qr_svg(self._code).encode(), is_svg=True)

        advice = _("On the other device, tap “Scan a code”.")
        body: list[Part] = [QrCode("qr", self._code, self._title), Text("advice", advice, "aside")]
        bar = [
            file_button(self.app, "picture", _("As a picture"), picture, key="b"),
            main_button(_("It has been scanned"), lambda: self.close(True), "yes"),
        ]
        return Page(_("QR code"), subtitle=self._title, body=body, bar=bar)


def qr_button(
    app: Navigator,
    title: str,
    sent: Callable[[], tuple[str, Parcel]],
    scanned: Callable[[], object],
) -> Button:
    """The button that shows a QR code. `sent` gives the bare code, and a file with the same."""

    async def show() -> None:
        if await app.ask(ShowQr(app, title, *sent())):
            scanned()

    return Button("qr", _("Show a QR code"), show, key="q", icon="qr")


def scan_button(app: Navigator, use: Callable[[str], Awaitable[object]]) -> Iterator[Button]:
    """The button that scans a code, or nothing where there is no camera."""

    async def scan() -> None:
        if text := await app.host.scan(app):
            await use(text)

    if app.host.can_scan:
        yield Button("scan", _("Scan a code"), scan, key="y", icon="scan", errand=SCAN)
