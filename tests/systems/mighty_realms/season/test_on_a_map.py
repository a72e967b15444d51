"""What a map decides. On hexes, Ute, Jan and Mia hold the columns A, C and F."""

import pytest

from battle_assistant.files.errors import FileFault
from battle_assistant.systems.mighty_realms.season import map_edits
from battle_assistant.systems.mighty_realms.season.borders import on_the_coast
from battle_assistant.systems.mighty_realms.season.map_flaws import flaws_of
from battle_assistant.systems.mighty_realms.season.pins import proposed_borders
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.season.realms import (
    attack,
    battle,
    chronicle,
    kinds,
    land,
    owner,
    reserve,
    season,
    work_out,
)

CELLS = {
    "Burg Ute": "A1",
    "Berg Ute": "A2",
    "Burg Jan": "C1",
    "Berg Jan": "C2",
    "Burg Mia": "F1",
    "Berg Mia": "F2",
}


def on_a_map(*lands, grid="hex", key="at", places=CELLS, **drawn):
    own = [
        land(name, "capital" if "Burg" in name else "hills", name[-3:], **{key: place})
        for name, place in places.items()
    ]
    size = {"grid": grid, "size": [7, 4]} if grid else {}
    return {"lands": [*own, *lands], "map": {**size, **drawn}}


def orders(**by_player):
    return {"orders": by_player}


@pytest.mark.parametrize(
    ("grid", "cell", "borders"),
    [
        ("hex", "B1", True),
        ("hex", "B2", True),
        ("hex", "B3", False),
        ("square", "B2", True),
        ("square", "A3", True),
        ("square", "B3", False),
    ],
)
def test_an_attack_needs_a_bordering_cell(grid, cell, borders):
    course = season(orders(Ute=[attack("Aue")]), **on_a_map(land("Aue", at=cell), grid=grid))
    assert (owner(course, "Aue"), kinds(course)) == (
        ("Ute", []) if borders else (None, ["not-adjacent"])
    )


def test_a_ferry_joins_what_the_sea_parts_and_needs_listing_at_one_end_only():
    island = land("Insel", at="G4", neighbours=["Berg Ute"])
    assert owner(season(orders(Ute=[attack("Insel")]), **on_a_map(island)), "Insel") == "Ute"
    assert kinds(season(orders(Jan=[attack("Insel")]), **on_a_map(island))) == ["not-adjacent"]


def test_the_gm_may_allow_an_attack_across_the_sea():
    course = season(orders(Ute=[attack("Berg Mia", allowed="By ship")]), **on_a_map())
    assert (owner(course, "Berg Mia"), kinds(course)) == ("Ute", [])


@pytest.mark.parametrize(("cell", "problems"), [("D2", []), ("E3", ["not-adjacent"])])
def test_a_supporter_borders_the_battle_or_the_ally(cell, problems):
    lands = [land("Aue", owner="Ute", at="B2"), land("Vorposten", owner="Mia", at=cell)]
    help_for_jan = {"Mia": reserve("support", "Berg Jan", ally="Jan")}
    course = season(battle({"winner": "defender"}, orders=help_for_jan), **on_a_map(*lands))
    assert kinds(course) == problems


@pytest.mark.parametrize(("claim", "is_gained"), [("Aue", True), ("Berg Ute", False)])
def test_a_claim_borders_the_defended_territory(claim, is_gained):
    outcome = {"winner": "defender", "complete_victory": True, "claim": claim}
    course = season(battle(outcome), **on_a_map(land("Aue", owner="Ute", at="B2")))
    assert (owner(course, claim), kinds(course)) == (
        ("Jan", []) if is_gained else ("Ute", ["claim"])
    )


@pytest.mark.parametrize(
    ("terrain", "problems"), [(None, []), ("lake", ["build"]), ("mountains", ["build"])]
)
def test_a_harbour_needs_the_sea_and_neither_a_lake_nor_the_edge_will_do(terrain, problems):
    cells = {"B1": {"terrain": terrain}} if terrain else {}
    rich = {"Ute": {"resource_points": 2000}}
    builds = {"builds": {"Ute": {"upgrades": ["harbour"]}}}
    assert kinds(season(builds, realms=rich, **on_a_map(cells=cells))) == problems


def test_only_cells_beside_the_sea_have_a_coast():
    cells = dict.fromkeys(["B1", "B2", "A3", "D1", "D2", "C3"], "lake")
    assert on_the_coast(chronicle(**on_a_map(cells=cells))) == {"Burg Mia", "Berg Mia"}


def test_a_map_that_comes_later_leaves_the_revealed_orders_standing():
    played = chronicle(orders(Ute=[attack("Berg Mia")]), {"secret": True, "closed": False})
    placed = map_edits.with_blank_map(played, map_edits.blank_grid(6))
    assert kinds(work_out(placed)) == ["map"]
    for one in played.territories:
        placed = map_edits.with_placed(placed, one, CELLS[one.name])
    course = work_out(placed)
    assert (owner(course, "Berg Mia"), kinds(course)) == ("Ute", [])
    assert course.world().are_apart(["Berg Ute"], ["Berg Jan"])


PINS = {name: (10 + 40 * (at // 2), 30 + 40 * (at % 2)) for at, name in enumerate(CELLS)}


def test_on_a_picture_only_the_listed_borders_count():
    near = land("Aue", pin=[11, 31], neighbours=["Berg Jan"])
    pinned = on_a_map(near, grid=None, key="pin", places=PINS, picture="karte.jpg")
    assert kinds(season(orders(Ute=[attack("Aue")]), **pinned)) == ["not-adjacent"]
    assert kinds(season(orders(Jan=[attack("Aue")]), **pinned)) == []


def test_pins_in_rows_are_joined_along_the_rows_and_columns_but_not_across():
    proposed = proposed_borders(chronicle(**on_a_map(grid=None, key="pin", places=PINS)))
    across = [(f"{kind} Jan", f"{kind} {to}") for kind in ("Burg", "Berg") for to in ("Ute", "Mia")]
    assert proposed == {*across, *((f"Berg {o}", f"Burg {o}") for o in ("Ute", "Jan", "Mia"))}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (on_a_map(land("Aue", at="A1")), "Burg Ute lies on A1 already"),
        (on_a_map(land("Aue", at="H1")), "H1 lies outside the map, which ends at G4"),
        (on_a_map(land("Aue", at="Aue")), "is not a cell such as C4"),
        (on_a_map(land("Aue", pin=[5, 5])), "A map with a grid takes no pins"),
        (on_a_map(cells={"A1": "lake"}), "lists A1 as impassable"),
        (on_a_map(cells={"A9": "lake"}), "A9 lies outside"),
        (on_a_map(cells={"b1": "lake", "B1": "lake"}), "given twice"),
        (on_a_map(size=[61, 4]), "more than 60"),
        (on_a_map(size=[10**9, 10**9]), "is more than"),
        (on_a_map(size=[7]), "Two numbers such as"),
        (on_a_map(picture="karte.jpg"), "a grid or a picture, not both"),
        (on_a_map(grid=None), "A cell needs a map with a grid and a size"),
        (on_a_map(land("Aue", pin=[5, 101]), grid=None, places={}), "not a percentage"),
        (on_a_map(land("Aue", pin=[5, "nan"]), grid=None, places={}), "not a percentage"),
        (
            on_a_map(*(land(f"Ort {n}", pin=[5, 5]) for n in range(501)), grid=None, places={}),
            "at most 500 pins",
        ),
    ],
)
def test_a_faulty_map_is_refused_with_its_cause(given, cause):
    with refused(cause, FileFault):
        chronicle(**given)


def test_the_flaws_name_land_out_of_reach_and_capitals_that_border():
    lands = [land("Aue", at="B2"), land("Thron", "capital", at="B1")]
    flaws = [*flaws_of(chronicle({}, **on_a_map(*lands)))]
    assert [sorted(one.places) for one in flaws] == [
        ["Berg Mia", "Burg Mia"],
        ["Burg Jan", "Burg Ute", "Thron"],
    ]
    assert say(flaws[0].message).startswith("No way leads from the main land to")
