"""The file picker and the paste box."""

from tests.exchange.table import EXAMPLE
from tests.presenters.device import Desktop
from tests.presenters.driver import playing


class Clipboard:
    def __init__(self, text):
        self.text = text

    async def paste(self):
        return self.text


async def test_a_file_is_found_by_its_folders_and_the_place_is_remembered(home, tmp_path):
    (folder := tmp_path / "stick" / "round 3").mkdir(parents=True)
    (folder / "sent.yaml").write_text(EXAMPLE, encoding="utf-8")
    async with playing(home, host=Desktop()) as player:
        await player.tap("#campaign", "#open")
        await player.type("#path", str(folder), enter=True)
        await player.tap("#up")
        await player.row("round 3/")
        await player.row("sent.yaml")
        assert "Karak Dron" in player.text
        await player.tap("#open")
        assert "sent.yaml" in player.text


async def test_a_dropped_path_opens_and_a_wrong_one_says_why(home, tmp_path):
    (file := tmp_path / "sent.yaml").write_text(EXAMPLE, encoding="utf-8")
    async with playing(home, host=Desktop()) as player:
        await player.tap("#campaign", "#open")
        await player.paste(f"{tmp_path / 'gone.yaml'}\r")
        assert "gone.yaml" in player.notice
        await player.paste(f"{file}\r")
        assert "Karak Dron" in player.text


async def test_a_paste_may_come_in_pieces_and_with_a_terminals_line_ends(home):
    text = EXAMPLE.replace("\n", "\r")
    middle = text.index("Grenz") + 3
    async with playing(home, host=Desktop()) as player:
        await player.tap("#campaign", "#paste")
        assert not player.find("#next")[0].enabled
        await player.paste("{ wrong")
        await player.tap("#clear")
        await player.paste(text[:middle])
        await player.paste(text[middle:], continues=True)
        await player.tap("#next")
        assert "Grenzlande" in player.page.title


async def test_the_clipboard_is_read_once_and_says_when_it_gives_nothing(home):
    async with playing(home, host=Desktop(clipboard := Clipboard(None))) as player:
        await player.tap("#campaign", "#paste", "#clipboard")
        assert "cannot be read" in player.notice
        clipboard.text = " "
        await player.tap("#clipboard")
        assert "holds no text" in player.notice
        clipboard.text = "one\ntwo"
        await player.tap("#clipboard", "#clipboard")
        assert "2 lines pasted" in player.text
