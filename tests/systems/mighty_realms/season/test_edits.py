import pytest

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.season_files import from_campaign_file
from battle_assistant.exchange.outgoing import as_campaign, round_file
from battle_assistant.files.documents import parse_document, read_document
from battle_assistant.files.folders import shipped
from battle_assistant.season import edits
from battle_assistant.season.chronicle import Chronicle, Member
from battle_assistant.season.course import no_longer_fitting, work_out
from battle_assistant.season.findings import Spot
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.systems.mighty_realms.season.decisions import (
    Order,
    RealmsOutcome,
    Trade,
    UpgradePurchase,
)
from battle_assistant.wording import Refusal
from tests.systems.mighty_realms.season.realms import (
    battle,
    chronicle,
    kinds,
    land,
    owner,
    season,
    stock,
)


def test_correcting_an_old_round_lists_what_no_longer_fits_and_the_gm_may_allow_it():
    later = {"builds": {"Ute": {"territories": ["Erz"]}}}
    lands = [land("Erz", "abandoned-mine", "Jan")]
    before = season(battle({"winner": "attacker"}, "Erz"), {}, later, lands=lands)
    corrected = edits.with_entry(
        before.chronicle, Spot(1, "outcomes", "Erz"), RealmsOutcome(winner="draw")
    )
    (misfit,) = no_longer_fitting(before, work_out(corrected))
    assert (misfit.spot, stock(work_out(corrected), "Ute")) == (Spot(3, "steps", "Ute", 0), 500)
    allowed = work_out(edits.allowing(corrected, misfit.spot, "Already built"))
    assert (kinds(allowed), stock(allowed, "Ute")) == ([], 300)


def test_a_season_opens_after_a_territory_that_it_names_has_been_removed():
    without = edits.without_territory(chronicle(battle({"winner": "attacker"})), "Berg Jan")
    assert kinds(work_out(without)) == ["army-action", "army-action", "stray-entry"]


def test_entries_are_added_replaced_and_taken_out():
    made = edits.with_next_round(edits.with_next_round(chronicle()))
    assert [(one.round, one.secret) for one in made.rounds] == [(0, False), (1, True)]
    for spot, entry in [
        (Spot(1, "orders", "Ute"), Order(points=500, action="defend")),
        (Spot(1, "orders", "Ute"), Order(points=500, action="attack", target="Berg Jan")),
        (Spot(1, "orders", "Ute", 1), Order(points=500, action="attack", target="Berg Mia")),
        (Spot(1, "orders", "Ute", 0), None),
        (Spot(1, "trades"), Trade(giver="Jan", to="Ute", resource_points=100)),
        (Spot(1, "upgrades", "Ute"), UpgradePurchase(name="barracks")),
    ]:
        made = edits.with_entry(made, spot, entry)
    course = work_out(edits.changed_round(made, 1, closed=True))
    assert (kinds(course), stock(course, "Ute"), len(course.round(1).armies)) == ([], 0, 1)
    assert (owner(course, "Berg Jan"), owner(course, "Berg Mia")) == ("Jan", "Ute")


def test_a_new_name_holds_in_every_round_and_must_be_free():
    renamed = edits.with_player_renamed(chronicle(battle({"winner": "attacker"})), "Ute", "Uta")
    course = work_out(edits.with_territory_renamed(renamed, "Berg Jan", "Horn"))
    assert (kinds(course), owner(course, "Horn")) == ([], "Uta")
    with pytest.raises(Refusal):
        edits.with_player_renamed(renamed, "Uta", "JAN")


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_every_system_has_players_rounds_and_pairings(system):
    players = tuple(Member(name=name) for name in ("Ute", "Jan", "Mia"))
    made = edits.with_next_round(Chronicle(name="Liga", system=system, players=players))
    made = edits.changed_round(
        made, 1, pairings=[{"attacker": "Ute", "defender": {"player": "Jan"}}]
    )
    made = edits.with_player_retired(edits.with_next_round(made), "Jan", 2)
    made = edits.with_player_renamed(made, "Jan", "Jens")
    first, second = (as_campaign(round_file(made, number)) for number in (1, 2))
    assert (first.rules.system.id, first.pairings[0].defender) == (system, "Jens")
    assert [one.name for one in second.players.values()] == ["Ute", "Mia"]


def test_a_campaign_file_can_be_carried_on():
    document = read_document(shipped("examples") / "campaign.yaml")
    again, original = (
        as_campaign(round_file(from_campaign_file(document), 3)),
        read_campaign(document),
    )
    assert (again.players, again.pairings, again.shared) == (
        original.players,
        original.pairings,
        original.shared,
    )


def test_house_tables_travel_with_the_round_without_the_seasons_part():
    text = "equipment: {ram: {price: 100}}\nseason: {start: {resource_points: 7}}"
    course = work_out(edits.with_house_tables(chronicle({}), parse_document(text, "house.yaml")))
    assert stock(course, "Ute") == 107
    assert as_campaign(round_file(course, 1)).rules.pack.equipment["ram"].price == 100
