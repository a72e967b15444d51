"""Bytes into text."""

import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import decode, tidy
from tests.refusals import refused


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=30))
@example("½")
@example("a;b\n°;Ölberg;½\n")
@example("# charset=windows-1252\nÜbel")
def test_valid_utf_8_is_never_misread(text):
    assert decode(text.encode(), "file") == tidy(text)


@pytest.mark.parametrize("name", ["Jörg", "Ölberg", "Brücke", "Große Aue", "René", "„Alte“ Mühle"])
@pytest.mark.parametrize("form", ["Gebiet;Art\n{};Wald\n", "name: {}\nplayers: [{{name: Jan}}]\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_short_file_from_windows_keeps_its_names(name, form, encoding):
    assert decode(form.format(name).encode(encoding), "file") == form.format(name)


def test_a_table_that_cannot_be_from_windows_is_read_as_from_a_mac():
    table = "Gebiet;Art;Besitzer\nMühlental;Wald;François\n"
    assert decode(table.encode("mac-roman"), "file") == table


def test_a_database_is_no_text():
    with refused("not a text file", FileFault):
        decode(b"SQLite format 3\0\x10\0" + bytes(100), "file")


def test_the_shipped_rules_need_no_detection():
    script = (
        "import sys; from battle_assistant.rulebooks import shipped_rules; "
        "shipped_rules('mighty-realms'); sys.exit('charset_normalizer' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
