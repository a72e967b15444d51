"""The campaign file in a text, which may be the file itself or any message of the GM's."""

from pathlib import Path

from battle_assistant.exchange.chat.round_codes import Sent, sent_in
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.files.documents import Document, parse_document
from battle_assistant.files.plain_text import read_text


def campaign_text(text: str, name: str) -> str:
    sent = sent_in(text, name)
    return file_in(sent, name) if sent else text


def file_in(sent: Sent, name: str) -> str:
    if not sent.has_view:
        return sent.content
    # Only now, as the seasons' imports would slow down every other command.
    from battle_assistant.exchange.turn_messages import TurnMessage

    return TurnMessage.read(parse_document(sent.content, name)).outgoing.json


def campaign_document(text: str, name: str) -> Document:
    return parse_document(campaign_text(text, name), name)


def open_campaign(path: Path | None) -> CampaignFile | None:
    return read_campaign(campaign_document(read_text(path), str(path))) if path else None
