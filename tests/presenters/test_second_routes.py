"""The battle screen after a correction, and when the players tick what cannot be."""

import pytest

from tests.battles import go_on, setup_of, start
from tests.presenters.driver import playing

OPEN_BATTLE = {"scenario": [3, 4], "weather": [2, 3], "winds": [3], "first_turn": [5, 2]}


async def test_after_a_swap_a_tap_on_a_player_records_that_player(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        await player.do(lambda: player.moves.change_setup(setup_of(attacker="Jan", defender="Ute")))
        await player.tap("#next", "#next", "#next")
        assert "Ute's turn" in player.text
        await player.tap("#field-objective-option-2")
        assert player.find("#field-objective-option-2")[0].label == "Ute"
        assert "As it stands: Ute wins" in player.text


async def test_the_trackers_follow_a_new_name(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        await player.do(lambda: player.moves.change_setup(setup_of(attacker="Uta")))
        await player.tap("#field-objective-option-1")
        assert "Ute" not in player.text
        assert "As it stands: Uta wins" in player.text


async def test_a_tick_that_cannot_be_yet_is_questioned_and_may_be_confirmed(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "city"), winds=[3], relief_force="own"))
        await player.tap("#field-relief_entered")
        assert "cannot arrive before round 2" in player.dialog
        await player.tap("#no")
        assert player.battle.state.marks == {}
        await player.tap("#field-relief_entered", "#yes")
        assert player.battle.board.decided


async def test_playing_to_the_end_in_round_one_is_questioned(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        await player.tap("#end", "Played to the end")
        assert "this is round 1 of 6" in player.dialog
        await player.tap("#no")
        assert player.asked == "ending"
        await player.tap("Played to the end", "#yes")
        assert player.asked == "facts"


async def test_a_table_ruling_on_breaches_asks_which(home):
    setup = setup_of("city")
    setup["attacker"]["war_machines"] = {"cannon": 1}
    session = start(home, "city")
    session.change_setup(setup)
    go_on(session, winds=[3], attacker_fire=[6, 1], attacker_effects=[4])
    async with playing(home) as player:
        await player.resume(session)
        await player.tap("#menu", "#ruling")
        await player.row("Sections breached")
        await player.tap("#field-value", "Wall 1", "Gate", "#next", "#next")
        assert player.asked == "occupants.gate"
        assert player.battle.state.outcome("breaches.which") == ["gate"]


@pytest.mark.parametrize("names", [("Jan", "Ute"), ("Uta", "Jan"), ("Jan", "Mia")])
@pytest.mark.parametrize("turns", [0, 1, 2])
async def test_after_a_correction_the_button_with_a_name_records_that_player(home, names, turns):
    sides = dict(zip(("attacker", "defender"), names, strict=True))
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        await player.tap("#next", "#menu", "#setup", "#next")
        for side, name in sides.items():
            await player.type(f"#field-{side}.player-text", name)
            await player.tap("#next")
        while player.asked:  # Other players are briefed again, and may roll off again.
            await player.tap("#next" if player.find("#next") else "#roll")
        await player.tap(*["#next"] * turns)
        for side, name in sides.items():
            (button,) = player.find(name)
            await player.tap(f"#{button.id}")
            assert player.battle.state.marks["objective"] == side
            assert player.find(f"#{button.id}")[0].chosen
            assert f"As it stands: {name} wins" in player.text


async def test_a_correction_that_is_doubted_and_dropped_leaves_the_list_open(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        await player.tap("#end", "Ute conceded", "#menu", "#correct")
        await player.row("Ute conceded")
        await player.tap("Played to the end", "#no")
        assert player.battle.state.answer("ending") == "attacker-conceded"
        await player.row("Ute conceded")
        await player.tap("Played to the end", "#yes")
        assert player.asked == "facts"
        assert player.find("#menu")
