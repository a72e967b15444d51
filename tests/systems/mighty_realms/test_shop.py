"""Siege points, buying unseen, placing, sabotage and the relief force."""

import pytest

from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.driver import MIA, OLE, PACK, SYSTEM, Game, text_of

WORKSHOP = {"upgrades": ["workshop"]}
EVERYTHING = {"points": 9000, "upgrades": ["workshop", "mages-guild"]}
PRICES = {
    "attacker": {
        "Belagerungsturm": 1000,
        "Ramme": 150,
        "Rammbock": 500,
        "Mineure": 250,
        "Schutzschilde": 100,
    },
    "defender": {
        "Steine": 0,
        "Verstärkter Turm": 350,
        "Verstärktes Tor": 350,
        "Siedendes Öl": 250,
        "Magierturm": 500,
    },
}


def at_the_shop(side, army, territory="city"):
    return Game(territory, **{side: army}).play(until=f"{side}_purchases")


@pytest.mark.parametrize("side", PRICES)
def test_each_side_has_five_items_at_the_printed_prices(side):
    wares = at_the_shop(side, EVERYTHING).question.wares
    assert {ware.option.label.de: ware.price for ware in wares} == PRICES[side]


@pytest.mark.parametrize(
    ("territory", "points", "ally", "declared", "with_contingent"),
    [
        ("city", 1500, None, 1500, 1500),
        ("fortress", 1500, None, 1750, 1750),
        ("capital", 1500, None, 2000, 2000),
        ("city", 1999, MIA, 2499, 2499),
        ("city", 2000, MIA, 2000, 2000),
        ("fortress", 1749, MIA, 2499, 2499),
        ("fortress", 1750, MIA, 2500, 2000),
        ("capital", 1499, MIA, 2499, 2499),
        ("capital", 1500, MIA, 2500, 2000),
        ("capital", 2000, MIA, 2500, 2500),
    ],
)
def test_siege_points_are_the_army_the_contingent_and_a_smaller_defenders_ally(
    territory, points, ally, declared, with_contingent
):
    # Neither the attacker's ally nor free troops count.
    defender = {"points": points, "ally": ally, "upgrades": ["graveyard", "jeweller"]}
    for switch, budget in {"declared": declared, "with-contingent": with_contingent}.items():
        game = Game(territory, {"ally": OLE}, defender, rulings={"ally_siege_points": switch})
        figures = SYSTEM.figures(game.answer([3]).preparation)
        assert figures["siege_points"] == {"attacker": 2000, "defender": budget}


def test_the_budget_may_be_spent_to_the_last_point_and_no_further():
    game = at_the_shop("attacker", WORKSHOP)
    with refused("costs 2100 points"):
        game.answer({"siege-tower": 2, "shields": 1})
    assert game.answer({"siege-tower": 2}).key == "reveal"


@pytest.mark.parametrize(
    ("upgrades", "on_sale"),
    [
        (["workshop"], {"reinforced-tower", "reinforced-gate", "boiling-oil"}),
        (["mages-guild"], {"wizard-tower"}),
    ],
)
@pytest.mark.parametrize("territory", ["city", "capital", "fortress"])
def test_the_workshop_opens_all_but_the_wizard_tower(territory, upgrades, on_sale):
    shop = at_the_shop("defender", {"upgrades": upgrades}, territory).question
    assert {ware.option.id for ware in shop.on_sale} == on_sale


@pytest.mark.parametrize(
    ("army", "reason"),
    [
        ({}, "needs the upgrade Workshop"),
        ({"ally": OLE | WORKSHOP}, "needs the upgrade Workshop"),
        ({"upgrades": ["goblin-workshop", "mages-guild"]}, "needs the upgrade Workshop"),
        (WORKSHOP | {"capital_lost": True}, "lost with the capital"),
    ],
)
def test_without_the_main_armys_own_workshop_the_shop_stays_shut(army, reason):
    game = Game("city", army).answer([3])
    assert game.key == "relief_force"
    with refused(reason):
        game.correct("attacker_purchases", {"ram": 1})


@pytest.mark.parametrize(
    ("basket", "one_too_many", "words"),
    [
        ({"reinforced-tower": 4}, "reinforced-tower", "no section is free"),
        ({"reinforced-tower": 4}, "wizard-tower", "no section is free"),
        ({"wizard-tower": 1}, "wizard-tower", "at most 1"),
        ({"reinforced-gate": 1}, "reinforced-gate", "no section is free"),
        ({"boiling-oil": 11, "reinforced-gate": 1}, "boiling-oil", "no section is free"),
        (
            {"boiling-oil": 7, "reinforced-tower": 3, "wizard-tower": 1},
            "boiling-oil",
            "no section is free",
        ),
    ],
)
def test_the_fortress_has_room_for_only_so_much(basket, one_too_many, words):
    game = at_the_shop("defender", EVERYTHING)
    with refused(words):
        game.answer(basket | {one_too_many: basket.get(one_too_many, 0) + 1})
    assert game.answer(basket).key == "defender_sections"


def test_the_fortress_has_a_gate_four_towers_and_the_players_walls():
    def kinds(territory):
        found = [section.kind for section in Game(territory).sections.values()]
        return [found.count(kind) for kind in ("gate", "tower", "wall")]

    assert kinds("city") == [1, 4, 6]
    assert kinds({"type": "city", "walls": 3}) == [1, 4, 3]


@pytest.mark.parametrize(
    ("places", "words"),
    [
        ({"boiling-oil.1": "tower-1", "reinforced-tower.1": "tower-1"}, "Tower 1 is taken twice"),
        ({"boiling-oil.1": "wall-2", "boiling-oil.2": "wall-2"}, "Wall 2 is taken twice"),
        ({"reinforced-tower.1": "wall-5"}, "“wall-5” is not known"),
        ({"reinforced-gate.1": "tower-3"}, "“tower-3” is not known"),
    ],
)
def test_a_purchase_goes_only_where_it_fits(places, words):
    game = at_the_shop("defender", EVERYTHING)
    game.answer({"boiling-oil": 2, "reinforced-tower": 1, "reinforced-gate": 1})
    with refused(words):
        game.answer(places)
    gate = game.answer({"boiling-oil.1": "Tor"}, True).sections["gate"]
    assert (gate.oil, gate.reinforced) == (True, True)


def test_a_corrected_basket_asks_where_the_new_piece_goes():
    game = at_the_shop("defender", WORKSHOP).answer({"boiling-oil": 1}).play()
    assert game.correct("defender_purchases", {"boiling-oil": 2}).key == "defender_sections"


def everything_on_show(game):
    preparation, question = game.preparation, game.question
    articles = SYSTEM.articles(PACK, preparation)
    return (
        game.briefing(),
        game.paper(),
        text_of(found.line() for found in preparation.upshots),
        [say(article.name, "en") for article in articles if article.applies],
        SYSTEM.applying(preparation),
        SYSTEM.figures(preparation),
        SYSTEM.odds(preparation)[0],
        text_of(SYSTEM.odds(preparation)[1]),
        question.key,
        text_of(question.preview({})) if question.key.endswith("_purchases") else "",
    )


def test_nothing_shows_a_purchase_before_the_reveal():
    defender = EVERYTHING | {"upgrades": ["workshop", "goblin-workshop"]}
    thrifty, lavish = (Game("city", WORKSHOP, defender).answer([3]) for _ in range(2))
    thrifty.answer({})
    lavish.answer({"siege-tower": 1, "miners": 2, "ram": 1})
    assert everything_on_show(thrifty) == everything_on_show(lavish)
    thrifty.answer({})
    lavish.answer({"reinforced-gate": 1, "boiling-oil": 1}, {})
    assert everything_on_show(thrifty) == everything_on_show(lavish)

    shown = text_of(lavish.answer(True).question.context())
    assert "2 teams of miners" in shown
    assert "1 reinforced gate" in shown


def test_a_battle_that_ends_before_the_reveal_keeps_the_lists_hidden():
    game = Game("city", WORKSHOP, WORKSHOP).answer([3], {"miners": 1})
    game.end("not-played")
    assert "Miners" not in game.briefing() + game.paper()


def test_goblins_destroy_each_siege_tower_on_4_or_more_after_the_reveal():
    game = Game("fortress", EVERYTHING, {"upgrades": ["goblin-workshop"]})
    game.play({"attacker_purchases": {"siege-tower": 6, "ram": 1}}, until="sabotage")
    assert "reveal" in game.asked
    game.answer([1, 2, 3, 4, 5, 6]).play()
    assert "6 siege towers: (3 lost to sabotage)" in game.briefing()
    assert "3 siege towers" in game.paper()
    assert game.due == [f"move.siege-tower.{number}.1" for number in (1, 2, 3)]


def test_there_is_no_sabotage_without_a_siege_tower():
    game = Game("city", WORKSHOP, {"upgrades": ["goblin-workshop"]})
    assert "sabotage" not in game.play({"attacker_purchases": {"battering-ram": 1}}).asked


@pytest.mark.parametrize(
    ("territory", "defender", "need", "options"),
    [
        ("city", {"points": 2001}, "required", ["own"]),
        ("fortress", {"points": 2001, "ally": MIA}, "required", ["own", "ally"]),
        ("capital", {"points": 2500}, "optional", ["none", "own"]),
        ("fortress", {"points": 2000, "ally": MIA}, "optional", ["none", "own", "ally"]),
        ("city", {"points": 1000}, "optional", ["none", "own"]),
    ],
)
def test_a_larger_defender_needs_a_relief_force_except_in_a_capital(
    territory, defender, need, options
):
    game = Game(territory, {"ally": OLE}, defender).play(until="relief_force")
    assert (game.outcome("relief"), game.options) == (need, options)


@pytest.mark.parametrize(
    ("territory", "span"), [("city", "375–750"), ("fortress", "438–875"), ("capital", "500–1000")]
)
def test_the_relief_force_is_a_quarter_to_a_half_of_army_and_contingent(territory, span):
    game = Game(territory, {}, {"points": 1500, "ally": MIA}).play({"relief_force": "own"})
    assert f"{span} points" in game.briefing("Deployment")


def test_an_ally_who_is_the_relief_force_does_not_deploy():
    lines = Game("city", {}, {"ally": MIA}).play({"relief_force": "ally"}).briefing("Deployment")
    assert "off the table: Mia's army" in lines
    assert "Mia deploys" not in lines


def test_the_packing_list_has_fortress_equipment_and_free_troops():
    game = Game("capital", WORKSHOP, {"upgrades": ["rat-ogre-pens"]})
    paper = game.play({"attacker_purchases": {"shields": 3}}).paper()
    for thing in ("1 gate, 4 towers, 6 walls", "3 shields", "contingent of 500", "4 Rat Ogres"):
        assert thing in paper
