"""Report, bulletin and ranking tell the same of a round."""

from tests.presenters.ostmark import OPENING, ROUTED, SEASON, revisions, round_file, taken_over

UNDEFENDED = f"""{OPENING}
      Ada: [{{points: 1000, action: defend}}]
      Ben: [{{points: 1000, action: attack, target: Birkau}}]
"""


def conquests(report):
    return [(one["territory"], one["from"], one["to"]) for one in report["territories"]]


async def test_a_forfeit_holds_the_territory_and_pays_in_report_and_bulletin(home):
    async with taken_over(home) as gm:
        await gm.tap("Birkau", "Ada had no time to play")
        report = await gm.report()
        assert (conquests(report), report["resource_points"]["Ben"]) == ([], 150)
        await gm.to_hub()
        await gm.tap("#bulletin", "#copy")
        (line,) = (one for one in gm.host.clipboard.splitlines() if "150 RP" in one)
        assert "Ada" in line
        assert "Ben" in line
        await gm.begin_next_round()
        assert (gm.owner("Birkau"), gm.figures("Ben")[0]) == ("Ada", 100 + 150)


async def test_an_undefended_attack_is_among_the_reports_conquests(home):
    async with taken_over(home, UNDEFENDED) as gm:
        assert conquests(await gm.report()) == [("Birkau", "Ada", "Ben")]


async def test_a_claim_is_a_question_and_once_confirmed_a_conquest(home):
    async with taken_over(home) as gm:
        await gm.collect(1, *revisions(round_file(SEASON), ROUTED))
        assert not gm.page.notice.is_error
        report = await gm.report()
        assert (conquests(report), len(report["claims"])) == ([], 1)
        await gm.to_hub()
        assert "Ada claims Halde" in gm.text
        assert not gm.find("#problems")
        await gm.tap("Decide on Birkau", "Confirm Halde")
        report = await gm.report()
        assert (conquests(report), report["claims"]) == ([("Halde", "Ben", "Ada")], [])


async def test_a_claim_that_is_turned_down_is_not_asked_again(home):
    (first,) = revisions(round_file(SEASON), ROUTED)
    async with taken_over(home) as gm:
        await gm.collect(1, first)
        await gm.tap("#question-1", "Turn the claim down", "#next")
        await gm.begin_next_round()
        await gm.collect(1, first)
        assert "For you to decide" not in gm.text
        assert not gm.find("#question-1")
        assert gm.owner("Halde") == "Ben"


async def test_a_complete_victory_from_paper_asks_for_the_claim(home):
    async with taken_over(home) as gm:
        await gm.tap("Birkau", "Complete victory for Ada")
        assert gm.page.title == "Which territory next to Birkau?"
        await gm.choose("Halde")
        assert not gm.notice
        assert conquests(await gm.report()) == [("Halde", "Ben", "Ada")]


async def test_during_the_builds_table_and_chart_show_one_round_and_out_is_out(home):
    async with taken_over(home, UNDEFENDED.replace("target: Birkau", "target: Nagloch")) as gm:
        assert gm.page.title == "Round 1 · Builds"
        await gm.tap("#standings")
        table, chart = gm.page.part("ranking"), gm.page.part("chart")
    assert (table.title, chart.steps[-1]) == ("Round 1 so far", 1)
    # Each territory scores 1, and each capital 5 more.
    assert [row[1] for row in table.rows] == [3 + 10, 3 + 5, ""]
    assert [(name, values[-1]) for name, values in chart.lines] == [
        ("Ben", 13),
        ("Ada", 8),
        ("Cem", 0),
    ]
    assert table.rows[-1][1:] == [""] * 4
    assert "out of the game" in table.rows[-1][0]


async def test_the_gm_is_asked_before_a_territory_falls_beside_an_unused_defender(home):
    async with taken_over(home, UNDEFENDED.replace("reactions_done: yes", "")) as gm:
        await gm.tap("#next")
        (off,) = gm.find("Defence by Ada with 1000")
        await gm.tap("All have reacted")
        assert "Ada loses Birkau without a battle" in gm.dialog
        await gm.tap("#no")
        assert not gm.campaign.chronicle.round(1).reactions_done
        await gm.at_front("Birkau", "Ada")
        (on,) = gm.find("Defence by Ada with 1000")
        assert (off.checked, on.checked) == (False, True)
        await gm.tap("All have reacted")
        assert gm.page.title == "Send the round"
