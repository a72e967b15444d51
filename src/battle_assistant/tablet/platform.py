"""The tablet's way with files, the clipboard and the screen: it asks the page."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from battle_assistant.files.folders import shipped
from battle_assistant.presenters.navigator import Navigator, PickedFile
from battle_assistant.presenters.parts import Part
from battle_assistant.tablet.driver import PageDriver
from battle_assistant.tablet.link import Link
from battle_assistant.tablet.warm_up import warm_up
from battle_assistant.text.language import _
from battle_assistant.tui.app import BattleAssistant
from battle_assistant.wording import Phrase, Refusal

_LAST_VERSION = "tablet.version"


class TabletHost:
    can_quit = False
    shows_keys = False

    def __init__(self, link: Link) -> None:
        self._link = link

    async def hand_over(self, app: Navigator, name: str, content: bytes) -> str | None:
        match await self._link.ask("handOver", name=name, content=b64encode(content).decode()):
            case "shared":
                return _("Shared: {name}", name=name)
            case "downloaded":
                return _("In your downloads: {name}", name=name)
        return None

    async def pick_files(
        self, app: Navigator, title: str, *, several: bool = False
    ) -> list[PickedFile]:
        files = await self._link.ask("pickFiles", title=title, several=several)
        return [PickedFile(file["name"], b64decode(file["content"])) for file in files or ()]

    async def copy(self, text: str) -> bool:
        if not await self._link.ask("copy", text=text):
            raise Refusal(Phrase("The text has not been copied."))
        return True

    async def paste(self, app: Navigator, title: str) -> str | None:
        text: str | None = await self._link.ask("paste", title=title)
        return text

    def keep_awake(self, on: bool) -> None:
        self._link.tell("keepAwake", on=on)

    def settings(self, app: Navigator) -> Sequence[Part]:
        from battle_assistant.tablet.settings import tablet_settings

        return tablet_settings(self._link)

    def quit(self) -> None:
        """A page is closed like any other."""


def _take_up_campaign(app: Navigator, version: str) -> None:
    """So that a built-in campaign holds from the first screen on. Slow, so once for each build."""
    is_built_in = (shipped("data") / "campaign.json").is_file()
    if is_built_in and app.preferences.get(_LAST_VERSION, "") != version:
        from battle_assistant.session.kept_campaign import kept_campaign

        # The campaign's own page says what is wrong.
        with suppress(Refusal):
            kept_campaign(app.preferences)
        app.preferences.set(_LAST_VERSION, version)


async def _back_up(app: Navigator) -> None:
    from battle_assistant.presenters.settings import back_up

    await back_up(app)


def make_app(link: Link) -> BattleAssistant:
    app = BattleAssistant(TabletHost(link))
    navigator = app.navigator
    _take_up_campaign(navigator, link.status["version"])
    PageDriver.chores = warm_up()
    back_up = partial(navigator.carry_out, partial(_back_up, navigator))
    link.on("backUp", lambda _message: app.call_later(back_up))
    link.on("status", lambda _message: navigator.changed())
    return app
