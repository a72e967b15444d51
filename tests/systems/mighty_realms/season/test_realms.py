import pytest

from battle_assistant.systems.mighty_realms.season.opening import artefact_for
from battle_assistant.systems.mighty_realms.season.sheets import ranking
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal
from tests.systems.mighty_realms.season.realms import (
    armies,
    attack,
    battle,
    defend,
    kinds,
    land,
    owner,
    rules_of,
    season,
    sheet_of,
    stock,
)

FORTS = [land(f"Feste {number}", "fortress", "Ute") for number in range(7)]
ARTEFACTS = ["griffon-blade", "liber-fanatica", "ring-of-twilight"]


def test_round_1_is_fought_with_the_starting_values_and_later_ones_up_to_the_caps():
    assert armies(season({}, first=0, lands=FORTS), "Ute") == (2000, 1000)
    course = season({}, lands=FORTS)
    assert armies(course, "Ute") == (6000, 2500)
    items = [(say(one.words), one.amount) for one in sheet_of(course, "Ute").army_pool.items]
    assert items[:2] == [("Starting value", 2000), ("Feste 0 (Fortress)", 600)]
    assert items[-1] == ("Above the maximum of 6000", -200)


def test_every_upgrade_has_a_price_and_every_artefact_a_roll():
    rules = rules_of(season())
    assert all(rules.upgrade(one).price for one in rules.pack.upgrades)
    assert rules.prices.upgrades.keys() == rules.pack.upgrades.keys()
    assert rules.prices.territories.keys() <= rules.pack.territories.keys()
    assert {rules.prices.dungeons[one].roll for one in rules.pack.artefacts} == set(range(2, 13))


def test_a_dungeons_artefact_is_rolled_again_while_it_is_taken():
    course = season(lands=[land("Gruft", "dungeon", artefact="griffon-blade")])
    rolled = [artefact_for(rules_of(course), course.chronicle, total) for total in (2, 10, 12)]
    assert rolled == ["cloak-of-ras-mangar", None, "liber-fanatica"]
    full = season(realms={"Ute": {"artefacts": list(rules_of(course).pack.artefacts)}})
    with pytest.raises(Refusal):
        artefact_for(rules_of(full), full.chronicle, 7)


def test_the_final_ranking_scores_two_artefacts_and_shares_a_tied_place():
    realms = {"Mia": {"artefacts": ARTEFACTS, "upgrades": ["palace"]}}
    lands = [land("Stadt", "city", "Mia"), land("Feste", "fortress", "Mia")]
    course = season({}, {}, realms=realms, lands=lands, last_round=2)
    assert [course.is_over_after(number) for number in (1, 2)] == [False, True]
    assert [
        (place, one.realm.player, one.victory_points.total)
        for place, one in ranking(course, course.world(2))
    ] == [(1, "Mia", 4 + 5 + 5 + 3 + 10 + 5), (2, "Ute", 7), (2, "Jan", 7)]


def test_a_campaign_under_way_starts_from_what_the_realms_have():
    realms = {"Ute": {"resource_points": 40, "upgrades": ["Kaserne"]}}
    course = season({"orders": {"Ute": [defend(points=1250)]}}, first=4, realms=realms)
    assert (kinds(course), stock(course, "Ute"), [*course.worlds]) == ([], 140, [3, 4])


def test_with_no_territory_left_a_realm_is_out():
    rout = {"orders": {"Ute": [attack("Burg Jan"), attack("Berg Jan")]}}
    course = season(rout, {"orders": {"Jan": [attack("Burg Jan")]}})
    assert (kinds(course), owner(course, "Burg Jan")) == (["army-action"], "Ute")
    assert ranking(course, course.world())[-1][1].is_out


def test_a_drop_outs_battle_is_not_scored_and_a_successor_gets_all_with_another_faction():
    leaving = [{"player": "Jan", "successor": "Kai", "faction": "ogres"}]
    following = {"builds": {"kai": {"upgrades": ["butchery"]}}}
    course = season(
        battle(None, drop_outs=leaving), following, realms={"Jan": {"upgrades": "Markt platz"}}
    )
    assert (kinds(course), owner(course, "Berg Jan")) == ([], "Kai")
    assert "Jan" not in course.world().realms
    assert (stock(course, "Kai"), sheet_of(course, "Kai").capital_lost) == (200 + 500 - 450, False)


def test_only_a_player_who_is_out_can_take_over_a_realm():
    leaving = {"drop_outs": [{"player": "Mia", "successor": "Jan"}]}
    assert kinds(season(leaving)) == ["realm"]
    course = season({"orders": {"Ute": [attack("Burg Jan"), attack("Berg Jan")]}}, leaving)
    assert (kinds(course), sheet_of(course, "Jan").realm.capital) == ([], "Burg Mia")


def test_without_a_successor_the_territories_turn_neutral_or_leave_the_map():
    assert owner(season({"drop_outs": [{"player": "Jan"}]}), "Burg Jan") is None
    course = season({"drop_outs": [{"player": "Jan", "territories": "removed"}]})
    assert not {"Burg Jan", "Berg Jan"} & course.world().territories.keys()


def test_a_realm_that_joins_later_makes_its_opening_purchases_and_earns_from_then_on():
    realms = {"Mia": {"joins": 3}}
    taken, bought = (
        {"orders": {"Ute": [attack("Berg Mia")]}},
        {"builds": {"Mia": {"upgrades": "bowyer"}}},
    )
    course = season(taken, bought, {}, realms=realms)
    assert "Mia" not in course.world(1).realms
    assert (kinds(course), stock(course, "Mia"), owner(course, "Berg Mia")) == ([], 100, "Ute")


def test_house_tables_change_prices_and_yields():
    tables = {
        "forfeit_payout": 10,
        "season": {"upgrades": {"Kaserne": {"price": 100}}, "start": {"resource_points": 0}},
    }
    entries = battle({"ending": "defender-absent"}, builds={"Ute": {"upgrades": ["barracks"]}})
    course = season(entries, house_tables=tables)
    assert (stock(course, "Ute"), armies(course, "Ute")) == (10, (2400, 1250))
