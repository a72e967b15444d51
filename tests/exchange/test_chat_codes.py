import base64
import hashlib
import json
import random
import re
import textwrap
import zlib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.exchange.chat.codes import VERSION, ChatResult, chat_code
from battle_assistant.exchange.chat.dictionary import DICTIONARY
from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.result_essentials import essentials_of
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.session.unattended import play_file
from battle_assistant.text.language import say
from tests.exchange.table import told

UNITS = [{"name": f"Regiment {number**5:x}", "points": 50} for number in range(50)]
ARMY = {
    "army": {"units": UNITS},
    "points": 2500,
    "upgrades": ["workshop", "mages-guild", "temple", "academy", "training-ground"],
    "artefact": "golden-armour-of-eldaril",
    "bearer": "Grimgork Eisenfresser der Ältere",
    "veteran": "Schwarzorks der Leibwache",
    "war_machines": {"cannon": 3, "stone-thrower": 3, "bolt-thrower": 2},
}
ALLY = {"faction": "skaven", "points": 500, "war_machines": {"cannon": 2}}
LARGE_SIEGE = {
    "campaign": "Der Krieg um die Grenzgrafschaften",
    "round": 12,
    "territory": {"name": "Karak Dron am Schwarzen Wasser", "type": "capital"},
    "attacker": {"player": "Ute", "faction": "ogres", **ARMY, "ally": {"player": "Max", **ALLY}},
    "defender": {"player": "Jan", "faction": "dwarfs", **ARMY, "ally": {"player": "Mia", **ALLY}},
    "rulings": {"attacker_artillery": "every-die"},
    "measurements": {"capital-siege": " ".join(map(str, range(1000, 1350)))},
    "answers": {
        "attacker_purchases": {"siege-tower": 1, "miners": 1, "ram": 2},
        "defender_purchases": {"reinforced-gate": 1, "boiling-oil": 2, "reinforced-tower": 2},
    },
    "table_rulings": {"rounds": {"value": 5, "reason": "Der Laden schließt um zehn"}},
}


@pytest.fixture
def result():
    return large_siege()


@cache
def large_siege():
    return play_file(read_battle_file(Document("siege", LARGE_SIEGE)), auto=True, seed=1).result


def found(text):
    return list(find_codes(text, "chat.txt"))


def test_a_large_sieges_code_is_one_word_of_under_1500_characters(result):
    assert re.fullmatch(r"BA1-[A-Z2-7-]{100,1495}", chat_code(result))


def test_the_dictionary_of_released_codes_never_changes():
    assert hashlib.sha256(DICTIONARY).hexdigest()[:16] == "ac35da4589a27afe"


@pytest.mark.parametrize("width", [17, 40, 72, 2000])
@pytest.mark.parametrize(
    "line",
    [
        "{}\n",
        "  {} \r\n",
        "> > {}\n",
        ">{}\n",
        "{}=\n",
        "[25.12.26, 21:07:43] UTE: {}\n",
        "12/25/26, 9:47 PM - Ute 2: {}\n",
        "[21:47] <MAX> {}\n",
        "{} (21:47)\n",
        "Ute, [25.12.2026 21:47]\n{}\n\n",
        "{}<br>",
        "{}\\n",
    ],
)
def test_a_code_is_found_despite_wraps_quoting_and_timestamps(result, line, width):
    pieces = ["GG, 27 DEAD", *textwrap.wrap(chat_code(result), width), "OK 345 THANKS"]
    (code,) = found("".join(map(line.format, pieces)))
    assert isinstance(code, ChatResult)
    assert code.essentials == essentials_of(result)


def test_a_code_is_found_wherever_a_line_break_falls_in_its_start(result):
    code = chat_code(result)
    for at in range(1, 16):
        (read,) = found(f"> {code[:at]}\n> {code[at:]}")
        assert isinstance(read, ChatResult), at


def test_a_damaged_code_is_named_with_its_line_and_the_next_one_is_read(result):
    code = chat_code(result)
    damaged, whole = found(f"Hello\n{code[:200]}\nagain:\n{code}")
    assert say(damaged.reason).startswith(
        f"chat.txt, line 2: The chat code {code[4:13]} is damaged"
    )
    assert whole.line == 4


def test_a_changed_code_never_reads_as_another_result(result):
    code, chance = chat_code(result), random.Random(1)
    for _ in range(300):
        at = chance.randrange(4, len(code))
        put = chance.choice(["", "A", "7", "QQ", "ä", "\n> "])
        for read in found(code[:at] + put + code[at + chance.randrange(3) :]):
            assert isinstance(read, FileFault) or read.essentials == essentials_of(result)


def _packed(content, check="AAAA-AAAA"):
    packer = zlib.compressobj(zdict=DICTIONARY)
    letters = base64.b32encode(packer.compress(content) + packer.flush()).decode()
    return f"BA1-{check}-{letters}"


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b'[{"a":1},{}]', b'[{"a":1}]', b'[{"' + b"[" * 9000, b" " * 10**7]
)
def test_a_sound_stream_with_nonsense_in_it_is_a_damaged_code(content):
    (fault,) = found(_packed(content))
    assert "damaged" in say(fault.reason)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (
            lambda essentials: essentials.summary.update(winner="attacker"),
            "own dice and entries give “Jan wins”",
        ),
        (lambda essentials: essentials.answers.update(winds=("app", [9])), "Winds of magic"),
        (
            lambda essentials: essentials.answers.update(
                attacker_purchases=("player", {"ram": 99})
            ),
            "siege shop",
        ),
        (lambda essentials: essentials.setup.update(attacker=5), "Attacker"),
    ],
)
def test_a_forged_code_does_not_verify(result, change, named):
    essentials = essentials_of(result).model_copy(deep=True)
    change(essentials)
    (forged,) = found(
        _packed(json.dumps([essentials.model_dump(), {}]).encode(), essentials.check_code)
    )
    checked = Verifier().check_chat(forged, "chat")
    assert checked.status == "differs"
    assert named in told(checked.reasons)


def test_a_code_of_a_later_format_asks_for_an_update(result):
    (fault,) = found(chat_code(result).replace("BA1-", f"BA{VERSION + 1}-"))
    assert "newer version" in say(fault.reason)


def test_ordinary_talk_holds_no_code():
    assert found("Flight BA2-345 is late. The NBA1-A team won.\nBA1- what?") == []


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["BA1-", "K7QD-M2XA-", "PD4", "\n", "> "]) | st.text(max_size=9)))
def test_any_text_gives_faults_at_worst(parts):
    assert all(isinstance(one, FileFault) for one in found("".join(parts)))


def _every(step, between):
    return lambda code: between.join(code[at : at + step] for at in range(0, len(code), step))


@pytest.mark.parametrize(
    "mangled",
    [
        str.lower,
        str.title,
        str.capitalize,
        lambda code: code.replace("-", "\\-"),
        lambda code: code.replace("-", "\\\\-"),
        lambda code: code.replace("-", "—"),
        lambda code: code.replace("-", " – "),
        lambda code: code.replace("-", "−").lower(),
        lambda code: code.replace("-", "--"),
        lambda code: code.replace("-", "&#8209;"),
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", ""),
        lambda code: f"**`{code}`**",
        _every(2, "\u00ad"),
        _every(1, "\u200b"),
        _every(30, "&shy;"),
        _every(30, "<wbr>"),
        _every(70, "-\n"),
        lambda code: _every(70, "\n[21:47] Ute: ")(code.lower()),
        lambda code: _every(70, "\\n")(code.lower()),
    ],
)
def test_a_code_counts_whatever_typography_did_to_it(result, mangled):
    (code,) = found(f"Hallo\nUte: {mangled(chat_code(result))} gut gespielt\nJan: Danke")
    assert (code.essentials, code.line) == (essentials_of(result), 2)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_so_far_is_read(result, version):
    (code,) = found(f"BA{version}{chat_code(result)[3:]}")
    assert code.essentials == essentials_of(result)


def test_a_check_code_may_look_like_a_prefix(result):
    for check in ("XBA2-ABCD", "ABCD-XBA2"):
        (fault,) = found(f"BA1-{check}{chat_code(result)[13:]}")
        assert f"{check} is damaged" in say(fault.reason)


@pytest.mark.parametrize(
    ("mangled", "told"),
    [
        (lambda code: code.lower()[:150], "damaged or cut off"),
        (lambda code: code[:11] + "…", "damaged or cut off"),
        (lambda code: code[:6] + code[7:], "damaged or cut off"),
        (lambda code: code.replace("-", "\\-")[:-9], "damaged or cut off"),
        (lambda code: code[1:], "lost its beginning"),
        (lambda code: "BAl" + code[3:].lower(), "lost its beginning"),
        (lambda code: code[14:], "lost its beginning"),
        (lambda code: code[300:], "lost its beginning"),
    ],
)
def test_whatever_else_looks_like_a_code_is_named(result, mangled, told):
    other = play_file(read_battle_file(Document("siege", LARGE_SIEGE)), auto=True, seed=2).result
    whole, fault = found(f"{chat_code(other)}\nUte: {mangled(chat_code(result))}\nDanke")
    assert isinstance(whole, ChatResult)
    assert told in say(fault.reason)
    assert fault.line == 2


def test_links_hashes_and_long_words_are_no_codes():
    talk = [
        "Raum ba1-ost, die Verteidigungsanlagenbesichtigung",
        hashlib.sha512(b"").hexdigest(),
        base64.b64encode(random.Random(1).randbytes(30_000)).decode(),
        "A" * 200,
        "haha" * 50,
        "Samba2-Kurs in Kuba 3 - wer kommt mit",
    ]
    assert found("\n".join(talk)) == []
