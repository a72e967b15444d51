import errno

import pytest

from battle_assistant.files.errors import system_cause
from battle_assistant.storage.saves import CannotSave, Save
from tests.battles import example, finish, go_on, start
from tests.presenters.device import Desktop
from tests.presenters.driver import playing

OPEN_BATTLE = {"scenario": [3, 4], "weather": [2, 3], "winds": [3]}
TOWER, RAM = "#ware-siege-tower-more", "#ware-ram-more"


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
        await player.tap("I am Ute", TOWER, "Done")
        assert "Only Jan may look now" in player.text
        await player.tap("#briefing")
        assert "Siege tower" not in player.text
        await player.tap("#back", "#menu", "#correct")
        assert "Siege tower" not in player.text
        await player.tap("#back", "#back", "#undo", "#yes")
        assert "Only Ute may look now" in player.text
        assert "1000 spent" not in player.text
        await player.tap("I am Ute")
        assert "1000 spent" in player.text


async def test_an_unaffordable_purchase_is_refused_with_its_reason(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "city"), "attacker_purchases", winds=[3]))
        await player.tap("I am Ute", TOWER, TOWER, RAM)
        assert "costs 2150 points, and there are only 2000" in player.text
        assert "2000 spent" in player.text


async def test_a_table_ruling_changes_the_weather_and_reaches_the_result(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "briefing", **OPEN_BATTLE))
        await player.tap("#menu", "#ruling")
        await player.row("Weather")
        await player.tap("#field-value", "Mud", "#next")
        assert "Mud – table ruling" in player.text
        session = player.session
        (ruling,) = finish(session).result().table_rulings
        assert (ruling.key, ruling.value, ruling.reason) == (
            "weather",
            "mud",
            "agreed at the table",
        )


async def test_players_who_have_had_the_scenario_are_told_and_may_reroll_once(home):
    go_on(start(home, attacker="Jan", defender="Ute"), "briefing", **OPEN_BATTLE)
    async with playing(home) as player:
        await player.resume(go_on(start(home), "briefing", **OPEN_BATTLE))
        assert "Ute and Jan have had this scenario before" in player.text
        await player.tap("Reroll the scenario")
        await player.dice(4, 5)
        assert player.battle.state.outcome("scenario") == "ambush"
        assert not player.find("Reroll the scenario")


async def test_a_forfeit_needs_no_roll(home):
    async with playing(home) as player:
        await player.resume(start(home))
        await player.tap("#menu", "#end", "Jan had no time to play")
        assert player.battle.summary["resource_points"] == {"attacker": 150, "defender": 0}
        assert "Not played" in player.text


async def test_ten_quick_taps_all_count(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        for _ in range(10):
            player.app.press("next")
        await player.settle()
        assert "Round 6 of 6" in player.text


async def test_a_section_is_marked_and_shows_on_the_drawing(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "fortress"), winds=[3]))
        await player.tap("#parts-0", "Wall 2", "Breached", "Ute", "#next")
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
    assert player.host.handed_as(".battle.json")


async def test_an_export_that_cannot_be_written_asks_for_another_folder(home, tmp_path):
    session = finish(go_on(start(home), **OPEN_BATTLE))
    (home / "exports").write_text("a file where the folder should be")
    stick = tmp_path / "stick"
    stick.mkdir()
    async with playing(home, host=Desktop()) as player:
        await player.resume(session)
        await player.tap("#export")
        assert player.page.notice.is_error
        await player.type("#path", str(stick), enter=True)
        await player.tap("Use this folder")
    assert len(list(stick.glob("*.battle.json"))) == 1


@pytest.mark.parametrize("name", ["[bold]x[/", "../x", "CON", "a\x1b[31mb", "{player} $primary"])
async def test_any_name_stays_harmless_text(home, name):
    session = go_on(start(home, attacker=name, name=name), "briefing", **OPEN_BATTLE)
    shown = name.replace("\x1b", " ")
    async with playing(home, host=Desktop(), own_words=name) as player:
        assert f"{shown} against Jan" in player.text
        await player.resume(session)
        assert f"Attacker: {shown}" in player.text
        await player.tap("#sheet", "#menu", "#end", "#option-3", "#export", "#copy")
        assert f"{shown} wins" in player.text
        assert "\x1b" not in player.host.sent[0]
    assert {path.parent for path in home.parent.rglob("*.battle.json")} == {home / "exports"}


async def test_the_next_turns_button_counts_the_rolls_that_are_still_open(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        assert "Jan's turn\n2 rolls open" in player.text
        await player.tap("#roll-all")
        assert not player.find("#next")[0].detail


async def test_a_tracker_keeps_the_view_and_a_new_turn_changes_it(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "fortress"), winds=[3]))
        view = player.page.view
        await player.tap("#field-walls_cleared")
        assert "[✓] Walls and towers cleared" in player.text
        await player.tap("#field-walls_cleared", "#field-defender_in_yard-more")
        assert player.page.view == view
        await player.tap("#next")
        assert player.page.view != view
        assert "As it stands" in player.text


async def test_the_device_stays_awake_only_during_a_battle(home):
    async with playing(home) as player:
        await player.tap("#example-field")
        assert player.host.is_awake
        await player.tap("#menu", "#home")
        assert not player.host.is_awake
