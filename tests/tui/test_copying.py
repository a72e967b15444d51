import asyncio

import pytest

from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.tui.platform import Platform
from battle_assistant.wording import Refusal
from tests.battles import finish, go_on, start
from tests.tui.driver import playing
from tests.tui.test_battle_screen import OPEN_BATTLE, words


class Clipboard:
    def __init__(self, works):
        self.works, self.text, self.is_ready = works, None, asyncio.Event()
        self.is_ready.set()

    async def copy(self, text):
        await self.is_ready.wait()
        self.text = text
        return self.works


@pytest.fixture
def session(home):
    return finish(go_on(start(home, attacker="Jörg"), **OPEN_BATTLE))


def is_handed_on(home):
    return Shelf(home).listings()[0].card.exported


async def test_a_sure_copy_says_so_and_hands_the_battle_on(home, session):
    async with playing(home) as player:
        player.app.platform = Platform(clipboard := Clipboard(works=True))
        await player.resume(session)
        await player.tap("#copy")
        assert "Copied" in player.text
        assert not player.find("#sent")
    assert "Jörg" in clipboard.text
    assert is_handed_on(home)


@pytest.mark.parametrize("has_one", [False, True], ids=["no clipboard", "a failing one"])
async def test_an_unsure_copy_gives_a_file_and_waits_for_the_players_word(home, session, has_one):
    async with playing(home, (80, 24)) as player:
        player.app.platform = Platform(Clipboard(works=False) if has_one else None)
        await player.resume(session)
        await player.tap("#copy")
        assert "Copied" not in player.text
        assert "may not be on the clipboard" in words(player)
        [file] = (home / "exports").glob("*.txt")
        assert file.read_text(encoding="utf-8") == player.app.clipboard
        assert "Jörg" in player.app.clipboard
        assert not is_handed_on(home)
        await player.tap("#sent")
        assert is_handed_on(home)


@pytest.mark.parametrize("works", [False, True])
@pytest.mark.parametrize("button", ["#home", "#undo"])
async def test_the_player_may_move_on_while_the_clipboard_is_slow(home, session, works, button):
    async with playing(home) as player:
        player.app.platform = Platform(clipboard := Clipboard(works))
        clipboard.is_ready.clear()
        await player.resume(session)
        await player.tap("#copy", button)
        clipboard.is_ready.set()
        await player.app.workers.wait_for_complete()
        await player.settle()
        assert ("Copied" if works else "may not be on the clipboard") in words(player)
    assert is_handed_on(home) == (works and button == "#home")


async def test_a_result_that_cannot_be_made_says_why(home, session, monkeypatch):
    def refuse(_session):
        raise Refusal("The log is too long.")

    monkeypatch.setattr(OpenBattle, "result", refuse)
    async with playing(home) as player:
        await player.resume(session)
        assert player.text.count("The log is too long.") == 1
        for button in ("#copy", "#export"):
            await player.tap(button)
            assert "The log is too long." in str(player.app.screen.query_one("#message").content)
    assert not is_handed_on(home)
