import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battle_assistant.files.documents import parse_document, read_document, read_shipped
from battle_assistant.files.errors import FileFault
from battle_assistant.files.writing import file_stem, write_new_file
from battle_assistant.spelling import read_whole, read_yes_no
from battle_assistant.text.language import say
from tests.refusals import refused

CLEAN = "attacker:\n  player: Jörg\n  upgrades: [Ställe, temple]\n"
READ = {"attacker": {"player": "Jörg", "upgrades": ["Ställe", "temple"]}}


def fault_in(text):
    with pytest.raises(FileFault) as caught:
        parse_document(text, "battle.yaml")
    return say(caught.value.reason)


@pytest.mark.parametrize(
    "text", [CLEAN, json.dumps(READ, indent="\t", ensure_ascii=False)], ids=["yaml", "json"]
)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"```yaml\n{text}\n```\n".encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("  ", "\t").encode(),
        lambda text: text.replace('"Jörg"', "Jörg").replace("Jörg", "„Jörg“").encode(),
        lambda text: text.replace('"temple"', "temple").replace("temple", "“temple”").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_renamed(tmp_path, text, saved):
    path = tmp_path / "DOC-2026.bin"
    path.write_bytes(saved(text))
    assert read_document(path).data == READ


@pytest.mark.parametrize(
    "name", ["No", "007", "2:1", "1e3", "true", "2026-01-01", "Ute “die Wilde” B."]
)
def test_a_name_stays_as_it_was_typed(name):
    assert parse_document(f"player: {name}\n", "battle.yaml").data == {"player": name}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a: 1\nb:\n  points: 1\n  Points: 2\n", 4),
        ('{"a": 1,\n "b": {"points": 1,\n "points": 2}}', 3),
    ],
)
def test_a_duplicate_key_is_refused_with_its_line(text, line):
    assert fault_in(text).startswith(f"battle.yaml, line {line}: The key")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("a: 1\nb: [1, 2\nc: 3\n", "line 2: A bracket"),
        ("a: 1\n  b: 2\n", "line 2: This line cannot be read"),
        ("a: 1\nb\nc: 2\n", "line 2: A colon"),
        ("a: 1\n---\nb: 2\n", "line 3: A second document"),
        ("a: 1\nb: \x07\n", "line 2: There is a control character"),
        ("a: *nowhere\n", "line 1: No anchor"),
        ('{"a": 1,\n "b": [1, ', "line 2: The JSON is broken"),
        ("# only a remark\n", "The file is empty"),
    ],
)
def test_a_broken_file_is_refused_with_line_and_cause(text, told):
    assert told in fault_in(text)


def alias_bomb():
    levels = (f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12))
    return "k0: &k0 [x]\n" + "\n".join(levels)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        pytest.param(alias_bomb(), "more than 20000 values", id="aliases of aliases"),
        pytest.param("a: &a x\nb: [" + "*a, " * 201 + "]", "more than 200 aliases", id="aliases"),
        pytest.param("a: &a [*a]", "No anchor", id="a loop"),
        pytest.param("a: " + "[" * 100_000 + "]" * 100_000, "40 levels", id="deep yaml"),
        pytest.param("[" * 100_000 + "]" * 100_000, "40 levels", id="deep json"),
        pytest.param("[" * 50 + "]" * 50, "40 levels", id="slightly deep json"),
        pytest.param("a: " + "x" * 600_000, "larger than 500 kB", id="large yaml"),
        pytest.param("[" + "0," * 600_000 + "0]", "more than 500000 values", id="long json"),
    ],
)
def test_a_file_past_the_limits_is_refused(text, told):
    assert told in fault_in(text)


def test_tabs_may_indent_a_list_of_mappings():
    text = "players:\n\t- name: Ute\n\t\tfaction: skaven\n"
    assert parse_document(text, "x").data == {"players": [{"name": "Ute", "faction": "skaven"}]}


def test_a_fault_in_json_knows_its_line():
    document = parse_document('{\n"a": {\n"b": [\n1,\n2]}}', "result.json")
    assert document.fault("wrong", ("a", "b", 1)).line == 5


@given(st.text(alphabet=" \t\n:-[]{},&*!|>'\"#?<%@“”„\\aö1\x00\ud800", max_size=60))
def test_any_text_is_read_or_refused(text):
    try:
        assert parse_document(text, "any").data is not None
    except FileFault as fault:
        assert say(fault.reason).startswith("any")


@pytest.mark.parametrize(
    "typed", [2000, "2000", "2.000", "2,000", "2 000", "2000 Pkte.", "2.000 pts"]
)
def test_points_are_read_as_people_type_them(typed):
    assert read_whole(typed) == 2000


@pytest.mark.parametrize(
    "typed", ["2.5", "2,00", "20.00", "0.500", "2k", "", "٢", True, 2.5, None, [2]]
)
def test_a_doubtful_number_is_refused(typed):
    with refused("A whole number is needed here"):
        read_whole(typed)


def test_yes_and_no_are_read_in_both_languages():
    assert [read_yes_no(word) for word in ("Ja", "yes", "NEIN", "false")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../x", "x"),
        ("CON", "battle-CON"),
        ("a\x00b:c", "a-b-c"),
        ("...", "battle"),
        ("Jörg", "Jörg"),
    ],
)
def test_any_name_gives_a_harmless_file_name(name, stem):
    assert file_stem(name) == stem


def test_an_export_never_overwrites_another_file(tmp_path):
    wanted = tmp_path / "Ute-Jan.battle.json"
    names = [write_new_file(wanted, content).name for content in (b"one", b"other", b"one")]
    assert names == ["Ute-Jan.battle.json", "Ute-Jan-2.battle.json", "Ute-Jan.battle.json"]
    assert wanted.read_bytes() == b"one"


def test_a_shipped_file_is_read_anew_when_it_or_its_kept_form_changes(tmp_path):
    path = tmp_path / "tables.yaml"
    for text, price in (("price: 1", "1"), ("price: 1", "1"), ("\nprice: 2", "2")):
        path.write_text(text)
        assert read_shipped(path).data == {"price": price}
    assert read_shipped(path).locate(("price",)) == (1, 2)
    (tmp_path / "__pycache__" / "tables.json").write_text('{"cut')
    assert read_shipped(path).data == {"price": "2"}


@pytest.mark.parametrize("text", ["[" * 500, '\\"' + "{" * 500, "\\\\", "]" * 500])
def test_only_brackets_outside_of_json_strings_count_for_its_depth(text):
    assert len(parse_document(f'["{text}", [[]]]', "a").data) == 2
    with pytest.raises(FileFault, match="deep"):
        parse_document(f'["{text}", {"[" * 500}', "a")
