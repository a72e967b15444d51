"""The start, the window, its colours, and a crash."""

import asyncio
import subprocess
import sys

import pytest

from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.tui.terminal import TerminalApp
from tests.battles import example, start
from tests.storage.test_tidying import LEFT_BY_A_KILL, files_in, put
from tests.tui.driver import playing


def test_the_home_screen_imports_no_models_and_no_yaml(home):
    start(home)
    script = """
import asyncio, sys
from battle_assistant.cli import commands
from battle_assistant.tui.terminal import TerminalApp

async def main():
    async with TerminalApp().run_test() as pilot:
        assert pilot.app.screen.widget_for("resume-1")

asyncio.run(main())
print(sorted({"pydantic", "yaml", "htpy"} & sys.modules.keys()))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"


async def test_all_chores_are_done_while_the_home_screen_waits(home):
    done = asyncio.Event()

    def chores():
        yield from ("first", "second")
        done.set()

    async with TerminalApp(home=home, chores=chores()).run_test():
        await asyncio.wait_for(done.wait(), 60)
    assert done.is_set()


async def test_the_start_clears_away_what_a_kill_left(home):
    for name in LEFT_BY_A_KILL:
        put(home, name, day=1)
    async with playing(home):
        assert not files_in(home)


async def test_a_window_that_is_too_small_says_so_and_takes_no_keys(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        before = player.battle
        await player.pilot.resize_terminal(30, 12)
        await player.settle()
        assert "at least 40 × 20" in player.words
        await player.keys("n")
        assert player.battle is before
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        await player.tap("#next")
        assert player.battle.state.marks["turn"] == 1


async def test_ctrl_c_names_the_key_that_quits_in_the_players_language(home):
    async with playing(home, language="de") as player:
        await player.keys("ctrl+c")
        assert "Strg+Q" in player.text


async def test_the_theme_changes_at_once_and_is_remembered(home):
    async with playing(home) as player:
        await player.tap("Settings", "Light")
        assert not player.app.current_theme.dark
    async with playing(home) as player:
        assert not player.app.current_theme.dark


async def test_no_colour_is_sent_to_a_terminal_that_asks_for_none(home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        rows = player.app.screen._compositor.render_strips()
        styles = [style for row in rows for _, style, _ in row]
        colours = {one.get_truecolor() for s in styles for one in (s.color, s.bgcolor) if one}
        assert len(colours) > 3
        assert all(red == green == blue for red, green, blue in colours)


@pytest.mark.parametrize(("button", "method"), [("#undo", "make"), ("#sheet", "_sheet")])
async def test_an_unexpected_error_keeps_the_battle_and_names_its_log(
    home, monkeypatch, capsys, button, method
):
    session = example(home, "siege", "briefing")
    monkeypatch.setattr(Moves, method, lambda *_: 1 / 0)
    with pytest.raises(Exception, match="ivision"):
        async with playing(home) as player:
            await player.resume(session)
            await player.tap(button)
    assert "error.log" in player.app.log_crash()
    assert "ZeroDivisionError" in (home / "error.log").read_text(encoding="utf-8")
    assert "Traceback" not in capsys.readouterr().err
    assert type(session).resume(session.save.path).battle.question.key == "briefing"
