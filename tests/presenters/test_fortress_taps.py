"""Taps on the fortress, and real dice on the round screen."""

from tests.battles import example, go_on, start
from tests.presenters.driver import playing


def places(player):
    return player.battle.state.answers["defender_sections"].value


async def in_the_defenders_shop(player, home):
    await player.resume(example(home, "siege", "defender_purchases"))
    await player.tap("#next")


async def test_places_tapped_in_the_shop_need_no_second_question_and_one_undo_takes_both(home):
    async with playing(home) as player:
        await in_the_defenders_shop(player, home)
        await player.tap("#ware-boiling-oil-more", "#section-wall-5")
        await player.tap("#ware-reinforced-tower-more")
        assert not player.find("#section-wall-1")  # It stands on towers only.
        await player.tap("#section-tower-3", "#next")
        assert player.asked == "reveal"
        assert places(player) == {"boiling-oil.1": "wall-5", "reinforced-tower.1": "tower-3"}
        await player.tap("#undo", "#yes")
        assert player.asked == "defender_purchases"
        assert player.page.part("curtain")


async def test_where_the_fortress_takes_no_taps_the_places_are_picked_from_the_shop(home):
    async with playing(home) as player:
        await in_the_defenders_shop(player, home)
        await player.tap("#ware-boiling-oil-more", "#places")
        await player.tap("#section-gate", "#next", "#next")
        assert places(player) == {"boiling-oil.1": "gate"}


async def test_a_place_tapped_in_the_shop_outlasts_a_restart(home):
    async with playing(home) as player:
        await in_the_defenders_shop(player, home)
        await player.tap("#ware-boiling-oil-more", "#section-wall-4")
    async with playing(home) as player:
        await player.tap("#resume-1", "#next", "#next")
        assert places(player) == {"boiling-oil.1": "wall-4"}


async def test_a_tower_takes_one_purchase_so_what_stood_there_makes_room(home):
    async with playing(home) as player:
        await in_the_defenders_shop(player, home)
        await player.tap("#ware-reinforced-tower-more", "#section-tower-1")
        await player.tap("#ware-boiling-oil-more", "#section-tower-1", "#next")
        assert places(player) == {"boiling-oil.1": "tower-1", "reinforced-tower.1": "tower-2"}


async def test_two_machines_swap_places_and_one_can_go_into_the_courtyard(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "machine_sections"))
        await player.tap("#piece-cannon.1", "#section-courtyard")
        await player.tap("#piece-cannon.2", "#section-tower-1")
        await player.tap("#piece-bolt-thrower.1", "#section-tower-4")
        await player.tap("#piece-cannon.2", "#section-tower-4", "#next")
        assert player.battle.state.answers["machine_sections"].value == {
            "cannon.1": "courtyard",
            "cannon.2": "tower-4",
            "bolt-thrower.1": "tower-1",
        }


async def test_miners_cannot_be_aimed_at_the_gate_nor_anybody_at_a_breach(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_target.2"))
        assert not player.find("#section-gate")
        await player.tap("#section-wall-6")
        assert player.find("#section-gate") and player.find("#section-none")
        assert not player.find("#section-wall-6")


async def test_a_section_is_breached_and_held_by_tapping_it_in_the_rounds(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#section-wall-2", "Breached", "Ute", "#next")
        (wall,) = (one for one in player.page.part("plan").fortress.sections if one.id == "wall-2")
        assert (wall.breached, wall.held_by) == (True, "attacker")


async def test_real_dice_cost_one_tap_each_in_the_rounds_and_are_one_step_to_undo(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#next", "#next", "#next")
        await player.dice(1)
    async with playing(home) as player:
        await player.tap("#resume-1")
        await player.dice(2)
        rolled = player.battle.state.answers["relief.2"]
        assert (rolled.value, rolled.source) == ([1, 2], "real")
        await player.tap("#undo", "#yes")
        assert player.battle.board and "relief.2" not in player.battle.state.answers


async def test_a_digit_never_makes_the_app_roll(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "fortress"), winds=[3]))
        before = player.battle
        assert player.find("#action-1")
        assert not any(player.app.press_key(digit) for digit in "0123456789")
        assert player.battle is before
