"""Hidden lists: what Undo does to them, and who learns that one was opened again."""

from battle_assistant.session.open_battle import OpenBattle
from tests.battles import example, go_on, start
from tests.presenters.driver import playing

OIL, GATE, TOWER = (
    f"#ware-{one}-more" for one in ("boiling-oil", "reinforced-gate", "siege-tower")
)
ASKS = "Open Ute's hidden choice again?"


async def in_jans_shop(player, home):
    await player.resume(go_on(start(home, "city"), "attacker_purchases", winds=[3]))
    await player.tap("I am Ute", TOWER, "#next", "I am Jan")


def spent(player):
    return player.page.part("purse").used


async def test_undo_in_the_second_shop_takes_back_one_purchase_also_after_a_restart(home):
    async with playing(home) as player:
        await in_jans_shop(player, home)
        await player.tap(OIL, GATE, OIL, "#ware-reinforced-tower-less", "#undo")
        assert spent(player) == 250 + 350
    async with playing(home) as player:
        await player.tap("#resume-1", "I am Jan", "#undo")
        assert spent(player) == 250
        await player.tap("#undo", "#undo")
        assert ASKS in player.dialog
        await player.tap("#no")
        assert (player.asked, spent(player)) == ("defender_purchases", 0)


async def test_undo_before_the_curtain_leaves_the_basket_behind_it_alone(home):
    async with playing(home) as player:
        await in_jans_shop(player, home)
        await player.tap(OIL)
    async with playing(home) as player:
        await player.tap("#resume-1", "#undo")
        assert ASKS in player.dialog and "is lost" in player.dialog
        await player.tap("#no", "I am Jan")
        assert spent(player) == 250


async def test_the_reveal_says_whose_list_was_opened_again(home):
    told = "Ute's choice was hidden, and then opened again."
    async with playing(home) as player:
        await in_jans_shop(player, home)
        await player.tap("#undo", "#yes", "I am Ute", "#next", "I am Jan", "#next")
        assert told in player.text
        await player.tap("Show both lists")
        assert told in player.text and "1 siege tower" in player.text
        assert "Jan's choice" not in player.text


async def test_a_list_comes_back_with_its_places_and_only_to_its_owner(home):
    async with playing(home) as player:
        await in_jans_shop(player, home)
        await player.tap(OIL, "#section-wall-4", "#reveal")
        assert "opened again" not in player.text
        await player.tap("#undo", "#yes")
        assert player.page.part("curtain")
        await player.tap("I am Jan", "#reveal")
        assert player.battle.state.answer("defender_sections") == {"boiling-oil.1": "wall-4"}
        assert "Jan's choice was opened again after the reveal." in player.text


async def test_correcting_a_list_asks_first_and_the_new_reveal_says_so(home):
    async with playing(home) as player:
        await in_jans_shop(player, home)
        await player.tap("#reveal", "#menu", "#correct")
        await player.row("Ute's siege shop")
        assert ASKS in player.dialog
        await player.tap("#yes", TOWER, "#next")
        assert player.asked == "reveal"
        assert "Ute's choice was opened again after the reveal." in player.text


async def test_a_set_up_that_a_hidden_list_no_longer_fits_asks_first(home):
    async with playing(home) as player:
        await in_jans_shop(player, home)
        poorer = player.battle.state.setup
        poorer = {**poorer, "attacker": {**poorer["attacker"], "points": 500}}
        await player.do(lambda: player.moves.change_setup(poorer))
        assert ASKS in player.dialog
        await player.tap("#no")
        assert player.battle.setup.attacker.points == 2000
        await player.do(lambda: player.moves.change_setup(poorer))
        await player.tap("#yes", "I am Ute", "#next", "I am Jan", "#reveal")
        assert "Ute's choice was hidden, and then opened again." in player.text


async def test_hiding_a_list_with_something_unplaced_hides_it_with_the_places_drawn(home):
    async with playing(home) as player:
        await in_jans_shop(player, home)
        await player.tap(OIL)
        (drawn,) = (one.id for one in player.page.part("plan").fortress.sections if one.oil)
        assert player.page.part("next").detail == "placed as drawn"
        await player.tap("Done, hide my list")
        assert player.asked == "reveal" and "oil" not in player.text
        assert player.battle.state.answers["defender_sections"].value == {"boiling-oil.1": drawn}


async def test_only_the_last_buyer_can_show_both_lists(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_purchases"))
        await player.tap("I am Ute")
        assert not player.find("#reveal")
        await player.tap("#next", "I am Jan", "#reveal")
        assert player.asked == "relief_force"


async def test_undo_asks_before_it_opens_hidden_orders_too(home):
    async with playing(home) as player:
        session = example(home, "army-orders")
        setup = {**session.battle.state.setup, "secret_orders": True}
        session = OpenBattle.start(player.app.shelf, session.battle.rules, setup)
        await player.resume(go_on(session, "reveal"))
        await player.tap("#undo")
        assert "hidden choice again?" in player.dialog


async def test_a_restart_at_the_second_curtain_shows_that_curtain(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_purchases"))
        await player.tap("#next", "#next")
        assert "Only Jan may look now." in player.text
        assert player.app.stack[-1].page_to_keep() is None
