import re
from collections import Counter

import pytest

from battle_assistant.battle.model import Text
from battle_assistant.text.language import say, system_language
from battle_assistant.wording import Phrase
from tools.translations import catalogue_entries, source_phrases


def gaps(text):
    return set(re.findall(r"\{\w+\}", text))


def test_every_phrase_has_exactly_one_german_entry_and_none_is_unused():
    entries = Counter(entry.msgid for entry in catalogue_entries() if entry.translated())
    assert entries == dict.fromkeys(source_phrases(), 1)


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
