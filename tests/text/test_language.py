import gettext
import re
from collections import Counter

import pytest

from battle_assistant.battle.model import Text
from battle_assistant.text.catalogues import DOMAIN, compiled_files, compiled_folder
from battle_assistant.text.language import say, system_language
from battle_assistant.wording import Phrase, Plural
from tools.translations import GERMAN, catalogue_entries, source_phrases


def gaps(text):
    return set(re.findall(r"\{\w+\}", text))


def test_every_phrase_has_exactly_one_german_entry_and_none_is_unused():
    entries = Counter(entry.msgid for entry in catalogue_entries() if entry.translated())
    assert entries == dict.fromkeys(source_phrases(), 1)


def test_an_entry_has_the_same_plural_as_its_phrase():
    plurals = {one: many for one, (many, _file) in source_phrases().items() if many}
    entries = catalogue_entries()
    assert {one.msgid: one.msgid_plural for one in entries if one.msgid_plural} == plurals


@pytest.mark.parametrize(
    ("count", "english", "german"),
    [
        (0, "has 0 more remarks", "stehen 0"),
        (1, "has 1 more remark.", "steht 1"),
        (2, "has 2 more remarks", "stehen 2"),
    ],
)
def test_the_count_chooses_the_form(count, english, german):
    text = Plural(
        "The result file has {count} more remark.",
        "The result file has {count} more remarks.",
        count,
    )
    assert english in say(text, "en")
    assert german in say(text, "de")


def test_a_phrase_without_an_entry_stays_as_it_is():
    assert [say(Phrase(text), "de") for text in ("", "Not a phrase")] == ["", "Not a phrase"]


def write_catalogue(locale, translation):
    header = (GERMAN / "files.po").read_text(encoding="utf-8").partition("\n\n")[0]
    (locale / "de").mkdir(exist_ok=True)
    entry = f'msgid "Wall"\nmsgstr "{translation}"\n'
    (locale / "de" / "a.po").write_text(f"{header}\n\n{entry}", encoding="utf-8")


def wall_at_next_launch(locale):
    compiled_folder.cache_clear()
    return gettext.translation(DOMAIN, compiled_folder("de", locale), ["de"]).gettext("Wall")


def test_an_edited_catalogue_holds_from_the_next_launch_and_leaves_no_old_copy(tmp_path):
    for translation in ("Mauer", "Wälle"):
        write_catalogue(tmp_path, translation)
        assert wall_at_next_launch(tmp_path) == translation
    assert list(tmp_path.rglob("*.mo")) == list(compiled_files(tmp_path).values())


def test_a_checkout_that_cannot_keep_the_compiled_catalogue_is_translated_too(tmp_path):
    write_catalogue(tmp_path, "Mauer")
    (tmp_path / "__pycache__").write_text("in the way")
    assert wall_at_next_launch(tmp_path) == "Mauer"


def test_a_translation_has_the_same_gaps_as_its_phrase():
    for entry in catalogue_entries():
        translation = entry.msgstr_plural[1] if entry.msgid_plural else entry.msgstr
        assert gaps(translation) == gaps(entry.msgid_plural or entry.msgid), entry.msgid


@pytest.mark.parametrize(
    ("setting", "code"), [("de_AT.UTF-8", "de"), ("en_GB", "en"), ("it_IT", "en")]
)
def test_the_system_sets_the_language(monkeypatch, setting, code):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language() == code


def test_braces_in_rule_text_and_names_stay_text():
    text = Phrase(Text(de="{player.__class__} {0} {player} {other}"), player="{other}")
    assert say(text, "en") == "{player.__class__} {0} {other} {other}"
