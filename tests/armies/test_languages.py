import re

import pytest

from battle_assistant.armies import parse_army, read_list
from tests.armies.made_up import refusal
from tests.armies.test_text_lists import COMPACT, MARKDOWN, REGULAR, SIMPLE, assert_marsh_watch

ENGLISH = ("pts", "Characters", "Core Units", "Created with")
LANGUAGES = {
    "de": ("Pkte.", "Charaktere", "Kerneinheiten", "Erstellt mit"),
    "it": ("p.ti", "Personaggi", "Truppa", "Creato con"),
    "es": ("pts", "Personajes", "Unidades Básicas", "Creado con"),
    "fr": ("pts", "Personnages", "Unités de base", "Créé avec"),
    "pl": ("pkt.", "Postacie", "Jednostki podsawowe", "Stworzone z"),
    "cn": ("分", "角色", "核心单位", "Created with"),
}
ITALIAN = """===
Guardia di Palude [715 p.ti]
Warhammer: The Old World, Impero degli Uomini
===

++ Personaggi [220 p.ti] ++

Veggente [220 p.ti]
- Mago di Livello 3
- Generale
- Cavallo da guerra
- Magia Oscura
Regole Speciali: Sapere della Dama

++ Speciali [300 p.ti] ++

8 Cavalieri della Palude [300 p.ti]

++ Rare [195 p.ti] ++

Grande Cannone [100 p.ti]

Mortaio [95 p.ti]

---
Creato con "Old World Builder"
"""


@pytest.mark.parametrize("words", LANGUAGES.values(), ids=LANGUAGES.keys())
@pytest.mark.parametrize("text", [REGULAR, COMPACT, MARKDOWN, SIMPLE], ids=range(4))
def test_each_of_the_builders_languages_is_read(text, words):
    foreign = re.sub("|".join(ENGLISH), lambda word: words[ENGLISH.index(word[0])], text)
    assert assert_marsh_watch(foreign) == parse_army(text, "list")
    assert read_list(foreign, "list").remarks == ()


def test_italian_gives_general_wizard_cavalry_and_machines():
    army = parse_army(ITALIAN, "list")
    seer, knights, *machines = army.units
    assert (army.faction, army.points) == ("empire", 715)
    assert (seer.general, seer.cavalry, seer.wizard_level) == (True, True, 3)
    assert (seer.lore, seer.extra_lores) == ("dark-magic", ("lady",))
    assert (knights.category, knights.models, knights.cavalry) == ("special", 8, True)
    assert [unit.war_machine for unit in machines] == ["cannon", "stone-thrower"]


def test_an_italian_list_has_no_points_only_if_they_are_hidden():
    assert "has no points" in refusal(re.sub(r" \[\d+ p\.ti\]", "", ITALIAN))
