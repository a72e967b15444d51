"""Ben and Cem attack one territory."""

import pytest

from tests.exchange.table import TAKEN, campaign_of
from tests.presenters.ostmark import OPENING, SEASON, results, revisions, taken_over

DEFENDED = f"{SEASON}      Cem: [{{points: 1000, action: attack, target: Birkau}}]\n"
NEUTRAL = f"""{OPENING}
      Ben: [{{points: 1000, action: attack, target: Ried}}]
      Cem: [{{points: 1000, action: attack, target: Ried}}]
"""


@pytest.mark.parametrize(
    ("winners", "owner"),
    [(("Ben", "Ada"), "Ben"), (("Ada", "Cem"), "Cem"), (("Ada", "Ada"), "Ada")],
)
async def test_each_attack_is_a_battle_of_its_own_and_a_lone_winner_takes_it(home, winners, owner):
    async with taken_over(home, DEFENDED) as gm:
        await gm.collect(1)
        for number, winner in enumerate(winners, start=1):
            assert "Tap to enter it from paper" in gm.find(f"#battle-{number}")[0].detail
            await gm.tap(f"#battle-{number}", f"{winner} wins", "#next")
        assert "Results: 2 of 2" in gm.text
        await gm.begin_next_round()
        assert gm.owner("Birkau") == owner
        assert not gm.campaign.course.findings()


async def test_of_two_winners_the_gm_names_one(home):
    async with taken_over(home, DEFENDED) as gm:
        await gm.collect(1, results(DEFENDED)[0], results(DEFENDED, 1, 1)[0])
        assert "Several attackers could take it: Ben, Cem" in gm.text
        await gm.tap("#question-1", "#owner-2")
        await gm.begin_next_round()
        assert gm.owner("Birkau") == "Cem"
        assert not gm.campaign.course.problems


async def test_two_winners_fight_a_deciding_battle_that_goes_out_and_comes_back(home):
    async with taken_over(home, DEFENDED) as gm:
        await gm.tap("#next", "#next")
        await gm.collect(1, results(DEFENDED)[0], results(DEFENDED, 1, 1)[0])
        await gm.to_hub()
        await gm.tap("Decide on Birkau", "Cem attacks Ben", "#next")
        assert "The round has changed since it went out" in gm.text
        await gm.tap("#next")
        campaign = campaign_of(await gm.take_file("#file"))
        assert campaign.pairings[2].players == ["Cem", "Ben"]
        await gm.collect(1, *revisions(campaign, TAKEN, battle=2))
        assert "Results: 3 of 3" in gm.text
        await gm.begin_next_round()
        assert gm.owner("Birkau") == "Cem"
        assert not gm.campaign.course.findings()


@pytest.mark.parametrize(
    ("verdict", "owner"), [("Ben wins", "Ben"), ("Cem wins", "Cem"), ("Draw", None)]
)
async def test_attackers_of_an_undefended_territory_fight_each_other(home, verdict, owner):
    async with taken_over(home, NEUTRAL) as gm:
        await gm.tap("Decide on Ried", "Ben attacks Cem", "#battle-0", verdict, "#next")
        await gm.begin_next_round()
        assert gm.owner("Ried") == owner
        assert not gm.campaign.course.findings()


async def test_a_deciding_battle_is_called_off_or_left_unplayed(home):
    async with taken_over(home, NEUTRAL) as gm:
        await gm.tap("Decide on Ried", "Ben attacks Cem", "#battle-0", "Call it off")
        await gm.tap("Cem attacks Ben", "#next", "Time is up", "#yes")
        await gm.begin_next_round()
        assert gm.owner("Ried") is None


async def test_the_gm_may_leave_a_contested_territory_with_its_owner(home):
    async with taken_over(home, NEUTRAL) as gm:
        await gm.tap("Decide on Ried", "#owner-1", "It keeps its owner", "#next")
        await gm.begin_next_round()
        assert gm.owner("Ried") is None
        assert not gm.campaign.course.problems
