"""Language, theme, backup."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.errands import PICK, Errand, Parcel
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.storage.backup import make_backup
from battle_assistant.storage.backup_file import LARGEST_FOR_A_TABLET
from battle_assistant.text.language import LANGUAGES, _, language, set_language
from battle_assistant.wording import Phrase, Wording


class Backup:
    """All of the user's files. They are packed once, so that a host can have them beforehand."""

    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._faults: list[FileFault] = []
        self._parcel: Parcel | None = None

    def button(self, button_id: str, label: str, key: str | None = None) -> Button:
        errand = Errand("hand-over", self._packed)
        return Button(button_id, label, self.hand_over, key=key, icon="backup", errand=errand)

    def _packed(self) -> Parcel:
        if self._parcel is None:
            self._faults = []
            content = make_backup(self._app.home, self._faults.append)
            self._parcel = Parcel(f"battle-assistant-{date.today().isoformat()}.zip", content)
        return self._parcel

    async def hand_over(self) -> bool:
        parcel, self._parcel = self._packed(), None
        if receipt := await self._app.host.hand_over(self._app, parcel):
            _report(self._app, receipt.told, parcel.content, self._faults)
        return receipt is not None


def _report(app: Navigator, told: str, content: bytes, faults: Sequence[FileFault]) -> None:
    warnings = [fault.reason for fault in faults]
    if len(content) > LARGEST_FOR_A_TABLET:
        warnings.append(Phrase("It is too large for a tablet. Restore it on a computer."))
    if warnings:
        body = [Panels("reading", _account([told], warnings))]
        app.open(Reading(app, Page(_("Back up"), body=body)))
    else:
        app.tell(told)


def _account(done: Sequence[Wording], faults: Sequence[Wording]) -> list[Notes]:
    """The faults come first, so that none lies below the screen's edge."""
    warnings = Notes(Phrase("Please check"), [Line(one, tone="warning") for one in faults])
    rest = Notes(Phrase("What has been done"), [Line(one, tone="open") for one in done])
    return [warnings, rest] if faults else [rest]


def setting(name: str, title: str, buttons: Sequence[Button]) -> list[Part]:
    return [Text(f"{name}-heading", title, "heading"), Group(name, buttons, "row")]


class Settings(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._restored: list[Notes] = []
        self._restores = 0
        self._backup = Backup(app)

    def bookmark(self) -> Bookmark:
        return Bookmark("settings")

    def page(self) -> Page:
        body = list(self._body())
        return Page(_("Settings"), body=body, view=str(self._restores))

    def _body(self) -> Iterator[Part]:
        app = self.app
        if self._restored:
            yield Panels("restored", self._restored, columns=False)
        languages = [
            Button(code, name, partial(self._speak, code), chosen=code == language())
            for code, name in LANGUAGES.items()
        ]
        themes = [
            Button(
                key, name, partial(self._paint, key), chosen=key == app.theme, icon=f"{key}-theme"
            )
            for key, name in {"dark": _("Dark"), "light": _("Light")}.items()
        ]
        backups = [
            self._backup.button("backup", _("Back up"), "b"),
            Button("restore", _("Restore"), self._restore, key="w", icon="file", errand=PICK),
        ]
        yield from setting("languages", "Sprache · Language", languages)
        yield from setting("themes", _("Colours"), themes)
        yield from setting("backups", _("Battles and campaigns in one file"), backups)
        yield from app.host.settings(app)

    def _paint(self, theme: str) -> None:
        self.app.preferences.set("theme", theme)
        self._backup = Backup(self.app)

    def _speak(self, code: str) -> None:
        set_language(code)
        self.app.preferences.set("language", code)
        self._backup = Backup(self.app)

    async def _restore(self) -> None:
        from battle_assistant.session.restoring import restore

        app = self.app
        for file in await app.host.pick_files(app, _("Choose a backup")):
            account = restore(app.preferences, file.content, file.name)
            if (stored := app.preferences.get("language", "")) in LANGUAGES:
                set_language(stored)
            self._restored = _account(account.done, account.faults)
            self._restores += 1
            self._backup = Backup(app)
