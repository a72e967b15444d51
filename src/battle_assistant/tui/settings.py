"""Language, theme, backup."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.storage.backup import make_backup, restore_backup
from battle_assistant.storage.preferences import Preferences
from battle_assistant.text.language import LANGUAGES, _, language, set_language
from battle_assistant.tui.page import Page
from battle_assistant.tui.themes import THEMES
from battle_assistant.tui.widgets.buttons import Bar, Tap, caption
from battle_assistant.tui.widgets.labels import Aside, Heading
from battle_assistant.wording import Joined

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


async def back_up(app: "BattleAssistant") -> None:
    name = f"battle-assistant-{date.today().isoformat()}.zip"
    if told := await app.platform.hand_over(app, name, make_backup(app.home)):
        app.page.tell(told)


class Settings(Page[None]):
    def __init__(self) -> None:
        super().__init__(_("Settings"))

    def body(self) -> Iterable[Widget]:
        def one_of(key: str, label: str, chosen: bool, then: Callable[[], object]) -> Tap:
            text = caption(label, mark="✓" if chosen else "")
            return Tap(text, then, id=key, classes="chosen" if chosen else "")

        app = self.assistant
        yield Heading("Sprache · Language")
        yield Bar(
            *(
                one_of(code, name, code == language(), partial(self._speak, code))
                for code, name in LANGUAGES.items()
            )
        )
        yield Heading(_("Colours"))
        names = {"dark": _("Dark"), "light": _("Light")}
        yield Bar(
            *(
                one_of(key, names[key], theme.name == app.theme, partial(self._paint, key))
                for key, theme in THEMES.items()
            )
        )
        yield Heading(_("All battles in one file"))
        yield Bar(
            Tap(_("Back up"), app.action_backup, key="b", id="backup"),
            Tap(_("Restore"), self._restore, key="w", id="restore"),
        )
        yield from app.platform.settings(app)
        keys = _(
            "Keys: a button's key stands in its frame. Tab and the arrows reach every button, "
            "Enter presses it, Page Up and Page Down scroll."
        )
        if app.platform.shows_keys:
            yield Aside(keys, classes="spaced")

    async def _speak(self, code: str) -> None:
        set_language(code)
        self.assistant.preferences.set("language", code)
        self.heading = _("Settings")
        await self.rebuild()

    async def _paint(self, key: str) -> None:
        self.app.theme = THEMES[key].name
        self.assistant.preferences.set("theme", key)
        await self.rebuild()

    async def _restore(self) -> None:
        app = self.assistant
        for file in await app.platform.pick_files(app, _("Choose a backup")):
            restored = restore_backup(app.home, file.content, file.name)
            app.preferences = Preferences(app.home)
            counts = _(
                "Battles restored: {added}. Already here: {unchanged}.",
                added=restored.added,
                unchanged=restored.unchanged,
            )
            faults = [fault.reason for fault in restored.faults]
            self.tell(Joined([counts, *faults[:3]], " "), error=bool(faults))
