from tests.battles import example
from tests.presenters.driver import playing


async def test_a_section_s_bonus_follows_what_is_marked_next_door(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#section-wall-1")
        assert "None is marked." in player.text
        await player.tap("#section-tower-1", "Jan", "#section-wall-1")
        assert player.page.title == "Wall 1"
        assert "Jan holds one neighbour (Tower 1)." in player.text


async def test_the_full_rules_of_a_siege_are_one_tap_from_the_round(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#next")
        assert "At most 10 models" in player.text
        assert "partial cover" not in player.text
        await player.tap("#all-rules")
        assert "partial cover" in player.text


async def test_a_tournament_has_its_errata_at_hand_but_not_its_list_rules(home):
    async with playing(home) as player:
        await player.resume(example(home, "tournament"))
        assert "Total Power" in player.text
        await player.tap("#all-rules")
        assert "Strike order" in player.text
        assert "Greater" not in player.text
