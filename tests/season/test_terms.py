"""Rules hold from a round on, and whatever reaches into a closed round is told first."""

import pytest

from battle_assistant.exchange.gm_files.season_files import read_season, season_text
from battle_assistant.files.documents import parse_document
from battle_assistant.season import edits
from battle_assistant.season.consequences import changes_to_closed_rounds, reaches_back
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.decisions import Adjustment, RealmsOutcome
from battle_assistant.systems.mighty_realms.season.founding import with_territories
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.season import league
from tests.systems.mighty_realms.season.realms import (
    battle,
    chronicle,
    land,
    outgoing,
    season,
    stock,
    work_out,
)

OPEN = {"closed": False}
CHEAP = {"season": {"upgrades": {"temple": {"price": 50}}}}
# A value for each term, and whether a round's campaign file has it.
TERMS = {
    "rulings": (
        {"undecided": "defender-wins"},
        lambda file: file.shared["rulings"]["undecided"] == "defender-wins",
    ),
    "measurements": ({"open-battle": "15 deep"}, lambda file: "measurements" in file.shared),
    "house_tables": ({"forfeit_payout": "20"}, lambda file: file.rules.pack.forfeit_payout == 20),
}
each_term = pytest.mark.parametrize("part", TERMS)
each_kind = pytest.mark.parametrize(
    "made",
    [chronicle, lambda *rounds: league.chronicle(*rounds, system="mighty-realms")],
    ids=["realms", "by hand"],
)


def holding(part, changed):
    course = work_out(changed)
    return [TERMS[part][1](outgoing(course, one.number).file) for one in course.rounds]


def following(before, after):
    assert reaches_back(before, after)
    return [say(one, "en") for one in changes_to_closed_rounds(work_out(before), work_out(after))]


@each_kind
@each_term
def test_a_term_holds_from_the_open_round_until_it_is_changed_again(made, part):
    before = made({}, OPEN)
    after = edits.with_term(before, part, TERMS[part][0])
    assert not reaches_back(before, after)
    later = edits.with_term(edits.with_next_round(edits.with_next_round(after)), part, {})
    assert holding(part, later) == [False, True, True, False]
    exported = read_season(parse_document(season_text(later), "export"))[0]
    assert holding(part, exported) == [False, True, True, False]


@each_kind
@each_term
def test_a_term_of_the_first_round_holds_throughout(made, part):
    changed = edits.with_term(made(OPEN), part, TERMS[part][0])
    assert holding(part, edits.with_next_round(changed)) == [True, True]


@each_term
def test_a_term_that_is_changed_back_leaves_no_trace(part):
    before = chronicle({}, OPEN)
    assert edits.with_term(edits.with_term(before, part, TERMS[part][0]), part, {}) == before


def test_the_set_up_that_all_battles_share_holds_from_a_round_on_too():
    made = league.chronicle({}, OPEN, system="hex-campaign")
    made = edits.with_next_round(edits.with_term(made, "setup", {"quick_rule": True}))
    course = work_out(read_season(parse_document(season_text(made), "export"))[0])
    shared = [outgoing(course, number).file.shared for number in (1, 2, 3)]
    assert [one.get("quick_rule") for one in shared] == [None, True, True]


def test_no_term_changes_while_no_round_is_open():
    with refused("Begin one first"):
        edits.with_term(chronicle({}), "rulings", TERMS["rulings"][0])


def test_a_new_price_leaves_earlier_purchases_as_they_were_paid():
    bought = [{"builds": {player: {"upgrades": ["temple"]}}} for player in ("Ute", "Jan")]
    changed = edits.with_term(chronicle(bought[0], bought[1] | OPEN), "house_tables", CHEAP)
    course = work_out(edits.changed_round(changed, 2, closed=True))
    assert (stock(course, "Ute"), stock(course, "Jan")) == (400 - 300, 400 - 50)


def test_a_forfeit_pays_what_its_own_rounds_tables_say():
    absent = battle({"ending": "defender-absent"})
    course = season(absent, absent | {"house_tables": {"forfeit_payout": 20}}, absent)
    assert stock(course, "Ute") == 200 + 3 * 100 + 150 + 20 + 20


@pytest.mark.parametrize(
    "term", ["rulings: {undecided: maybe}", "house_tables: {forfeit_payout: much}", "setup: {x: 1}"]
)
def test_a_faulty_term_of_a_round_is_refused_with_its_line(term):
    text = f"name: Nord\nrealms: []\nrounds:\n  - round: 1\n  - round: 2\n    {term}\n"
    with refused("line 6"):
        read_season(parse_document(text, "season.yaml"))


def test_a_map_as_it_stands_today_would_undo_a_build_and_that_is_told():
    built = {"builds": {"Ute": {"territories": ["Wiese"]}}}
    before = chronicle(built, OPEN, first=0, lands=[land("Wiese", "plains", "Ute")])
    after = with_territories(before, [MapTerritory(name="Wiese", type="farmland", owner="Ute")])
    told = following(before, after)
    assert "Ute, RP: 200 instead of 175" in told
    assert told[-1].startswith("Round 0 · Ute, Wiese")


def test_another_winner_of_a_closed_round_is_told_with_what_stops_fitting():
    held = {"orders": {"Ute": [{"points": 500, "action": "defend", "target": "Berg Jan"}]}}
    before = chronicle(battle({"winner": "attacker"}), held | OPEN)
    lost = RealmsOutcome(winner="defender")
    told = following(before, edits.with_entry(before, Spot(1, "outcomes", "Berg Jan", 0), lost))
    assert told[0] == "Round 1 · Ute against Jan · Berg Jan: Jan wins instead of Ute wins"
    assert "Berg Jan: Jan instead of Ute" in told
    assert told[-1] == "Round 2 · Ute, army 1: Berg Jan does not belong to Ute."


def test_an_entry_of_the_open_round_reaches_no_closed_one():
    before, gift = chronicle({}, OPEN), Adjustment(player="Ute", resource_points=5)
    changed = [edits.with_entry(before, Spot(n, "adjustments", position=0), gift) for n in (1, 2)]
    assert [reaches_back(before, one) for one in changed] == [True, False]


def test_new_names_change_nothing_in_a_closed_round():
    before = chronicle(battle({"winner": "attacker"}), OPEN)
    after = edits.with_name(edits.with_player_renamed(before, "Ute", "Uta"), "Ostmark")
    after = edits.with_place_renamed(after, "Berg Jan", "Horn")
    assert following(edits.with_names_of(before, after), after) == []
