"""Battles played through the app's own session, and the GM's side of them."""

import json

from battle_assistant.battle.events import ENDING
from battle_assistant.exchange.chat.codes import chat_message
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.documents import parse_document
from battle_assistant.files.folders import shipped
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import go_on

EXAMPLE = (shipped("examples") / "campaign.yaml").read_text(encoding="utf-8")
# 2D6 on the scenario table.
SUPPLY_RUN, OPEN_BATTLE, INVASION = [2, 2], [3, 4], [5, 6]
TAKEN = {"scenario": OPEN_BATTLE, "facts": {"objective": "attacker"}}
HELD = {"scenario": OPEN_BATTLE, "facts": {"objective": "defender"}}


def campaign_of(text=EXAMPLE):
    return read_campaign(parse_document(text, "campaign.yaml"))


def finish(session, answers):
    go_on(session, **answers)
    if not session.battle.ending_began:
        session.act(ENDING)
    go_on(session, **answers)
    return session


def start(home, rules, setup):
    return OpenBattle.start(Shelf(home), rules, setup, seed="test")


def fight(home, campaign, /, number=1, answers=TAKEN, **changes):
    """One of the campaign's pairings, to its end."""
    setup = campaign.setup_for(campaign.pairings[number].stated)
    for key, change in changes.items():
        setup[key] = {**setup[key], **change} if isinstance(change, dict) else change
    return finish(start(home, campaign.rules, setup), answers)


def exported(session):
    result = session.result()
    session.note_export(result)
    return result.to_json()


def chatted(session):
    return chat_message(session.battle, session.history, session.result())


def edited(text, change):
    content = json.loads(text)
    change(content)
    return json.dumps(content)


def inbox_of(campaign, *texts):
    inbox = Inbox(Verifier(campaign))
    for number, text in enumerate(texts, start=1):
        inbox.add_content(f"file-{number}", text.encode())
    return inbox


def checked(campaign, text):
    inbox = inbox_of(campaign, text)
    assert not (faults := inbox.unreadable + inbox.damaged_codes), say(faults[0].reason)
    (result,) = inbox.results
    return result


def told(wordings):
    return " ".join(say(wording, "en") for wording in wordings)
