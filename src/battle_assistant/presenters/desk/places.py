"""The screens that every campaign has, opened again after a restart."""

from contextlib import suppress

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.options import CampaignOptions
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.navigator import Bookmark


def reopen_desk(editing: Editing, bookmark: Bookmark) -> None:
    """Passes over a bookmark that is not theirs."""
    if bookmark.kind == "desk-options":
        editing.app.open(CampaignOptions(editing))
    elif bookmark.kind in ("desk-send", "desk-results"):
        with suppress(ValueError):
            number = editing.chronicle.round(int(bookmark.text)).round
            screen = SendRound if bookmark.kind == "desk-send" else CollectResults
            editing.app.open(screen(editing, number))
