"""What the page says by itself. It must be able to say it when Python has failed."""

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
    "openedAsFile": Phrase(
        "Battle Assistant cannot start from a file. To play, open the link from your GM. "
        "As the GM, put all files of this ZIP or folder on a web host with https://, "
        "and send your players its address. The manual's page docs/publish.md leads through it."
    ),
    "oldBrowser": Phrase(
        "This browser is too old for Battle Assistant. Please update it. "
        "An iPad or iPhone needs iOS 16.4 or later."
    ),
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
    "offlineFailed": Phrase("Not ready for offline use. Check the connection and the free space."),
    "retry": Phrase("Try once more"),
    "update": Phrase("A new version is ready. Your battles are kept."),
    "updateNow": Phrase("Update now"),
    "later": Phrase("Later"),
    "understood": Phrase("Got it"),
    "storageFull": Phrase(
        "Not saved: the storage is full or refuses. Keep this page open and make a backup."
    ),
    "storageLost": Phrase(
        "Not saved: the browser has lost its storage. Make a backup now. "
        "Then close the app, open it again and restore the backup."
    ),
    "stillLost": Phrase(
        "The browser cannot reach your saves at the moment. Your last steps are kept. "
        "Close the browser or the app completely, and open it again."
    ),
    "reconnected": Phrase("The browser had lost its storage for a moment. Every step is saved."),
    "savedAgain": Phrase("Everything is saved again."),
    "backUp": Phrase("Back up now"),
    "scan": Phrase("Scan a code"),
    "holdCode": Phrase("Hold the QR code in front of the camera."),
    "noCamera": Phrase("The camera is not available. Take a photo of the code, or paste it."),
    "noCode": Phrase("No code could be read in this photo. Go closer, and keep all of it in view."),
    "photo": Phrase("Use a photo"),
    "cancel": Phrase("Cancel"),
}


def page_texts() -> dict[str, dict[str, str]]:
    return {code: {key: say(text, code) for key, text in _TEXTS.items()} for code in LANGUAGES}
