"""Orders and reactions on screen: the checks, the exceptions and the secret."""

from battle_assistant.presenters.parts import Rows
from tests.presenters.mighty_realms.gm import in_round_1, running
from tests.presenters.mighty_realms.three_rounds import (
    orders_of_round_1,
    reactions_of_round_1,
    round_1,
)
from tests.presenters.page_text import page_text


async def test_an_army_gets_the_most_that_limit_and_pool_leave_it(home):
    async with in_round_1(home) as gm:
        await gm.tap("#orders-0")
        await gm.order(("defend", 750), ("defend",))
        assert [one.points for one in gm.orders("Ute")] == [750, 1000]
        assert "250 of 2000 points left" in gm.text
        assert "Only 250 of the pool's 2000 points are left" in gm.find("#army-2-locked")[0].detail


async def test_points_above_the_limit_are_saved_only_with_a_reason(home):
    async with in_round_1(home) as gm:
        await gm.tap("#orders-0", "#army-0-defend", "#army-0-more")
        assert "at most 1000 points" in gm.text
        await gm.tap("#back")
        assert gm.orders("Ute")[0].points == 1000

        await gm.tap("#army-0-more", "House rule", "#army-0-more")
        assert (gm.orders("Ute")[0].points, gm.orders("Ute")[0].allowed) == (1100, "House rule")
        await gm.points(0, 1000)
        assert not gm.orders("Ute")[0].allowed


async def test_the_reserve_attacks_only_as_an_exception(home):
    async with in_round_1(home) as gm:
        await gm.tap("#orders-0")
        await gm.order(("defend",), ("defend", 500))
        assert not gm.find("#army-2-attack")
        await gm.tap("#army-2-other")
        assert "A reserve army cannot attack alone." in gm.text
        await gm.tap("Attack a territory")
        await gm.choose("Furt")
        await gm.type("#reason", "Scenario night", enter=True)
        assert gm.orders("Ute")[2].allowed == "Scenario night"


async def test_a_target_is_none_of_the_realms_own_and_not_its_other_armys(home):
    async with in_round_1(home) as gm:
        await gm.tap("#orders-0")
        await gm.order(("attack", "Furt"))
        await gm.tap("#army-1-attack")
        (rows,) = (part for part in gm.page.parts() if isinstance(part, Rows))
        offered = {row.label for row in rows.rows}
        assert len(offered) == 20 - 3 - 1
        assert not offered & {"Furt", "Moorhof"}


async def test_raising_an_earlier_army_shows_that_the_reserve_no_longer_fits(home):
    async with in_round_1(home) as gm:
        await gm.tap("#orders-0")
        await gm.order(("defend",), ("defend", 500), ("defend",))
        await gm.points(1, 750)
        assert gm.find("#army-2-allow")
        await gm.tap("#back")
        assert "1 entry does not fit" in gm.text


async def test_secret_orders_are_in_nothing_that_is_shared_or_kept(home):
    async with in_round_1(home) as gm:
        await gm.tap("#orders-0")
        await gm.order(("attack", "Furt", 950))

        def kept():
            top = gm.app.stack[-1]
            return page_text(top.page_to_keep() or top.page())

        seen = [kept()]
        for way in ["#round", "#standings", "#realms", "#territories"]:
            await gm.tap("#back", way)
            seen.append(kept())
        await gm.tap("#back")
        seen.append(kept())
        await gm.tap("#bulletin", "#copy", "#share")
        seen += [gm.host.clipboard, gm.host.handed_as(".html").decode().partition("</style>")[2]]
        assert not [text for text in seen if "950" in text]
        assert "Furt" not in seen[-1]
        assert "Furt\nVillage · Neutral" in seen[4]


async def test_revealed_orders_go_to_the_chat_with_points_and_actions(home):
    async with in_round_1(home) as gm:
        await orders_of_round_1(gm)
        await gm.tap("#next", "#copy")
        assert "Mia: 1000 attack Furt; 500 defend; 500 support Jan" in gm.host.clipboard


async def test_a_supporter_goes_home_when_its_ally_no_longer_defends(home):
    async with in_round_1(home) as gm:
        await orders_of_round_1(gm)
        await reactions_of_round_1(gm)
        await gm.at_front("Tannicht", "Jan")
        assert gm.orders("Mia")[2].target is None
        assert not gm.campaign.course.problems


async def test_last_rounds_orders_ask_anew_for_a_target_that_is_taken(home):
    async with in_round_1(home) as gm:
        await round_1(gm)
        await gm.tap("#next", "#again")
        await gm.choose("Stollen")
        assert [(one.action, one.points, one.target) for one in gm.orders("Ute")] == [
            ("attack", 1000, "Stollen"),
            ("defend", 500, None),
            ("expedition", 500, "Gruft"),
        ]


async def test_without_a_defender_the_round_needs_no_battle(home):
    async with running(home) as gm:
        await gm.set_up()
        await gm.close_round()
        await gm.tap("#orders-0")
        await gm.order(("attack", "Weiler"))
        await gm.tap("#back", "#reveal")
        assert "Jan, Mia, Olaf, Pia, Rolf" in gm.dialog
        await gm.tap("#yes", "#next")
        await gm.close_round()
        assert gm.owner("Weiler") == "Ute"
