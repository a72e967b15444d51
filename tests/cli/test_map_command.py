import json
from xml.etree import ElementTree

import pytest
from PIL import Image

from battle_assistant.files.folders import shipped
from tests.cli.commands import lines, run, written
from tests.presenters.mighty_realms.gm import MAP
from tests.presenters.mighty_realms.mapped import PICTURE
from tests.systems.mighty_realms.season.realms import attack, content, land
from tests.systems.mighty_realms.season.test_on_a_map import PINS, on_a_map

EXAMPLE = shipped("examples") / "season-on-a-map.yaml"
NEW = ("map", "--new", "mighty-realms", "--players")
SVG = "{http://www.w3.org/2000/svg}"


def saved(folder, *rounds, **more):
    return written(folder, json.dumps(content(*rounds, **more)), "season.json")


def standing(file):
    done = run("season", file, "--json")
    assert done.exit_code == 0, done.output
    return lines(done)[0]


def drawn(file, folder, *options):
    assert run("map", file, "--out", folder / "map.svg", *options).exit_code == 0
    return ElementTree.parse(folder / "map.svg").getroot()


def texts(svg):
    return [one.text for one in svg.iter(f"{SVG}text")]


def test_in_characters_the_map_needs_no_colour():
    shown = run("map", EXAMPLE).stdout
    assert shown.startswith("Nebelmark · Round 2\n")
    assert all(one in shown for one in ("U♛", "T⌂×", "U Ute · Skaven", "♛ Capital", "× Battle"))
    assert "×" not in run("map", EXAMPLE, "--round", 0).stdout


def test_the_picture_needs_no_other_file_and_has_a_legend(tmp_path):
    svg = drawn(EXAMPLE, tmp_path)
    ids = {f"#{one.get('id')}" for one in svg.iter()}
    assert {one.get("href") for one in svg.iter() if one.get("href")} <= ids
    assert {"Nebelmark", "Eichdorf", "Mia", "Dungeon", "River", "Attack"} <= {*texts(svg)}


def test_a_png_is_drawn_too(tmp_path):
    run("map", EXAMPLE, "--out", tmp_path / "map.png")
    assert Image.open(tmp_path / "map.png").width >= 1800


@pytest.mark.parametrize("grid", ["hex", "square"])
def test_names_stay_text(tmp_path, grid):
    names = ["<b>&amp;</b>", '"]]><x', "--></svg>"]
    lands = [land(name, at=f"B{row}") for row, name in enumerate(names, 1)]
    svg = drawn(saved(tmp_path, name="<script>", **on_a_map(*lands, grid=grid)), tmp_path)
    assert {"<script>", *names} <= {*texts(svg)}
    assert not [one for one in svg.iter() if one.tag.endswith(("}b", "}x", "}script"))]


def test_secret_orders_are_not_drawn(tmp_path):
    def pictures(**entries):
        file = saved(tmp_path, {"closed": False, **entries}, **on_a_map(land("Aue", at="B2")))
        return run("map", file).stdout, ElementTree.tostring(drawn(file, tmp_path))

    orders = {"Ute": [attack("Aue")]}
    assert pictures(secret=True, orders=orders) == pictures(secret=True) != pictures(orders=orders)


def test_a_picture_beside_the_file_is_drawn_in_and_a_missing_one_is_named(tmp_path):
    file = saved(tmp_path, **on_a_map(grid=None, key="pin", places=PINS, picture="karte.png"))
    assert "karte.png is not here" in run("map", file, "--out", tmp_path / "map.svg").stderr
    (tmp_path / "karte.png").write_bytes(PICTURE)
    (image,) = drawn(file, tmp_path).iter(f"{SVG}image")
    assert image.get("href").startswith("data:image/jpeg;base64,")


def test_a_drawing_that_the_gm_has_worked_on_is_not_replaced(tmp_path):
    drawn(EXAMPLE, tmp_path)
    drawn(EXAMPLE, tmp_path, "--round", 1)
    (own := tmp_path / "map.svg").write_text(edited := own.read_text("utf-8") + "<!-- -->", "utf-8")
    assert run("map", EXAMPLE, "--out", own).exit_code == 1
    assert own.read_text("utf-8") == edited


@pytest.mark.parametrize("players", [2, 12])
def test_a_new_season_is_ready_for_round_1(tmp_path, players):
    run(*NEW, players, "--out", file := tmp_path / "new.yaml")
    realms = standing(file)["realms"].values()
    figures = {(len(o["territories"]), o["resource_points"], o["army_pool"]) for o in realms}
    assert (len(realms), figures, standing(file)["round"]) == (players, {(7, 200, 2000)}, 0)


def test_a_seed_gives_the_same_file_and_a_season_is_never_overwritten(tmp_path):
    file = tmp_path / "new.yaml"
    codes = [run(*NEW, 4, "--seed", seed, "--out", file).exit_code for seed in "aab"]
    assert codes == [0, 0, 1]


def test_an_earlier_map_comes_as_it_was_before_round_0(tmp_path):
    run("map", "--from", EXAMPLE, "--out", file := tmp_path / "next.yaml")
    territories = standing(file)["territories"]
    assert territories["Kieszeche"] == {"type": "abandoned-mine", "owner": None}
    assert territories["Otteranger"] == {"type": "plains", "owner": "Player 1"}


def test_a_table_keeps_its_owners_and_its_cells_make_a_map(tmp_path):
    heading, *rows = MAP.splitlines()
    cells = (f"{column}{row}" for row in range(1, 5) for column in "abcde")
    table = "\n".join(map(";".join, [(heading, "Zelle"), *zip(rows, cells, strict=True)]))
    run("map", "--from", written(tmp_path, table, "map.csv"), "--out", file := tmp_path / "s.yaml")
    assert standing(file)["realms"]["Ute"]["territories"] == ["Gruft", "Moorhof", "Rattenfels"]
    assert "Sternwarte" in texts(drawn(file, tmp_path))


@pytest.mark.parametrize(
    ("table", "needed"),
    [
        (MAP.replace("Flachland", "Sumpf"), "line 3: “Sumpf” is no kind of territory"),
        (MAP.replace("Rattenfels;Hauptstadt", "Rattenfels;Dorf"), "kind capital: Ute"),
        ("name,type\nAue,plains\n", "needs a territory of the kind capital"),
    ],
)
def test_what_the_screens_would_ask_is_a_refusal(tmp_path, table, needed):
    done = run("map", "--from", written(tmp_path, table, "map.csv"), "--out", tmp_path / "s.yaml")
    assert (done.exit_code, (tmp_path / "s.yaml").exists()) == (1, False)
    assert needed in done.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ((*NEW, 13, "--out", "x"), 1, "2 to 12 players"),
        ((*NEW, 4), 2, "needs --out"),
        (("map",), 2, "exactly one of"),
        (("map", shipped("examples") / "season.yaml"), 1, "has no map"),
        (("map", EXAMPLE, "--round", 7), 1, "no round 7"),
    ],
)
def test_what_cannot_be_done_is_told(arguments, code, cause):
    done = run(*arguments)
    assert done.exit_code == code
    assert cause in done.stderr
