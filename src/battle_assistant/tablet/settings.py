"""The tablet's part of the settings: text size, and how safe the app and its saves are."""

from functools import partial

from battle_assistant.presenters.parts import Button, Group, Part, Text
from battle_assistant.tablet.link import Link, Message
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording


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


def tablet_settings(link: Link) -> list[Part]:
    status, text = link.status, link.status["text"]
    smaller, larger = (partial(link.tell, "textSize", step=step) for step in (-1, 1))
    sizes = [
        Button("smaller", _("Smaller"), smaller, key="-", enabled=text["canShrink"], repeats=True),
        Button("larger", _("Larger"), larger, key="+", enabled=text["canGrow"], repeats=True),
    ]
    update = Button("update", _("Update now"), partial(link.tell, "update"), key="u")
    licences = Button("licences", _("Licences"), partial(link.tell, "showLicences"), key="l")
    return [
        Text("text-size", _("Text size: {size}", size=text["size"]), "heading"),
        Group("sizes", sizes, "row"),
        Text("device", _("This device"), "heading"),
        Text("offline", say(_offline(status))),
        Text("storage", say(_storage(status))),
        Text("version", _("Version {version}", version=status["version"]), "aside"),
        Group("about", [update, licences] if status["hasUpdate"] else [licences], "row"),
    ]
