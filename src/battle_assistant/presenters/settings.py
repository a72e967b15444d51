"""Language, theme, backup."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.storage.backup import make_backup
from battle_assistant.storage.backup_file import LARGEST_FOR_A_TABLET
from battle_assistant.text.language import LANGUAGES, _, language, set_language
from battle_assistant.wording import Phrase, Wording


async def back_up(app: Navigator) -> None:
    name = f"battle-assistant-{date.today().isoformat()}.zip"
    faults: list[FileFault] = []
    content = make_backup(app.home, faults.append)
    if not (told := await app.host.hand_over(app, name, content)):
        return
    warnings = [fault.reason for fault in faults]
    if len(content) > LARGEST_FOR_A_TABLET:
        warnings.append(Phrase("It is too large for a tablet. Restore it on a computer."))
    if warnings:
        app.open(Reading(app, _("Back up"), _account([told], warnings)))
    else:
        app.tell(told)


def _account(done: Sequence[Wording], faults: Sequence[Wording]) -> list[Notes]:
    """The faults come first, so that none lies below the screen's edge."""
    warnings = Notes(Phrase("Please check"), [Line(one, tone="warning") for one in faults])
    rest = Notes(Phrase("What has been done"), [Line(one, tone="open") for one in done])
    return [warnings, rest] if faults else [rest]


class Settings(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._restored: list[Notes] = []
        self._restores = 0

    def page(self) -> Page:
        body = list(self._body())
        return Page(_("Settings"), tools=[self.back()], body=body, view=str(self._restores))

    def _body(self) -> Iterator[Part]:
        app = self.app
        if self._restored:
            yield Panels("restored", self._restored, columns=False)
        languages = [
            Button(code, name, partial(self._speak, code), chosen=code == language())
            for code, name in LANGUAGES.items()
        ]
        yield Text("language-heading", "Sprache · Language", "heading")
        yield Group("languages", languages, "row")
        themes = [
            Button(key, name, partial(app.preferences.set, "theme", key), chosen=key == app.theme)
            for key, name in {"dark": _("Dark"), "light": _("Light")}.items()
        ]
        yield Text("theme-heading", _("Colours"), "heading")
        yield Group("themes", themes, "row")
        backups = [
            Button("backup", _("Back up"), partial(back_up, app), key="b"),
            Button("restore", _("Restore"), self._restore, key="w"),
        ]
        yield Text("backup-heading", _("All battles in one file"), "heading")
        yield Group("backups", backups, "row")
        yield from app.host.settings(app)

    def _speak(self, code: str) -> None:
        set_language(code)
        self.app.preferences.set("language", code)

    async def _restore(self) -> None:
        from battle_assistant.session.restoring import restore

        app = self.app
        for file in await app.host.pick_files(app, _("Choose a backup")):
            account = restore(app.preferences, file.content, file.name)
            if (stored := app.preferences.get("language", "")) in LANGUAGES:
                set_language(stored)
            self._restored = _account(account.done, account.faults)
            self._restores += 1
