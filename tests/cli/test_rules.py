import json

import pytest

from tests.cli.commands import run


def hits(*arguments):
    result = run("rules", *arguments, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("system", "words", "name", "fact"),
    [
        ("mighty-realms", ["siedendes", "Oel"], "Boiling oil", "S4"),
        ("heider", ["Hungermarker"], "Hunger", "D6"),
        ("army-orders", ["Flotten"], "Fights and fleets", "GM"),
        ("hex-campaign", ["punti vittoria"], "Victory points", "100"),
        ("tournament", ["regola", "del", "7"], "Lucky Seven", "2D6"),
    ],
)
def test_each_system_gives_its_best_hit_first(home, system, words, name, fact):
    best = hits(*words, "--system", system)[0]
    assert best["name"] == name
    assert fact in best["text"]


def test_the_json_holds_both_languages_whichever_is_chosen(home):
    german = hits("Nebel", "--lang", "de")
    assert german == hits("Nebel", "--lang", "en")
    assert (german[0]["name"], german[0]["de"]["name"]) == ("Fog", "Nebel")


def test_the_best_hit_is_printed_in_full_and_the_others_after_it(home):
    best, others = run("rules", "Rammbock", "--lang", "de").stdout.split("Siehe auch:")
    assert best.startswith("Rammbock")
    assert "500" in best
    assert "Verstärktes Tor" in others


def test_without_a_hit_the_systems_that_have_one_are_named(home):
    result = run("rules", "Hungermarker", "--system", "army-orders", "--json", "--lang", "en")
    assert (result.exit_code, result.stdout) == (0, "[]\n")
    assert "Nothing found for “Hungermarker”." in result.stderr
    assert "heider" in result.stderr


@pytest.mark.parametrize("arguments", [[], ["Nebel", "--system", "chess"]])
def test_no_word_or_an_unknown_system_is_wrong_usage(home, arguments):
    assert run("rules", *arguments).exit_code == 2
