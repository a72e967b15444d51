"""A wrong die is mended by a tap on it, and costs no other die."""

import json

from battle_assistant import verify
from battle_assistant.presenters.parts import DicePad
from tests.battles import example, finish, go_on, start
from tests.exchange.table import exported
from tests.presenters.driver import playing


def given(player, key):
    return player.battle.state.answers[key].value


async def open_correction(player, words):
    await player.tap("#menu", "#correct")
    await player.row(words)


def assert_verifies(session, folder):
    (folder / "result.json").write_text(exported(finish(go_on(session))))
    assert [one["status"] for one in verify(folder / "result.json")] == ["verified"]


async def test_undo_in_the_middle_of_a_roll_takes_back_one_die(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        await player.dice(2, 3, 4)
        await player.tap("#undo")
        assert "[2][3][?][?][?][?]" in player.text
        assert given(player, "defender_target.1") == "stone-thrower.1"


async def test_undo_takes_back_one_die_of_a_turns_roll(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#next", "#next", "#next")
        turn = player.page.title
        await player.dice(6)
        await player.tap("#undo")
        assert player.page.title == turn
        await player.dice(1, 2)
        assert given(player, "relief.2") == [1, 2]


async def test_a_die_is_mended_while_its_roll_is_entered(home):
    async with playing(home, by_keys=True) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        await player.dice(2, 3, 4)
        await player.tap("#pick-die-2")
        await player.dice(5, 1, 1, 1)
        assert given(player, "attacker_fire") == [2, 5, 4, 1, 1, 1]


async def test_a_die_is_mended_just_after_its_roll_and_the_new_result_is_shown(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "defender_fire"))
        await player.dice(2, 3, 4, 5)
        await player.tap("#rolled-2", "#face-6")
        assert player.asked == "defender_target.1"
        assert "[2][6][4][5]" in player.text


async def test_mending_a_roll_off_into_a_tie_asks_for_the_next_pair(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), scenario=[3, 4], first_turn=[5, 2]))
        await open_correction(player, "First turn")
        await player.tap("#die-2", "#face-5")
        assert "A tie" in player.text
        await player.dice(1, 4)
        assert given(player, "first_turn") == [5, 5, 1, 4]


async def test_a_miss_that_spares_a_machine_asks_only_for_that_machines_dice(home, tmp_path):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await open_correction(player, "Jan's artillery fires")
        assert "[6][2][4][1]" in player.text
        await player.tap("#die-1", "#face-5")
        assert "[?][?][6][3][6][1][2][6]" in player.text
        await player.dice(2, 2)
        assert given(player, "attacker_effects") == [4, 2, 5]
        assert (given(player, "save.1"), given(player, "save.3")) == ([5], [2])
        assert player.battle.state.outcome("breaches") == 2
        assert_verifies(player.session, tmp_path)


async def test_a_six_less_costs_only_its_own_hit(home, tmp_path):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await open_correction(player, "Ute's artillery fires")
        await player.tap("#die-3", "#face-1")  # The bolt thrower's.
        assert player.battle.board
        assert given(player, "attacker_effects") == [4, 5]
        assert [given(player, f"attacker_target.{n}") for n in (1, 2)] == ["wall-3", "gate"]
        assert given(player, "save.2") == [2]
        assert_verifies(player.session, tmp_path)


async def test_a_six_more_asks_for_one_die_which_the_app_may_roll_after_a_restart(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await open_correction(player, "Ute's artillery fires")
        await player.tap("#die-2", "#face-6")
    async with playing(home) as player:
        await player.tap("#resume-1")
        assert "[4][?][2][5]" in player.text
        await player.tap("Roll the rest")
        first, _new, *others = given(player, "attacker_effects")
        assert [first, *others] == [4, 2, 5]


async def test_a_machine_that_comes_back_brings_no_corrected_face_back_with_it(home):
    async with playing(home) as player:
        session = example(home, "siege", defender_fire=[1, 1, 1, 1], attacker_fire=[2] * 8)
        session.answer("defender_fire", [6, 1, 1, 1])
        session.answer("defender_target.1", "stone-thrower.1")
        session.answer("attacker_fire", [3, 2, 2, 2, 2, 2])
        session.answer("defender_fire", [1, 1, 1, 1])
        await player.resume(session)
        assert given(player, "attacker_fire") == [2, 2, 3, 2, 2, 2, 2, 2]


async def test_counted_dice_stay_counted_when_a_machine_joins_them(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        await player.tap("No sixes")
        await open_correction(player, "Jan's artillery fires")
        await player.tap("#die-1", "#face-5")
        await player.dice(3, 4)
        result = json.loads(exported(finish(go_on(player.session))))
    assert "attacker_fire" not in [roll["key"] for roll in result["rolls"]]
    assert "defender_fire" in [roll["key"] for roll in result["rolls"]]


def keypads(player):
    parts = player.page.parts()
    return [one.id for one in parts if isinstance(one, DicePad) or one.id == "counts"]


async def test_a_pool_has_one_keypad_at_a_time(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        assert keypads(player) == ["pad"] and not player.find("0")
        await player.resume(example(home, "siege", "occupants.wall-3.hits"))
        assert keypads(player) == ["counts"]
        await player.tap("Die by die")
        assert keypads(player) == ["pad"]
        await player.dice(4, 1, 5, 2, 6)
        assert player.battle.state.outcome("occupants.wall-3.hits") == 3


async def test_the_odds_name_no_machine_where_there_is_none(home):
    async with playing(home) as player:
        session = go_on(start(home, "city"), "attacker_fire", attacker_purchases={"miners": 1})
        await player.resume(session)
        # Two dice, each a 6 and then a 4 to 6: 23 in 144.
        assert "At least one hit on a section: 16%" in player.text
        assert "hit on a machine" not in player.text


def shape(player):
    """Without what is tapped on the fortress, which a terminal does not draw."""
    return [one.id for one in player.page.parts() if not one.id.startswith(("section-", "piece-"))]


async def test_a_die_of_a_pool_and_a_purchase_add_and_remove_no_part(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        before = shape(player)
        for tap in ("#face-2", "#face-6", "#die-5", "#undo"):
            await player.tap(tap)
            assert shape(player) == before
        await player.resume(example(home, "siege", "defender_purchases"))
        await player.tap("#next")
        before = shape(player)
        await player.tap("#ware-boiling-oil-more")
        assert shape(player) == before
