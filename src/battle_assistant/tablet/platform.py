"""The tablet's way with files, the clipboard and the screen: it asks the page."""

from base64 import b64decode, b64encode
from contextlib import suppress

from textual.widget import Widget

from battle_assistant.files.folders import shipped
from battle_assistant.tablet.driver import PageDriver
from battle_assistant.tablet.link import Link
from battle_assistant.tablet.warm_up import warm_up
from battle_assistant.text.language import _
from battle_assistant.tui.app import BattleAssistant
from battle_assistant.tui.platform import PickedFile, Platform
from battle_assistant.wording import Phrase, Refusal

_LAST_VERSION = "tablet.version"


class TabletPlatform(Platform):
    can_quit = False
    shows_keys = False

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link

    async def hand_over(self, app: BattleAssistant, name: str, content: bytes) -> str | None:
        match await self._link.ask("handOver", name=name, content=b64encode(content).decode()):
            case "shared":
                return _("Shared: {name}", name=name)
            case "downloaded":
                return _("In your downloads: {name}", name=name)
        return None

    async def pick_files(
        self, app: BattleAssistant, title: str, *, several: bool = False
    ) -> list[PickedFile]:
        files = await self._link.ask("pickFiles", title=title, several=several)
        return [PickedFile(file["name"], b64decode(file["content"])) for file in files or ()]

    async def copy(self, app: BattleAssistant, text: str) -> None:
        if not await self._link.ask("copy", text=text):
            raise Refusal(Phrase("The text has not been copied."))

    async def paste(self, app: BattleAssistant, title: str) -> str | None:
        text: str | None = await self._link.ask("paste", title=title)
        return text

    def keep_awake(self, on: bool) -> None:
        self._link.tell("keepAwake", on=on)

    def settings(self, app: BattleAssistant) -> list[Widget]:
        from battle_assistant.tablet.settings import TabletSettings

        return [TabletSettings(self._link)]


def _take_up_campaign(app: BattleAssistant, version: str) -> None:
    """So that a built-in campaign holds from the first screen on. Slow, so once for each build."""
    is_built_in = (shipped("data") / "campaign.json").is_file()
    if is_built_in and app.preferences.get(_LAST_VERSION, "") != version:
        from battle_assistant.session.kept_campaign import kept_campaign

        # The campaign's own page says what is wrong.
        with suppress(Refusal):
            kept_campaign(app.preferences)
        app.preferences.set(_LAST_VERSION, version)


def make_app(link: Link) -> BattleAssistant:
    app = BattleAssistant(platform=TabletPlatform(link))
    _take_up_campaign(app, link.status["version"])
    PageDriver.chores = warm_up()
    link.on("backUp", lambda _message: app.call_later(app.action_backup))
    return app
