import pytest

from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.wording import Refusal
from tests.battles import finish, go_on, start
from tests.presenters.device import Desktop, Device
from tests.presenters.driver import playing
from tests.presenters.test_battle_screen import OPEN_BATTLE


class FailingClipboard:
    async def copy(self, text):
        return False


@pytest.fixture
def session(home):
    return finish(go_on(start(home, attacker="Jörg"), **OPEN_BATTLE))


def is_handed_on(home):
    return Shelf(home).listings()[0].card.exported


async def test_a_sure_copy_says_so_and_hands_the_battle_on(home, session):
    async with playing(home) as player:
        await player.resume(session)
        await player.tap("#copy")
        assert "Copied" in player.text
        assert not player.find("#sent")
    assert "Jörg" in player.host.clipboard
    assert is_handed_on(home)


@pytest.mark.parametrize("has_one", [False, True], ids=["no clipboard", "a failing one"])
async def test_an_unsure_copy_gives_a_file_and_waits_for_the_players_word(home, session, has_one):
    async with playing(home, host=Desktop(FailingClipboard() if has_one else None)) as player:
        await player.resume(session)
        await player.tap("#copy")
        assert "Copied" not in player.text
        assert "may not be on the clipboard" in player.text
        [file] = (home / "exports").glob("*.txt")
        assert file.read_text(encoding="utf-8") == player.host.sent[0]
        assert "Jörg" in player.host.sent[0]
        assert not is_handed_on(home)
        await player.tap("#sent")
        assert is_handed_on(home)


@pytest.mark.parametrize("works", [False, True])
@pytest.mark.parametrize("button", ["#home", "#undo"])
async def test_the_player_may_move_on_while_the_clipboard_is_slow(home, session, works, button):
    async with playing(home, host=Device(copies_surely=works)) as player:
        player.host.is_ready.clear()
        await player.resume(session)
        await player.tap("#copy", button)
        player.host.is_ready.set()
        await player.settle()
        assert ("Copied" if works else "may not be on the clipboard") in player.text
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
            assert "The log is too long." in player.notice
    assert not is_handed_on(home)
