"""One screen shows one presenter after another, and nothing passes from one to the next."""

from battle_assistant.presenters.parts import Page, Text, TextField
from tests.tui.driver import playing
from tests.tui.pages import Exhibit
from tests.tui.test_parts import showing


async def change(player, intent):
    player.app.navigator.carry_out(intent)
    await player.settle()


async def test_a_page_comes_back_with_its_place_and_its_focus(home):
    async with playing(home, (80, 24)) as player:
        presenter = await showing(player, lambda on: [on.button(f"row-{at}") for at in range(60)])
        await player.keys(*["down"] * 40)
        before = player.text
        assert "row-0" not in before
        await showing(player, lambda on: [on.button("other")])
        await player.keys("escape")
        assert player.text == before
        await player.keys("enter")
        assert presenter.done == ["row-40"]


async def test_a_field_of_the_same_name_starts_without_what_was_typed_on_the_page_before(home):
    def make(on):
        return [TextField("name", "", on.type)]

    async with playing(home) as player:
        await showing(player, make)
        await player.keys(*"secret")
        assert "secret" in player.text
        await showing(player, make)
        assert "secret" not in player.text


async def test_a_page_that_has_closed_does_not_shine_through_the_next_dialog(home):
    async with playing(home) as player:
        navigator = player.app.navigator
        await showing(player, lambda on: [Text("words", "For everybody")])
        hidden = await showing(player, lambda on: [Text("words", "For Ute alone")])
        dialog = Exhibit(navigator, Page("Sure?", is_dialog=True))
        await change(player, lambda: (hidden.close(), navigator.open(dialog)))
        beneath = player.app.screen_stack[-2].widget_for("words")
        assert beneath.cell.part.text == "For everybody"


async def test_a_list_keeps_its_marked_row_while_an_article_is_read(home):
    async with playing(home, (80, 24)) as player:
        await player.keys("r", "tab", *["down"] * 30)
        before = player.text
        await player.keys("enter")
        assert player.text != before
        await player.keys("escape")
        assert player.text == before
