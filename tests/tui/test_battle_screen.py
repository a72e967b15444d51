import errno

import pytest

from battle_assistant.files.errors import system_cause
from battle_assistant.storage.saves import CannotSave, Save
from battle_assistant.tui.views.rounds import RoundView
from tests.battles import example, finish, go_on, start
from tests.tui.driver import playing

OPEN_BATTLE = {"scenario": [3, 4], "weather": [2, 3], "winds": [3]}


def words(player):
    return " ".join(player.text.translate(dict.fromkeys(map(ord, "┃│"), " ")).split())


async def test_closing_in_mid_roll_resumes_at_the_same_die(home):
    start(home)
    async with playing(home) as player:
        await player.tap("#resume-1")
        await player.dice(3, 4, 6)
    async with playing(home) as player:
        await player.tap("#resume-1")
        assert player.asked == "weather"
        await player.dice(5)
        assert player.battle.state.outcome("weather") == "frost"


async def test_undoing_a_roll_asks_first_and_gives_no_free_reroll(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "weather", scenario=[3, 4]))
        await player.tap("#roll")
        faces = player.battle.state.answer("weather")
        await player.tap("#undo", "#no")
        assert player.battle.state.answer("weather") == faces
        await player.tap("#undo", "#yes")
        assert player.asked == "weather"
        await player.tap("#roll")
        assert player.battle.state.answer("weather") == faces


async def test_a_hidden_purchase_shows_nowhere_and_after_an_undo_only_to_its_owner(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "city"), "attacker_purchases", winds=[3]))
        await player.tap("I am Ute", ".more:1", "Done")
        assert "Only Jan may look now" in player.text
        await player.tap("#briefing")
        assert "Siege tower" not in player.text
        await player.tap("#back", "#menu", "#correct")
        assert "Siege tower" not in player.text
        await player.tap("#back", "#back", "#undo")
        assert "Only Ute may look now" in player.text
        assert "1000 spent" not in player.text
        await player.tap("I am Ute")
        assert "1000 spent" in player.text


async def test_an_unaffordable_purchase_is_refused_with_its_reason(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "city"), "attacker_purchases", winds=[3]))
        await player.tap("I am Ute", ".more:1", ".more:1", ".more:2")
        assert "costs 2150 points, and there are only 2000" in player.text
        assert "2000 spent" in player.text


async def test_a_table_ruling_changes_the_weather_and_reaches_the_result(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "briefing", **OPEN_BATTLE))
        await player.tap("#menu", "#ruling")
        await player.row("Weather")
        await player.tap("#field-value Tap", "Mud", "#next")
        assert "Mud – table ruling" in player.text
        session = player.app.screen.session
        (ruling,) = finish(session).result().table_rulings
        assert (ruling.key, ruling.value, ruling.reason) == (
            "weather",
            "mud",
            "agreed at the table",
        )


async def test_players_who_have_had_the_scenario_are_told_and_may_reroll_once(home):
    go_on(start(home, attacker="Jan", defender="Ute"), "briefing", **OPEN_BATTLE)
    async with playing(home, (43, 40)) as player:
        await player.resume(go_on(start(home), "briefing", **OPEN_BATTLE))
        assert "Ute and Jan have had this scenario before" in words(player)
        await player.tap("Reroll the scenario")
        await player.dice(4, 5)
        assert player.battle.state.outcome("scenario") == "ambush"
        assert not player.find("Reroll the scenario")


async def test_a_forfeit_needs_no_roll(home):
    async with playing(home) as player:
        await player.resume(start(home))
        await player.tap("#menu", "#end", "Jan found no date")
        assert player.battle.summary["resource_points"] == {"attacker": 150, "defender": 0}
        assert "Not played" in player.text


async def test_ten_quick_taps_all_count(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        button = await player.wait_for("#next")
        for _ in range(10):
            button.action_press()
        await player.settle()
        assert "Round 6 of 6" in player.text


async def test_a_double_tap_answers_only_once(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "briefing", **OPEN_BATTLE))
        button = await player.wait_for("#next")
        button.action_press()
        button.action_press()
        await player.settle()
        assert player.asked == "terrain"
        assert [step.move.key for step in player.app.screen.session.history.steps].count(
            "briefing"
        ) == 1


async def test_a_section_is_marked_with_full_size_buttons_and_shows_on_the_drawing(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "fortress"), winds=[3]))
        await player.tap("Mark a part", "Wall 2", "Breached", "Ute", "#next")
        assert "[W2✕a]" in player.text


async def test_a_second_window_is_told_and_overwrites_nothing(home):
    other = start(home)
    async with playing(home) as player:
        await player.resume(other)
        other.answer("scenario", [4, 5])
        await player.dice(3, 4)
        assert "another window" in player.text
        assert player.battle.state.outcome("scenario") == "ambush"


async def test_with_a_full_disk_the_battle_goes_on_and_is_exported(home, monkeypatch):
    def full(save, *_, **__):
        raise CannotSave(save.path, system_cause(OSError(errno.ENOSPC, "")))

    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        monkeypatch.setattr(Save, "append", full)
        await player.tap("#end")
        assert "The disk is full" in player.dialog
        await player.tap("#yes", "Ute conceded")
        assert "NOT SAVED" in player.text
        await player.tap("#export")
    assert len(list((home / "exports").glob("*.battle.json"))) == 1


async def test_an_export_that_cannot_be_written_asks_for_another_folder(home, tmp_path):
    session = finish(go_on(start(home), **OPEN_BATTLE))
    (home / "exports").write_text("a file where the folder should be")
    stick = tmp_path / "stick"
    stick.mkdir()
    async with playing(home) as player:
        await player.resume(session)
        await player.tap("#export")
        field = player.app.screen.query_one("#path")
        field.value = str(stick)
        await field.action_submit()
        await player.settle()
        await player.tap("Use this folder")
    assert len(list(stick.glob("*.battle.json"))) == 1


@pytest.mark.parametrize("name", ["[bold]x[/", "../x", "CON", "a\x1b[31mb", "{player} $primary"])
async def test_any_name_stays_harmless_text(home, name):
    session = go_on(start(home, attacker=name, name=name), "briefing", **OPEN_BATTLE)
    shown = name.replace("\x1b", " ")
    async with playing(home) as player:
        assert f"{shown} against Jan" in player.text
        await player.resume(session)
        assert f"Attacker: {shown}" in player.text
        await player.tap("#sheet", "#menu", "#end", "Options Tap:3", "#export", "#copy")
        assert f"{shown} wins" in player.text
        assert "\x1b" not in player.app.clipboard
    assert {path.parent for path in home.parent.rglob("*.battle.json")} == {home / "exports"}


async def test_an_unexpected_error_keeps_the_battle_and_names_its_log(home, monkeypatch, capsys):
    session = go_on(start(home), **OPEN_BATTLE)
    monkeypatch.setattr(RoundView, "follow", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        async with playing(home) as player:
            await player.resume(session)
            (await player.wait_for("#next")).action_press()
            await player.pilot.pause(0.2)
    assert "ZeroDivisionError" in (home / "error.log").read_text()
    told = capsys.readouterr().err
    assert "error.log" in told.replace("\n", "")
    assert "Traceback" not in told
    assert type(session).resume(session.save.path).battle.state.marks["turn"] == 1


async def test_a_tracker_stays_in_sight_and_a_new_turn_starts_at_the_top(home):
    async with playing(home, (80, 24)) as player:
        await player.resume(go_on(start(home, "fortress"), winds=[3]))
        await player.tap("#field-walls-cleared Tap")
        await player.pilot.pause(0.1)
        assert "[✓] No defender is left" in player.text
        await player.tap("#field-walls-cleared Tap", "#field-defender-in-yard .more", "#next")
        assert "As it stands" in player.text


async def tap_after(player, selector, *pauses):
    x, y = map(int, (await player.wait_for(selector)).region.center)
    for seconds in pauses:
        await player.touch(x, y, after=seconds)
        await player.settle()


async def test_a_double_tap_counts_once_except_on_a_stepper(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await tap_after(player, "#next", 1, 0.15)
        assert player.battle.state.marks["turn"] == 1
        await tap_after(player, "#next", 0.45, 0.4)
        assert player.battle.state.marks["turn"] == 3
        await tap_after(player, "#field-attacker-in-yard .more", 0.1, 0.05, 0.05)
        assert player.battle.state.marks["attacker_in_yard"] == 3


async def test_the_next_turns_button_counts_the_rolls_that_are_still_open(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        assert "Jan's turn ▸ (2 rolls open)" in player.text
        await player.tap(".all")
        assert "open)" not in player.text


@pytest.mark.parametrize("size", [(106, 40), (43, 40)])
async def test_dice_are_three_rows_high_and_a_bars_buttons_equally_high(home, size):
    async with playing(home, size, "de") as player:
        await player.resume(start(home))
        for _roll in range(2):
            assert {face.region.height for face in player.find("#pad Face")} == {3}
            await player.dice(3, 4)
        await player.resume(example(home, "siege"))
        for _turn in range(3):
            assert len({one.region.height for one in player.find(".pinned Tap")}) == 1
            await player.tap("#next")
