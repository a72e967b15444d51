"""Language, theme, backup."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.files.errors import FileFault
from battle_assistant.storage.backup import make_backup
from battle_assistant.storage.backup_file import LARGEST_FOR_A_TABLET
from battle_assistant.text.language import LANGUAGES, _, language, set_language
from battle_assistant.tui.page import Body, Page
from battle_assistant.tui.reading import Reading
from battle_assistant.tui.themes import THEMES
from battle_assistant.tui.widgets.buttons import Bar, Tap, caption
from battle_assistant.tui.widgets.labels import Aside, Heading
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Phrase, Wording

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


async def back_up(app: "BattleAssistant") -> None:
    name = f"battle-assistant-{date.today().isoformat()}.zip"
    faults: list[FileFault] = []
    content = make_backup(app.home, faults.append)
    if not (told := await app.platform.hand_over(app, name, content)):
        return
    warnings = [fault.reason for fault in faults]
    if len(content) > LARGEST_FOR_A_TABLET:
        warnings.append(Phrase("It is too large for a tablet. Restore it on a computer."))
    if warnings:
        app.push_screen(Reading(_("Back up"), _account([told], warnings)))
    else:
        app.page.tell(told)


def _account(done: Sequence[Wording], faults: Sequence[Wording]) -> list[Notes]:
    """The faults come first, so that none lies below the screen's edge."""
    warnings = Notes(Phrase("Please check"), [Line(one, tone="warning") for one in faults])
    rest = Notes(Phrase("What has been done"), [Line(one, tone="open") for one in done])
    return [warnings, rest] if faults else [rest]


class Settings(Page[None]):
    def __init__(self) -> None:
        super().__init__(_("Settings"))
        self._restored: list[Notes] = []

    def body(self) -> Iterable[Widget]:
        def one_of(key: str, label: str, chosen: bool, then: Callable[[], object]) -> Tap:
            text = caption(label, mark="✓" if chosen else "")
            return Tap(text, then, id=key, classes="chosen" if chosen else "")

        app = self.assistant
        if self._restored:
            yield Panels(self._restored, columns=False, id="restored")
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
        from battle_assistant.session.restoring import restore

        app = self.assistant
        for file in await app.platform.pick_files(app, _("Choose a backup")):
            account = restore(app.preferences, file.content, file.name)
            app.follow_preferences()
            self._restored, self.heading = _account(account.done, account.faults), _("Settings")
            await self.rebuild()
            self.query_one(Body).scroll_home(animate=False)
