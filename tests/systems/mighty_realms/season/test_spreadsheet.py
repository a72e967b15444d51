import pytest

from battle_assistant.files.errors import FileFault
from battle_assistant.systems.mighty_realms.season.chronicle import Territory
from battle_assistant.systems.mighty_realms.season.territory_table import read_territories
from battle_assistant.text.language import say
from tests.systems.mighty_realms.season.realms import season

EXPECTED = [
    Territory(name="Aue", type="plains", owner="Ute", river=True, neighbours=("Tann", "Burg Jan")),
    Territory(name="Tann", type="forest"),
]


def pasted(text):
    course = season()
    return read_territories(text, "Pasted text", course.chronicle, course.rules)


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
    assert (table.territories, table.faults, table.new_owners) == (EXPECTED, [], [])


def test_without_headings_the_columns_are_name_type_and_owner():
    table = pasted("```\nAue\tDorf\tKai\nTann\tWald\tkai\n```")
    assert ([one.owner for one in table.territories], table.new_owners) == (["Kai"] * 2, ["Kai"])


def test_each_faulty_line_is_named_and_the_others_are_read():
    text = "Name;Typ;Nachbarn;Notiz\nAue;Walt\n\nTann;Wald;;schön\n"
    text += "tann;Wald\n;Wald\nMoor;Wald;Ax\nA;Wald;;;x"
    table = pasted(text)
    assert [fault.line for fault in table.faults] == [2, 5, 6, 7, 8]
    assert say(table.faults[0].cause) == "Typ: “Walt” is not known here. Did you mean “Wald”?"
    assert ([one.name for one in table.territories], table.ignored_columns) == (["Tann"], ["Notiz"])


@pytest.mark.parametrize("text", ["", "Name;Typ\n", 'Name;Typ\n"Aue;Wald', "Name;Typ;Art\nA;Wald;"])
def test_a_table_that_cannot_be_read_is_refused(text):
    with pytest.raises(FileFault):
        pasted(text)
