"""What the tablet adds to the settings and the home screen: text size, and how safe it all is."""

from dataclasses import replace
from datetime import date
from functools import partial

from battle_assistant.presenters.dialogs import Reading, confirm
from battle_assistant.presenters.errands import Errand
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Text
from battle_assistant.tablet.link import Link, Message
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal, Wording

# In sixteenths of the usual size, as the page has always stored it.
_TEXT_SIZES = (16, 18, 20, 22, 24, 28, 32)
_REMINDED = "tablet.reminded"
_DAYS_BETWEEN_REMINDERS = 7


def _offline(status: Message) -> Wording:
    match status["offline"]:
        case "ready":
            return Phrase("Ready for offline use.")
        case "waiting":
            return Phrase("Preparing for offline use. Stay online.")
    return Phrase("Not ready for offline use. Check the connection and the free space.")


def _storage(status: Message) -> Wording:
    if not status["storage"]["isHealthy"]:
        return Phrase(
            "Not saved: the storage is full or refuses. Keep this page open and make a backup."
        )
    if status["storage"]["isLasting"]:
        return Phrase("The browser has agreed to keep your saves.")
    return Phrase(
        "The browser may delete your saves. Add this page to the home screen, and keep a backup."
    )


def _size_button(link: Link, button_id: str, label: str, key: str, size: int | None) -> Button:
    resize = partial(link.tell, "textSize", size=size)
    icon = "less" if key == "-" else "more"
    return Button(button_id, label, resize, key=key, enabled=bool(size), repeats=True, icon=icon)


def show_licences(app: Navigator, text: str | None) -> None:
    if not text:
        raise Refusal(Phrase("The licences could not be loaded. Connect to the internet."))
    close = Button("back", _("Close"), lambda: screen.close(), key="escape", kind="main")
    screen: Reading = Reading(
        app, Page(_("Licences"), body=[Text("licence-text", text)], bar=[close])
    )
    app.open(screen)


def device_settings(link: Link, open_licences: Intent) -> list[Part]:
    status, size = link.status, link.status["textSize"]
    smaller = max((one for one in _TEXT_SIZES if one < size), default=None)
    larger = min((one for one in _TEXT_SIZES if one > size), default=None)
    sizes = [
        _size_button(link, "smaller", _("Smaller"), "-", smaller),
        _size_button(link, "larger", _("Larger"), "+", larger),
    ]
    update = Button("update", _("Update now"), partial(link.tell, "update"), key="u")
    licences = Button("licences", _("Licences"), open_licences, key="l", errand=Errand("licences"))
    share = 100 * size // _TEXT_SIZES[0]
    return [
        Text("text-size", _("Text size: {size}%", size=share), "heading"),
        Group("sizes", sizes, "row"),
        Text("device", _("This device"), "heading"),
        Text("offline", say(_offline(status)), icon="offline"),
        Text("storage", say(_storage(status)), icon="backup"),
        Text("version", _("Version {version}", version=status["version"]), "aside"),
        Group("about", [update, licences] if status["hasUpdate"] else [licences], "row"),
    ]


def device_remarks(app: Navigator, status: Message, *, has_battles: bool) -> list[Part]:
    offline = Text("offline", say(_offline(status)), "aside", icon="offline")
    today = date.today().toordinal()
    is_due = abs(today - app.preferences.get(_REMINDED, 0)) >= _DAYS_BETWEEN_REMINDERS
    if not (has_battles and is_due and status["storage"]["isLasting"] is False):
        return [offline]

    from battle_assistant.presenters.settings import Backup

    backup, put_off = Backup(app), partial(app.preferences.set, _REMINDED, today)

    async def back_up() -> None:
        # No browser says whether a file has arrived.
        why = _("Only you can see whether it has arrived.")
        question, yes, no = _("Is the backup in a safe place?"), _("I have saved it"), _("Not yet")
        if await backup.hand_over() and await confirm(app, question, [why], yes, no):
            put_off()

    ways = [
        replace(backup.button("back-up", _("Back up now")), intent=back_up),
        Button("got-it", _("Got it"), put_off),
    ]
    warning = Text("may-delete", say(_storage(status)), icon="warning")
    return [Group("reminder", [warning, Group("reminder-ways", ways, "row")], "card"), offline]
