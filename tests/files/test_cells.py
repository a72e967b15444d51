import pytest

from battle_assistant.files.cells import read_rows
from battle_assistant.files.errors import FileFault


def rows(text):
    return read_rows(text, "Table", 100)


@pytest.mark.parametrize("separator", "\t;,")
@pytest.mark.parametrize("name", ['"Alte" Mühle', 'Zur "Post"', '"Ost" und "West"', 'Turm 6"'])
def test_quotes_within_a_cell_are_read_as_typed(separator, name):
    text = separator.join([name, '"Dorf"', '"A, B; C"'])
    assert rows(f"a{separator}b\n{text}")[1] == (2, [name, "Dorf", "A, B; C"])


def test_a_wrapped_cell_may_hold_quotes_and_lines_and_each_row_knows_its_first_line():
    text = '```\r\n"""Alte"" Mühle";"A\r\nB"\r\n;\r\nAue ; C\r\n```'
    assert rows(text) == [(2, ['"Alte" Mühle', "A\nB"]), (5, ["Aue", "C"])]


def test_a_title_or_a_list_in_a_cell_does_not_decide_the_separator():
    text = "sep=;\nKarte, neu\nOrt;Nachbarn\nAue;B, C, D\nTann;"
    assert [cells for _, cells in rows(text)][1:3] == [["Ort", "Nachbarn"], ["Aue", "B, C, D"]]


def test_a_quote_that_is_never_closed_names_its_line():
    with pytest.raises(FileFault) as caught:
        rows('Name;Typ\n"Aue;Wald')
    assert caught.value.line == 2
