from battle_assistant.exchange.chat.round_codes import round_code
from battle_assistant.presenters.turn.messages import follow_link
from battle_assistant.session.kept_campaign import kept_campaign
from tests.presenters.driver import playing


def code(number):
    pairings = [{"attacker": "Ute", "defender": "Jan"}]
    return round_code(
        {"name": "X", "round": number, "players": ["Ute", "Jan"], "pairings": pairings}
    )


async def follow(player, fragment):
    await player.do(lambda: follow_link(player.app, fragment))


async def test_a_link_shows_its_battles_and_replaces_a_kept_round_only_when_told_to(home):
    async with playing(home) as player:
        await player.tap("#settings")
        await follow(player, code(4))
        assert "Ute against Jan" in player.text
        await follow(player, code(4))
        assert not player.dialog
        await follow(player, code(3))
        assert "earlier round" in player.dialog
        await player.tap("#no")
        assert kept_campaign(player.app.preferences).round == 4
        await follow(player, code(5).replace("-", "%2D"))
        await player.tap("#yes")
        assert player.page.title == "X · campaign round 5"
        assert len(player.app.stack) == 2


async def test_a_cut_link_says_so_and_keeps_nothing(home):
    async with playing(home) as player:
        for length in (3, 12, 50):
            await follow(player, code(1)[:length])
            assert "cut off" in player.notice
        assert kept_campaign(player.app.preferences) is None
