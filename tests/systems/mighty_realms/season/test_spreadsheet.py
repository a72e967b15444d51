import pytest

from battle_assistant.files.cells import read_rows
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.territory_table import (
    IMPASSABLE,
    Told,
    read_territories,
)
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.season.realms import rules_of, season

EXPECTED = [
    MapTerritory(
        name="Aue", type="plains", owner="Ute", river=True, neighbours=("Tann", "Burg Jan")
    ),
    MapTerritory(name="Tann", type="forest"),
]


def pasted(text, **told):
    course = season()
    rows = read_rows(text, "Pasted text", 100)
    return read_territories(rows, Told(**told), course.chronicle, rules_of(course))


def column(key, text, **told):
    table = pasted(text, **told)
    assert table.faults == []
    return [getattr(one, key) for one in table.territories]


@pytest.mark.parametrize(
    "text",
    [
        'name,type,owner,river,neighbours\nAue,plains,Ute,yes,"Tann, Burg Jan"\nTann,forest,,,\n',
        "Gebiet;Gelände;Besitzer;Fluß;Nachbarn\r\n"
        "Aue;Flachland;ute;x;tann, burg jan\r\nTann;Wald;neutral;0",
        "Unsere Karte\n\nTyp\tName\tNachbarn\tFluss\tSpieler\n"
        "Flachland\tAue\tTann; Burg Jan\tWAHR\tUte\n\t\t\nWald\tTann",
    ],
)
def test_tabs_semicolons_and_commas_in_either_language(text):
    table = pasted(text)
    assert (table.territories, table.faults) == (EXPECTED, [])


def test_without_headings_the_columns_are_name_type_and_owner():
    assert column("owner", "```\nAue\tDorf\tKai\nTann\tWald\tkai\n```") == ["Kai", "Kai"]


def test_each_faulty_line_is_named_and_the_others_are_read():
    text = "Name;Typ;Nachbarn;Notiz\nAue;\n\nTann;Wald;;schön\n"
    text += "tann;Wald\n;Wald\nMoor;Wald;Ax\nA;Wald;;;x"
    table = pasted(text)
    assert [line for line, _ in table.faults] == [2, 5, 6, 7, 8]
    assert [one.name for one in table.territories] == ["Tann"]


@pytest.mark.parametrize("text", ["", "Name;Typ\n"])
def test_a_table_without_a_territory_is_refused(text):
    with refused("no territory"):
        pasted(text)


def test_places_whose_numbers_differ_are_two():
    assert column("name", "Hex 2/13;Wald\nHex 21/3;Dorf") == ["Hex 2/13", "Hex 21/3"]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("4 5", ("4", "5")),
        ("45", ("45",)),
        ("4,5", ("4", "5")),
        ("A B", ("A", "B")),
        ("ab, 0", ("AB", "0")),
        ("Hex 4,5|burg jan", ("Hex 4,5", "Burg Jan")),
        ("keine", ()),
    ],
)
def test_neighbours_are_never_run_together(cell, names):
    others = "".join(f"\n{one};Dorf" for one in ("0", "4", "5", "45", "A", "B", "AB", "Hex 4,5"))
    assert column("neighbours", f"Ort;Art;Nachbarn\nAue;Wald;{cell}{others}")[0] == names


def test_a_neighbour_that_is_not_on_the_map_is_a_fault_until_it_is_left_out():
    text = "Ort;Art;Nachbarn\nAue;Wald;Firn, Burg Jan"
    assert "“Firn”" in say(pasted(text).faults[0][1].reason)
    assert column("neighbours", text, drops_strays=True) == [("Burg Jan",)]


def test_two_spellings_of_a_place_or_an_owner_are_both_named():
    table = pasted("Côte;Wald;Zoe\nCote;Dorf\nAue;Dorf;Zoé\nTann;Wald;zoe\nMoor;Wald;Uté")
    assert "“Côte” and “Cote”" in say(table.faults[0][1].reason)
    assert list(table.merged) == [("Zoe", "Zoé"), ("Ute", "Uté")]


@pytest.mark.parametrize("tick", ["x", "ja", "WAHR", "✔️", "bewaldet"])
def test_an_empty_cell_among_ticks_means_no(tick):
    text = f"Ort;Art;Bewaldet\nA;Wald;{tick}\nB;Wald;\nC;Wald"
    assert column("fully_wooded", text) == [True, False, False]


def test_where_only_the_exceptions_are_marked_the_other_forests_are_wooded():
    assert column("fully_wooded", "Ort;Art;Bewaldet\nA;Wald;nein\nB;Wald;") == [False, True]


@pytest.mark.parametrize(
    "word", ["frei", "Unbesetzt", "herrenlos", "?", "???", "0", "(neutral)", "--", "n/a", "no one"]
)
def test_a_plain_word_for_nobody_is_no_player_unless_the_gm_says_so(word):
    text = f"Aue;Wald;{word}\nTann;Wald;Freia"
    assert column("owner", text) == [None, "Freia"]
    assert column("owner", text, is_nobody={word: False, "Freia": True}) == [word, None]


def test_an_unknown_type_is_what_the_gm_says():
    text = "Ort;Art;Nachbarn\nFirn;Gletscher;Aue\nAue;Sumpf;Firn, Tann\nTann;Wald;firn"
    assert pasted(text).unknown_types == {"Gletscher": None, "Sumpf": None}
    types = {"Gletscher": IMPASSABLE, "Sumpf": "plains"}
    assert pasted(text, types=types).territories == [
        MapTerritory(name="Aue", type="plains", neighbours=("Tann",)),
        MapTerritory(name="Tann", type="forest"),
    ]


@pytest.mark.parametrize("title", ["", "Export,1 May\n"])
def test_under_unknown_headings_only_the_types_are_guessed(title):
    text = f"{title}No,Town,Capital,Class,Lord\n1,Aue,capital,capital,Kai\n2,Tann,,forest,"
    assert (pasted(text).columns, pasted(text).open_columns) == ({"type": 3}, ["name"])
    assert pasted(text, columns={"name": 1, "owner": 4}).territories == [
        MapTerritory(name="Aue", type="capital", owner="Kai"),
        MapTerritory(name="Tann", type="forest"),
    ]


def test_of_two_columns_that_mean_the_same_the_gm_chooses():
    text = "Name;Typ;Reich;Spieler\nAue;Wald;Nordmark;Kai"
    assert pasted(text).open_columns == ["owner"]
    assert column("owner", text, columns={"owner": 3}) == ["Kai"]
    assert column("owner", text, columns={"owner": None}) == [None]


def test_a_column_that_the_gm_names_loses_its_guessed_meaning():
    (one,) = pasted("Aue;Wald;Burg Jan", columns={"neighbours": 2}).territories
    assert (one.owner, one.neighbours) == (None, ("Burg Jan",))


def test_a_first_line_that_only_looks_like_headings_can_be_read_as_a_territory():
    text = "Aue;Sumpf\nTann;Wald"
    assert pasted(text).open_columns == ["name"]
    assert column("name", text, has_headings=False, types={"Sumpf": "plains"}) == ["Aue", "Tann"]
