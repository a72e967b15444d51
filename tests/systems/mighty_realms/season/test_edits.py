import pytest

from battle_assistant.files.documents import parse_document
from battle_assistant.season import edits
from battle_assistant.season.consequences import new_misfits
from battle_assistant.season.findings import Spot
from battle_assistant.session.campaign_sources import house_tables_in
from battle_assistant.systems.mighty_realms.season.decisions import (
    Order,
    RealmsOutcome,
    Trade,
    UpgradePurchase,
)
from battle_assistant.systems.mighty_realms.season.founding import without_territory
from battle_assistant.wording import Refusal
from tests.systems.mighty_realms.season.realms import (
    battle,
    chronicle,
    kinds,
    land,
    outgoing,
    owner,
    season,
    stock,
    work_out,
)


def test_correcting_an_old_round_lists_what_no_longer_fits_and_the_gm_may_allow_it():
    later = {"builds": {"Ute": {"territories": ["Erz"]}}}
    lands = [land("Erz", "abandoned-mine", "Jan")]
    before = season(battle({"winner": "attacker"}, "Erz"), {}, later, lands=lands)
    corrected = edits.with_entry(
        before.chronicle, Spot(1, "outcomes", "Erz", 0), RealmsOutcome(winner="draw")
    )
    (misfit,) = new_misfits(before, work_out(corrected))
    assert misfit.spot == Spot(3, "builds", "Ute", 0, "territories")
    assert stock(work_out(corrected), "Ute") == 500
    allowed = work_out(edits.allowing(corrected, misfit.spot, "Already built"))
    assert (kinds(allowed), stock(allowed, "Ute")) == ([], 300)


def test_a_season_opens_after_a_territory_that_it_names_has_been_removed():
    without = without_territory(chronicle(battle({"winner": "attacker"})), "Berg Jan")
    assert kinds(work_out(without)) == ["army-action", "army-action", "stray-entry"]


def test_entries_are_added_replaced_and_taken_out():
    made = edits.with_next_round(edits.with_next_round(chronicle(), first=0))
    assert [(one.round, one.secret) for one in made.rounds] == [(0, False), (1, True)]
    for spot, entry in [
        (Spot(1, "orders", "Ute", 0), Order(points=500, action="defend")),
        (Spot(1, "orders", "Ute", 1), Order(points=500, action="attack", target="Berg Jan")),
        (Spot(1, "orders", "Ute", 1), Order(points=500, action="attack", target="Berg Mia")),
        (Spot(1, "orders", "Ute", 0), None),
        (Spot(1, "trades", position=0), Trade(giver="Jan", to="Ute", resource_points=100)),
        (Spot(1, "builds", "Ute", 0, "upgrades"), UpgradePurchase(name="barracks")),
    ]:
        made = edits.with_entry(made, spot, entry)
    course = work_out(edits.changed_round(made, 1, closed=True))
    assert (kinds(course), stock(course, "Ute"), len(course.round(1).armies)) == ([], 0, 1)
    assert (owner(course, "Berg Jan"), owner(course, "Berg Mia")) == ("Jan", "Ute")


def test_a_new_name_holds_in_every_round_and_must_be_free():
    renamed = edits.with_player_renamed(chronicle(battle({"winner": "attacker"})), "Ute", "Uta")
    course = work_out(edits.with_place_renamed(renamed, "Berg Jan", "Horn"))
    assert (kinds(course), owner(course, "Horn")) == ([], "Uta")
    with pytest.raises(Refusal):
        edits.with_player_renamed(renamed, "Uta", "JAN")


def test_house_tables_travel_with_the_round_without_the_seasons_part():
    text = "equipment: {ram: {price: 100}}\nseason: {start: {resource_points: 7}}"
    tables = house_tables_in(parse_document(text, "house.yaml"), "mighty-realms")
    course = work_out(edits.changed(chronicle({}), house_tables=tables))
    assert stock(course, "Ute") == 107
    assert outgoing(course, 1).file.rules.pack.equipment["ram"].price == 100
