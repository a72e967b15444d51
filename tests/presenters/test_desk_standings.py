"""A tournament with pairings by hand: its standings, and rounds paired by them."""

from tests.presenters.desk import create
from tests.presenters.driver import playing
from tests.presenters.ostmark import AtTheDesk


async def begin(player, players, *pairs):
    await create(player, "tournament", players=players)
    for pair in pairs:
        await player.tap("#pair", *pair, "#next")
    return AtTheDesk(player)


async def enter(gm, *verdicts):
    await gm.tap("#results")
    for number, verdict in enumerate(verdicts, start=1):
        await gm.tap(f"#battle-{number}", verdict, "#next")
    await gm.tap("#back")


def pairs(gm):
    return [set(one.players) for one in gm.campaign.chronicle.rounds[-1].pairings]


def standings(gm):
    (table,) = gm.page.body
    return table.title, [[" ".join(str(cell).split()) for cell in row] for row in table.rows]


async def test_the_standings_add_up_all_rounds_and_pair_the_next_without_a_rematch(home):
    async with playing(home) as player:
        gm = await begin(player, ("Ada", "Ben", "Cem", "Dag"), ("Ada", "Ben"), ("Cem", "Dag"))
        await enter(gm, "Ada wins", "Dag wins")
        await gm.tap("Start round 2", "Paired by standing")
        assert pairs(gm) == [{"Ada", "Dag"}, {"Ben", "Cem"}]
        await enter(gm, "Dag wins", "Draw")
        await gm.tap("#standings")
        assert standings(gm) == (
            "Standings after round 2",
            [
                ["1. Dag", "2", "0", "0"],
                ["2. Ada", "1", "0", "1"],
                ["3. Ben", "0", "1", "1"],
                ["3. Cem", "0", "1", "1"],
            ],
        )
        await gm.tap("#copy", "#back", "Start round 3", "Paired by standing")
        assert "Dag: 2 wins, 0 draws, 0 losses" in gm.host.clipboard
        assert pairs(gm) == [{"Dag", "Ben"}, {"Ada", "Cem"}]
        await gm.tap("#following", "Paired by standing")
        assert "no round without a rematch" in gm.notice
        assert gm.campaign.chronicle.latest_round == 3


async def test_of_an_odd_number_each_rests_in_turn(home):
    async with playing(home) as player:
        gm = await begin(player, ("Ada", "Ben", "Cem"), ("Ada", "Ben"))
        await enter(gm, "Ada wins")
        await gm.tap("#following", "Paired by standing")
        assert "Without a battle: Ben" in gm.text
        await gm.tap("#following")
        assert "1 result is missing" in gm.find("Paired by standing")[0].detail
        await gm.tap("Paired by standing")
        assert "Without a battle: Ada" in gm.text


async def test_the_last_round_ends_with_the_final_ranking(home):
    async with playing(home) as player:
        gm = await begin(player, ("Ada", "Ben"), ("Ada", "Ben"))
        await gm.tap("#rounds", "#field-last-more", "#back", "#standings")
        assert standings(gm)[0] == "Round 1 so far"
        await gm.tap("#back")
        await enter(gm, "Ben wins")
        await gm.tap("Final ranking")
        assert standings(gm) == (
            "Final ranking",
            [["1. Ben", "1", "0", "0"], ["2. Ada", "0", "0", "1"]],
        )


async def test_a_double_tap_starts_one_round(home):
    async with playing(home) as player:
        gm = await begin(player, ("Ada", "Ben"))
        await gm.tap("#following")
        gm.app.press("option-3")
        gm.app.press("option-3")
        await gm.settle()
        assert (gm.campaign.chronicle.latest_round, pairs(gm)) == (2, [{"Ada", "Ben"}])


async def test_a_new_round_may_repeat_the_pairings_of_any_earlier_one(home):
    async with playing(home) as player:
        gm = await begin(player, ("Ada", "Ben", "Cem"), ("Cem", "Ben"))
        await gm.begin_next_round()
        await gm.to_round(1)
        await gm.tap("Start round 3", "With the pairings of round 1")
        assert (gm.campaign.chronicle.latest_round, pairs(gm)) == (3, [{"Cem", "Ben"}])
