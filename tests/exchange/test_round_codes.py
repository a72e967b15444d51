import json
import random
import textwrap
from pathlib import Path

import pytest

from battle_assistant.exchange.chat import round_codes
from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.chat.round_codes import round_code
from battle_assistant.exchange.messages import campaign_text, open_campaign
from battle_assistant.files.errors import FileFault
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal
from tests.exchange.table import EXAMPLE

FROZEN = Path(__file__).parent.parent / "old_files" / "round-1" / "message.txt"


def content(number=3, name="Grenzlande", seed=0):
    chance = random.Random(seed)
    players = [f"Björn {chance.random()}" for _ in range(12)]
    return {"name": name, "round": number, "players": players}


def message(*args, **options):
    return f"Round\n• Ute against Jan\n\n{round_code(content(*args, **options))}"


def read(text):
    return json.loads(campaign_text(text, "chat"))


def fault(text):
    with pytest.raises(FileFault) as raised:
        campaign_text(text, "chat")
    return say(raised.value.reason)


def wrapped(text, width, start=""):
    lines = (
        line[at : at + width] for line in text.splitlines() for at in range(0, len(line), width)
    )
    return "\n".join(start + line for line in lines)


CHATS = {
    "talk around it": lambda text: f"HELLO ALL 2345\n{text} SEE YOU THERE\nBRING DICE",
    "wrapped": lambda text: wrapped(text, 33),
    "wrapped at hyphens": lambda text: textwrap.fill(text, 50),
    "wrapped within the prefix": lambda text: text.replace("BR1-", "BR\n1\n-"),
    "quoted twice": lambda text: wrapped(text, 60, "> > "),
    "stamped": lambda text: wrapped(text, 70, "[24.03.26, 22:47] GM Uwe: "),
    "lower case": str.lower,
    "typography": lambda text: text.replace("-", "\u2011\u200b"),
    "markdown": lambda text: f"```\n{text}\n```".replace("-", "\\-"),
    "mail": lambda text: wrapped(text, 75).replace("\n", "=\r\n"),
    "link": lambda text: text.replace("BR1-", "<https://club.example/BR/#BR1-") + ">.",
    "export": lambda text: json.dumps({"messages": [{"text": ["Hi ", {"text": text}]}]}),
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_code_survives_what_chats_do(chat):
    for seed in range(20):
        assert read(CHATS[chat](message(seed=seed))) == content(seed=seed)


def test_the_first_format_is_still_read():
    campaign = open_campaign(FROZEN)
    assert (campaign.name, campaign.round, campaign.rules.pack.forfeit_payout) == (
        "Grenzlande",
        3,
        200,
    )
    assert [one.place for one in campaign.pairings] == ["Karak Dron", "Nebelfurt", "Salzhügel"]


def test_a_file_is_left_as_it_is():
    text = EXAMPLE.replace("Grenzlande", "BR1-Campaign of the north")
    assert campaign_text(text, "file") == text


def test_of_several_messages_the_latest_round_of_the_last_campaign_counts():
    messages = [message(9, "Other"), message(4), message(4, seed=1), message(3)]
    assert read("\n".join(messages)) == content(4, seed=1)


def test_a_quoted_start_is_passed_over_but_a_cut_newer_message_is_not():
    assert read(f"{message(3)}\n> {message(3)[:80]}…\nThanks") == content(3)
    assert read(f"{message(2)[:90]}\n{message(3)}") == content(3)
    assert "line 8" in fault(f"{message(3)}\n{message(4)[:-30]}")
    assert "cut off" in fault(f"{message(3)}\n{message(3, seed=1)[:-30]}")


def test_a_cut_code_says_how_much_has_come():
    code = round_code(content())
    letters = len(code.removeprefix("BR1").replace("-", ""))
    assert f"cut off: 40 of its {letters} letters" in fault(code[:44])
    for end in range(6, len(code) - 9):
        assert "cut off" in fault(code[:end])


def test_no_wrong_letter_gives_another_campaign():
    code = round_code(content())
    for at in range(6, len(code)):
        try:
            found = read(code[:at] + ("B" if code[at] == "C" else "C") + code[at + 1 :])
        except FileFault:
            continue
        assert found == content()


def test_a_newer_code_asks_for_an_update():
    assert "Update the app" in fault(message().replace("BR1-", "BR3-"))


def test_what_unpacks_to_too_much_is_neither_written_nor_read(monkeypatch):
    large = {"name": "X", "players": ["A" * round_codes.LARGEST_CONTENT]}
    with pytest.raises(Refusal):
        round_code(large)
    with monkeypatch.context() as patch:
        patch.setattr(round_codes, "LARGEST_CONTENT", 10**8)
        code = round_code(large)
    assert "damaged" in fault(code)


def test_the_search_for_results_passes_over_a_rounds_code():
    for seed in range(200):
        assert not list(find_codes(message(seed=seed), "chat"))
