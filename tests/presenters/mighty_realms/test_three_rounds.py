"""A season for six, from the spreadsheet to the final ranking, by the rules' figures."""

from tests.presenters.mighty_realms.gm import running
from tests.presenters.mighty_realms.three_rounds import opening_purchases, round_1, round_2, round_3


def standing(gm):
    return {player: gm.figures(player) for player in gm.campaign.course.world().realms}


async def test_three_rounds_with_results_by_file_chat_and_paper(home):
    async with running(home) as gm:
        await gm.set_up()
        await opening_purchases(gm)
        # Mia's bowyer does not count before round 2.
        assert gm.figures("Mia") == (200 - 200, 2000, 1000, 3 + 5)

        await round_1(gm)
        assert standing(gm) == {
            # Capital, farmland, treasure and Olaf's gift, less the barracks.
            "Ute": (175 + 100 + 25 + 100 + 50 - 400, 2000 + 400, 1000 + 25 + 250, 4 + 5),
            # Capital, mine and the wizard tower that nobody defended.
            "Jan": (100 + 100 + 50, 2000, 1000, 3 + 5),
            # Capital, two villages and loot, less the marketplace. Senke is her claim.
            "Mia": (100 + 2 * 75 + 50 - 250, 2000 + 150 + 2 * 100, 1000 + 2 * 50, 5 + 5),
            "Olaf": (200 + 100 - 50, 2000, 1000, 2 + 5),
            "Pia": (150 + 100 + 50, 2000, 1000, 3 + 5),
            # His new village pays from the next round on.
            "Rolf": (200 + 100 + 25 - 250, 2000 + 100, 1000 + 25 + 50, 3 + 5),
        }
        outcomes = gm.campaign.chronicle.round(1).outcomes
        assert {place for place, one in outcomes.items() if one[0].check_code} == {
            "Tannicht",
            "Anger",
        }

        await round_2(gm)
        assert standing(gm) == {
            # Two capitals count as two cities, and the talisman brings 5.
            "Ute": (50 + 2 * 100 + 25, 2400, 1275, 5 + 2 * 5 + 5),
            # Ute found no date, and he builds the palace.
            "Jan": (250 + 250 + 150 - 600, 2000, 1000, 3 + 5 + 5),
            "Mia": (50 + 100 + 2 * 75 + 150, 2350, 1100, 4 + 5),
            "Olaf": (250, 2000, 2000, 2),
            "Pia": (300 + 150 + 100, 2000, 1000, 3 + 5),
            "Rolf": (75 + 100 + 25 + 75, 2100, 1075, 3 + 5),
        }

        await round_3(gm)
        assert standing(gm) == {
            "Ute": (275 + 125, 2400, 1275, 4 + 5 + 5),
            "Jan": (50 + 250, 2000, 1000, 13),
            "Mia": (450 + 400, 2350, 1100, 9),
            "Olaf": (250 + 100, 2000, 1000, 3 + 5),
            "Pia": (550 + 150, 2000, 1000, 8),
            "Sven": (275 + 200, 2100, 1075, 8),
        }
        assert "Ute wins the season" in gm.text
        assert not gm.campaign.course.findings()
