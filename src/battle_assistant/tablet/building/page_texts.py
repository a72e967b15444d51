"""What the page says outside the terminal. It must be able to say it when Python has failed."""

from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase

_TEXTS = {
    "loading": Phrase("Loading the app…"),
    "starting": Phrase("Starting the app…"),
    "elsewhere": Phrase(
        "Battle Assistant is already open in another tab or window. "
        "Close it there, and it starts here."
    ),
    "insecure": Phrase(
        "This page needs an address that starts with https://, "
        "or the browser cannot keep it and your battles."
    ),
    "oldBrowser": Phrase("This browser is too old for Battle Assistant. Please update it."),
    "noStorage": Phrase(
        "The browser does not let this page open its saves. "
        "Leave private browsing or allow website data, and try again."
    ),
    "notStarted": Phrase(
        "Battle Assistant could not start. Your saved battles are untouched. "
        "Connect to the internet and try again."
    ),
    "stopped": Phrase("Battle Assistant has stopped. Start it again to go on from the last save."),
    "startAgain": Phrase("Start again"),
    "details": Phrase("Technical details"),
    "offlineReady": Phrase("Ready for offline use."),
    "offlineFailed": Phrase("Not ready for offline use. Check the connection and the free space."),
    "retry": Phrase("Try once more"),
    "update": Phrase("A new version is ready. Your battles are kept."),
    "updateNow": Phrase("Update now"),
    "later": Phrase("Later"),
    "understood": Phrase("Got it"),
    "notPersistent": Phrase(
        "The browser may delete your saves. Add this page to the home screen, and keep a backup."
    ),
    "storageFull": Phrase(
        "Not saved: the storage is full or refuses. Keep this page open and make a backup."
    ),
    "savedAgain": Phrase("Everything is saved again."),
    "backUp": Phrase("Back up now"),
    "share": Phrase("Share"),
    "download": Phrase("Download"),
    "cancel": Phrase("Cancel"),
    "chooseFile": Phrase("Choose a file"),
    "chooseFiles": Phrase("Choose files"),
    "unreadable": Phrase("This file is too large or cannot be read:"),
    "copy": Phrase("Copy this text"),
    "copyRefused": Phrase(
        "The browser does not allow copying. Touch and hold the text to copy it yourself, "
        "or export the result as a file."
    ),
    "pasteRefused": Phrase("The clipboard is empty, or the browser does not allow reading it."),
    "close": Phrase("Close"),
    "pasteHere": Phrase("Touch and hold here, then choose Paste."),
    "fromClipboard": Phrase("From the clipboard"),
    "useText": Phrase("Use this text"),
    "licences": Phrase("Licences"),
    "typing": Phrase("Text entry"),
}


def page_texts() -> dict[str, dict[str, str]]:
    return {code: {key: say(text, code) for key, text in _TEXTS.items()} for code in LANGUAGES}
