from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.rulebooks.seasons import season_articles
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.text.language import LANGUAGES, say, speaking
from battle_assistant.text.lookup import Lookup
from battle_assistant.text.plain import panels_text
from tests.battles import go_on, start

QUERIES = read_document(Path(__file__).with_name("lookup_queries.yaml")).data


@cache
def lookup_of(system="mighty-realms"):
    rules = shipped_rules(system)
    return Lookup(rules, further=season_articles(rules))


def found(lookup, query):
    return [say(hit.article.name, "en") for hit in lookup.search(query)]


def best_text(query):
    with speaking("en"):
        return panels_text(lookup_of().search(query)[0].article.panels)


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


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_what_players_type_finds_its_article_first(system):
    missed = {}
    for query, keys in QUERIES[system].items():
        first = [hit.article.key for hit in lookup_of(system).search(query)[:1]]
        if not set(first) & set(keys.split()):
            missed[query] = first
    assert not missed


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_every_name_finds_an_article_of_that_name_first(system):
    lookup = lookup_of(system)
    for code in LANGUAGES:
        for name in {say(article.name, code) for article in lookup.articles}:
            first = lookup.search(name)[0].article
            names = [*(say(first.name, other) for other in LANGUAGES), *first.aliases]
            assert name in names


def test_the_search_words_are_all_for_articles_that_exist():
    keys = {one: {article.key for article in lookup_of(one).articles} for one in SYSTEM_IDS}
    keys["common"] = set().union(*keys.values())
    for name, known in keys.items():
        data = read_document(shipped("data") / "search" / f"{name}.yaml").data
        assert set(" ".join(data.get("terms", data)).split()) <= known


def test_a_word_is_found_while_it_is_being_typed():
    for length in range(4, len("Greifenklinge")):
        assert found(lookup_of(), "Greifenklinge"[:length])[0] == "Griffon Blade"


@pytest.mark.parametrize("query", ["Pizza", "xyzzy", "Fußball", "spaceship", "%"])
def test_a_word_that_names_no_rule_finds_nothing(query):
    assert lookup_of().search(query) == []


@pytest.mark.parametrize("query", ["Einheit", "Angreifer", "Modelle", "round"])
def test_a_word_that_is_everywhere_brings_no_flood(query):
    assert 0 < len(lookup_of().search(query)) <= 8


def test_mounted_troops_have_nothing_to_do_with_mountains():
    assert "Mountain" not in found(lookup_of(), "Kavallerie")


def test_a_chapter_lists_all_that_it_holds():
    assert {"Barracks", "Temple", "Torture Temple", "Prison"} <= {*found(lookup_of(), "upgrades")}


@pytest.mark.parametrize("query", ["Abweichungswürfel", "Pillar of Fire"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_the_gist_is_the_matching_sentence_in_the_readers_language(query, code):
    with speaking(code):
        hit = lookup_of().search(query)[0]
    assert hit.article.key == "vortex"
    assert {"de": "Abweichungswürfel", "en": "scatter di"}[code] in hit.gist
    assert '3"' not in hit.gist


@pytest.mark.parametrize(
    ("query", "facts"),
    [
        ("Spieldauer", ["Ambush: 5 rounds", "Invasion: 6 rounds"]),
        ("Erster Zug", ["Ambush: Defender", "Supply Run: Attacker"]),
        ("Neuwurf", ["Temple", "Stables", "Champion's Arena", "Grail Cathedral"]),
        ("Sichtweite", ["Fog", "Heavy rain", "Night", '25"', '18"']),
        ("Veteranen", ["Training Ground", "Leadership", "+1"]),
        ("Zauberwurf", ["Magical flux", "Necromancy", "Wizard tower", "Tzeentch"]),
        ("Bannen", ["Dwarfs dispel at +1", "−2"]),
        ("Belagerungsgerät", ["Siege tower: 1000", "Boiling oil: 250"]),
        ("Stadtausbauten", ["Barracks: army pool +400, army limit +250 · costs 400 RP"]),
        ("Gebietstabelle", ["Ruins: becomes Village for 250 RP"]),
        ("KSP", ["City +5", "Fortress +3", "Palace +5"]),
    ],
)
def test_an_overview_gathers_the_facts_of_the_rules(query, facts):
    assert [fact for fact in facts if fact not in best_text(query)] == []


def test_in_a_battle_an_overview_begins_with_its_scenario(home):
    battle = go_on(start(home), "briefing", scenario=[5, 6], weather=[2, 3], winds=[3]).battle
    article = Lookup(battle.rules, battle.preparation).search("Siegbedingungen")[0].article
    assert say(article.panels[1].title, "en") == "Invasion"


@settings(deadline=None)
@given(st.text(max_size=80).filter(str.strip))
def test_any_query_gives_a_short_list_without_repeats(query):
    hits = lookup_of().search(query)
    assert len({id(hit.article) for hit in hits}) == len(hits) <= 30
