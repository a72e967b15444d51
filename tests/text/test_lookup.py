import pytest

from battle_assistant.rulebooks import shipped_rules
from battle_assistant.text.language import say
from battle_assistant.text.lookup import Lookup
from tests.battles import go_on, start


def found(lookup, query):
    return [say(article.name, "en") for article in lookup.search(query)]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("Siedendes Öl", "Boiling oil"),
        ("siedendes oel", "Boiling oil"),
        ("SIEDENDES OL", "Boiling oil"),
        ("boiling", "Boiling oil"),
        ("ställe", "Stables"),
        ("nebel", "Fog"),
        ("greifenklinge", "Griffon Blade"),
        ("stürmen", "Storming a section"),
        ("Patrouille", "On Patrol"),
    ],
)
def test_a_name_is_found_first_in_either_language_with_or_without_umlauts(query, name):
    assert found(Lookup(shipped_rules("mighty-realms")), query)[0] == name


def test_the_text_of_an_entry_is_searched_too():
    assert "Relief force" in found(Lookup(shipped_rules("mighty-realms")), "Kavallerie 50%")


def test_what_applies_to_the_battle_comes_first(home):
    battle = go_on(start(home), "briefing", scenario=[4, 5], weather=[4, 6], winds=[3]).battle
    lookup = Lookup(battle.rules, battle.preparation)
    assert found(lookup, "")[:2] == ["Ambush", "Heavy rain"]
    assert found(lookup, "sight")[0] == "Heavy rain"
