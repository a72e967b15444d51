"""A chat code tells the GM what its result file tells."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from battle_assistant.exchange.chat.codes import LONGEST_REMARK, MOST_REMARKS, chat_code, unpack
from battle_assistant.exchange.chat.dictionary import DICTIONARY
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.result_essentials import essentials_of
from battle_assistant.exchange.results import Result
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file
from battle_assistant.text.language import say
from tests.exchange.table import campaign_of, chatted, checked, exported, fight, finish, told

OLD_FILES = Path(__file__).parent.parent / "old_files" / "1"


def same_remarks(result):
    by_file, by_chat = checked(None, result.to_json()), checked(None, chat_code(result))
    assert (by_file.status, by_chat.status) == ("verified", "verified")
    for language in ("en", "de"):
        said = [[say(one, language) for one in sent.remarks] for sent in (by_file, by_chat)]
        assert said[0] == said[1]
    return told(by_chat.remarks)


def played(kind, attacker, **more):
    army = {"faction": "empire", "points": 1000}
    battle = {
        "territory": kind,
        "attacker": {"player": "Ute", **army, **attacker},
        "defender": {"player": "Jan", **army},
    }
    return play_file(read_battle_file(Document("b", battle | more)), auto=True, seed=1).result


def test_replaced_dice_are_told_by_the_code_as_by_the_file(home):
    session = fight(home, campaign_of(), answers={"scenario": [3, 4], "weather": [2, 2]})
    session.answer("weather", [1, 2])
    assert "2 2 were replaced by own dice 1 2" in same_remarks(finish(session, {}).result())


def test_a_list_that_breaks_the_limits_is_told_by_the_code_as_by_the_file():
    units = [{"name": "Steam Tank", "points": 600}, {"name": "Spearmen", "points": 200}]
    assert "Steam Tank" in same_remarks(played("plains", {"army": {"units": units}}))


def test_a_code_says_how_many_remarks_did_not_fit(home):
    session = fight(home, campaign_of())
    for number in range(MOST_REMARKS + 3):
        setup = session.battle.state.setup
        session.change_setup({**setup, "attacker": {**setup["attacker"], "points": 900 + number}})
        finish(session, {})
    by_file, by_chat = (
        [say(one) for one in checked(None, route(session)).remarks] for route in (exported, chatted)
    )
    assert by_chat == [*by_file[:MOST_REMARKS], "The result file has 3 more remarks."]


def test_a_code_is_written_with_one_prefix_and_read_with_both():
    ruled = {"breaches.which": {"value": ["wall-2"], "reason": "We hit the wrong wall"}}
    dice = {"attacker_fire": [6, 1], "attacker_effects": [4]}
    result = played("city", {"war_machines": {"cannon": 1}}, answers=dice, table_rulings=ruled)
    code = chat_code(result)
    assert code.startswith("BA1-")
    assert checked(None, "BA2-" + code.removeprefix("BA1-")).status == "verified"
    assert "We hit the wrong wall" in same_remarks(result)


def _carrying(home, extras):
    essentials = essentials_of(Result.model_validate_json(exported(fight(home, campaign_of()))))
    packer = zlib.compressobj(9, zdict=DICTIONARY)
    packed = packer.compress(json.dumps([essentials.model_dump(), {"+": extras}]).encode())
    return unpack(base64.b32encode(packed + packer.flush()).decode().rstrip("="), 1)


def test_carried_remarks_are_one_harmless_line_each(home):
    found = _carrying(home, {"remarks": [["a\x1b[2J\n{b}", "c" * 9000]], "of_a_later_app": 1})
    (remark,) = found.extras.told
    assert (say(remark, "en"), len(say(remark, "de"))) == ("a [2J {b}", LONGEST_REMARK)


@pytest.mark.parametrize(
    "extras",
    [[], {"remarks": [["a", 1]]}, {"remarks": [["a", "b"]] * 99}, {"earlier": ["x"]}, {"more": -1}],
)
def test_a_code_with_extras_that_no_app_writes_is_damaged(home, extras):
    assert _carrying(home, extras) is None
