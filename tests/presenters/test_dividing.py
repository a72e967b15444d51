"""Players pick the units of a relief force, of waves and of zones."""

from battle_assistant.exchange.result_essentials import essentials_of
from battle_assistant.exchange.verification.replay import replay
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from tests.battles import finish, go_on, setup_of
from tests.presenters.driver import playing
from tests.systems.mighty_realms.driver import SCENARIO_DICE, text_of
from tests.systems.mighty_realms.made_up_lists import HOST, WITH_HOST, army, unit

SEER, CAPTAIN, SPEARS, BOWS, RIDERS, WYRM, CANNON, SLING = (f"#unit-{n}" for n in range(1, 9))


def setup_with(listed, territory="plains"):
    setup = setup_of(territory)
    for side in ("attacker", "defender"):
        setup[side] |= WITH_HOST | {"army": listed}
    return setup


def deploying(home, scenario=None, listed=HOST):
    """At the first step that divides a list."""
    setup = setup_with(listed, "plains" if scenario else "city")
    session = OpenBattle.start(Shelf(home), shipped_rules("mighty-realms"), setup, "fixed")
    if scenario:
        session.answer("scenario", SCENARIO_DICE[scenario])
    go_on(session, "deployment.1", relief_force="own")
    while not session.battle.question.divisions():
        session.answer(session.battle.question.key, True)
    return session


async def test_the_relief_force_is_checked_at_each_tap(tmp_path):
    async with playing(tmp_path) as player:
        await player.resume(deploying(tmp_path))
        await player.tap("Jan: Choose units")
        assert player.page.part("portion-1").remark == "250–500"
        assert "Relief force: 260" in player.text
        assert "All limits are kept." in player.text
        await player.tap(RIDERS)
        assert "Relief force: 190 points are still needed" in player.text
        assert "Cavalry must join as far as it fits: Riders." in player.text
        assert "No relief unit has the 5 models" in player.text
        await player.tap(RIDERS, SPEARS, BOWS)
        assert "Relief force: 70 points too many" in player.text
        await player.tap("#proposal", "#next", "#next")
        assert player.session.history.steps[-1].move.value is True


async def test_picks_outlast_a_restart_and_an_undo_and_the_result_verifies(tmp_path):
    chosen = "Chosen relief force: Bows (100), Riders (200) = 300 points"
    session = deploying(tmp_path)
    async with playing(tmp_path) as player:
        await player.resume(session)
        await player.tap("#pick-1", WYRM, BOWS, "#next")
        assert chosen in player.text
    async with playing(tmp_path) as player:
        await player.resume(OpenBattle.resume(session.save.path))
        await player.tap("#next", "#undo")
        assert chosen in player.text
        await player.tap("#next", "#briefing")
        assert chosen in player.text
    session = finish(go_on(OpenBattle.resume(session.save.path)))
    result = session.result()
    assert replay(session.battle.rules, essentials_of(result), result).fault is None
    assert replay(session.battle.rules, essentials_of(result)).fault is None


async def test_cancelling_keeps_the_proposal(tmp_path):
    async with playing(tmp_path) as player:
        await player.resume(deploying(tmp_path))
        await player.tap("#pick-1", BOWS, "#back")
        assert "Proposed relief force: Riders (200), Wyrm (60)" in player.text


async def test_a_proposal_that_cannot_win_says_so(tmp_path):
    few = army(unit("Riders", 300, models=4, cavalry=True), unit("Foot", 700, models=40))
    async with playing(tmp_path) as player:
        await player.resume(deploying(tmp_path, listed=few))
        assert "No relief unit has the 5 models" in player.text


async def test_each_player_picks_their_own_waves(tmp_path):
    session = deploying(tmp_path, "patrol", army(*(unit(n, 250) for n in "ABCD")))
    async with playing(tmp_path) as player:
        await player.resume(session)
        await player.tap("Ute: Choose units", "#unit-1")
        assert "Round 2: 250 points too many" in player.text
        assert "At the start: there is room for another unit." in player.text
        await player.tap("#unit-2", "#unit-4", "#next")
        assert "Chosen by Ute: D (250)" in player.text
        assert "Proposal for Jan: A (250)" in player.text
        await player.tap("#next")
    session = go_on(OpenBattle.resume(session.save.path), first_turn=[6, 1])
    session.mark(
        session.battle.board.turn.key, session.battle.marked(session.battle.board.turn) + 2
    )
    assert "Chosen by Ute, round 2: A (250) = 250 points" in text_of(session.battle.board.reminders)


async def test_a_patrols_war_machines_must_stay_together(tmp_path):
    async with playing(tmp_path) as player:
        await player.resume(deploying(tmp_path, "patrol"))
        await player.tap("#pick-1")
        assert "All limits are kept." in player.text
        await player.tap(SLING)
        assert "War machines must come together." in player.text


async def test_zones_are_picked_at_either_step_and_lapse_with_the_list(tmp_path):
    listed = army(unit("A", 250), unit("B", 300), unit("C", 450))
    async with playing(tmp_path) as player:
        await player.resume(deploying(tmp_path, "invasion", listed))
        await player.tap("#pick-1", "#unit-2")
        assert "Zone 2: 50 points are still needed" in player.text
        await player.tap("#unit-1", "#next", "#next")
        assert "Chosen by Jan: A (250), C (450) = 700 points" in player.text
        await player.tap("#pick-1", "#proposal", "#next")
        assert "Proposal for Jan: B (300), C (450)" in player.text
        other = army(unit("X", 250), unit("Y", 300), unit("Z", 450))
        await player.do(lambda: player.session.change_setup(setup_with(other)))
        assert "Proposal for Jan: Y (300), Z (450)" in player.text
