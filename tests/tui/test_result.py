from tests.battles import example, finish
from tests.tui.driver import playing


async def test_i_have_sent_it_is_in_sight_in_a_small_terminal(home):
    session = finish(example(home, "siege"), ending="attacker-conceded")
    async with playing(home, size=(80, 24), language="de") as player:
        await player.resume(session)
        await player.keys("c")
        assert "verschickt" in player.words
        await player.keys("s")
        assert player.app.navigator.shelf.listings()[0].card.exported
