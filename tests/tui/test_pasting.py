"""Text that comes as a marked paste, as a burst of keys, or from the clipboard."""

import pytest
from textual.widgets import TextArea

from battle_assistant.presenters.desktop.file_picker import FilePicker
from battle_assistant.presenters.desktop.paste_box import PasteBox
from battle_assistant.presenters.pasting import Mending
from battle_assistant.wording import Refusal
from tests.battles import go_on, start
from tests.tui.driver import playing

OPEN_BATTLE = {"scenario": [3, 4], "weather": [2, 3], "winds": [3]}
CHAT = "\nnun denn, Jörg\n\n\tund Ute:\u00a0BA1-nnnn\nn\n"
WAYS = {
    "marked": lambda player, text: player.paste(text),
    "burst": lambda player, text: player.send(text),
    "slow keys": lambda player, text: player.send(text, between=0.2),
}


@pytest.mark.parametrize("line_end", ["\r", "\r\n", "\n"], ids=["CR", "CRLF", "LF"])
@pytest.mark.parametrize("way", ["marked", "burst"])
async def test_pasted_text_arrives_whole_and_presses_no_button(home, way, line_end):
    async with playing(home) as player:
        given = await player.open(PasteBox(player.app.navigator, "Chat", None))
        await WAYS[way](player, CHAT.replace("\n", line_end))
        await WAYS[way](player, "noch eins")
        await WAYS[way](player, "und zwei")
        assert not given
        await player.send("\r")
        assert given == [f"{CHAT}noch eins\nund zwei"]


async def test_a_paste_may_stall_even_before_a_line_end_or_a_buttons_key(home):
    async with playing(home) as player:
        given = await player.open(PasteBox(player.app.navigator, "Chat", None))
        for piece in ("Ute gewi", "n", "nt", "\r", "\r\r", "J", "an\x11 nicht"):
            await player.send(piece, after=0.3)
        await player.send("n")
        assert given == ["Ute gewinnt\n\n\nJan nicht"]


async def test_stray_keys_can_be_cleared(home):
    async with playing(home, (40, 20), "de") as player:
        given = await player.open(PasteBox(player.app.navigator, "Chat", Holding("Liste")))
        await player.send("x")
        await player.tap("#clear", "#clipboard", "#clipboard", "#next")
        assert given == ["Liste"]


class Holding:
    def __init__(self, text):
        self.text = text

    async def paste(self):
        return self.text


@pytest.mark.parametrize(
    ("held", "said"), [(None, "cannot be read"), (" ", "holds no text"), ("a\r\nb", "2 lines")]
)
async def test_the_paste_key_reads_the_clipboard_or_says_why_not(home, held, said):
    async with playing(home) as player:
        await player.open(PasteBox(player.app.navigator, "Chat", Holding(held)))
        await player.send("\x16")
        assert said in player.text


async def test_a_burst_of_text_plays_no_battle_but_quick_keys_do(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        before, screen = player.battle, player.app.screen
        await player.send("nun um 19 Uhr bei mir\rny\r")
        assert (player.battle, player.app.screen) == (before, screen)
        await player.send("n")
        assert player.battle is not before

    async with playing(home) as player:
        await player.resume(start(home))
        await player.send("34")
        assert player.asked == "weather"


async def test_a_field_takes_the_first_line_of_a_burst(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), **OPEN_BATTLE))
        await player.tap("#rules")
        await player.send("heavy\train\rnun um\r")
        assert player.app.screen.query_one("Input").value == "heavy rain"


@pytest.fixture
def files(tmp_path):
    (folder := tmp_path / "Runde 3").mkdir()
    for path in (paths := [folder / "Jörgs army.txt", folder / "an Jan.txt"]):
        path.touch()
    return paths


@pytest.mark.parametrize("focus", ["#path", "#rows", "#back"])
@pytest.mark.parametrize("way", WAYS)
async def test_a_dropped_file_replaces_the_folder(home, files, way, focus):
    async with playing(home) as player:
        given = await player.open(FilePicker(player.app.navigator, "Results", several=True))
        player.find(focus)[0].focus()
        await player.settle()
        text = f'"{files[0]}" '
        for piece in text if way == "slow keys" else [text]:
            await WAYS[way](player, piece)
        assert not given
        await player.send("\r")
        assert given == [files[:1]]


async def test_several_dropped_files_are_taken_only_where_several_are_wanted(home, files):
    addresses = "".join(f"{file.as_uri()}\r\n" for file in files)
    async with playing(home) as player:
        given = await player.open(FilePicker(player.app.navigator, "List"))
        await player.paste(addresses)
        await player.send("\r")
        assert not given
        assert "Only one can be opened here, and these are 2." in player.words
        await player.send(f"{files[1]}\r")
        assert given == [files[1:]]

        given = await player.open(FilePicker(player.app.navigator, "Results", several=True))
        await player.paste(addresses)
        await player.send("\r")
        assert given == [files]


async def test_a_refused_paste_is_mended_in_a_box_with_lines(home):
    async with playing(home) as player:
        mending = Mending(player.app.navigator, "Chat", "one\ntwo", Refusal("wrong"))
        given = await player.open(mending)
        player.app.screen.query_one(TextArea).focus()
        for key in "nv":
            await player.send(key, after=0.1)
        await player.tap("#next")
        assert given == ["nvone\ntwo"]


async def test_a_paste_on_a_screen_that_asks_for_one_opens_the_box_with_it(home):
    async with playing(home) as player:
        await player.tap("#campaign")
        await player.paste("name: Grenzlande\rplayers: [Ute, Jan]")
        await player.send("\r")
        assert player.app.navigator.page().title.startswith("Grenzlande")
