"""The pack's own checks, its two languages and the rules look-up."""

import re

import pytest

from battle_assistant.battle.model import Text
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.driver import MIA, OLE, PACK, SCENARIOS, SYSTEM, Game, text_of

GAP = re.compile(r"\{\w+\}")


def changed(path, value):
    """The pack with one value replaced, read anew."""
    raw = inner = PACK.model_dump(mode="json", exclude_defaults=True)
    *keys, last = path.split("/")
    for key in keys:
        inner = inner[key]
    inner[last] = value
    return SYSTEM.pack_model.read(raw)


def texts(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict):
        yield from texts(tuple(value.values()))
    elif isinstance(value, tuple):
        for one in value:
            yield from texts(one)
    elif hasattr(value, "model_dump"):
        yield from texts(dict(value))


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("tables/weather/rows/clear/roll", "4-5", "No row covers 6"),
        ("tables/weather/rows/mud/roll", "3-4", "overlap at 4"),
        ("tables/winds/rows/vortex/roll", "6-7", "cannot roll 7"),
        ("tables/winds/rows/calm/roll", "4-3", "is not a result"),
        ("tables/weather/rows/night/then", "moon", "“moon” is not known"),
        ("tables/winds/rows/flux/each_round", "flax", "Did you mean “flux”"),
        ("tables/winds/rows/light/lores", ["cookery"], "“cookery” is not known"),
        ("tables/winds/rows/light/dispel", {"gnomes": 1}, "“gnomes” is not known"),
        ("territories/city/scenario", "sack", "“sack” is not known"),
        ("factions/skaven/alliance", "grey", "“grey” is not known"),
        ("upgrades/butchery/factions", ["trolls"], "“trolls” is not known"),
        ("equipment/ram/needs", "forge", "“forge” is not known"),
        ("equipment/ram/price", -1, "less than 0"),
        ("equipment/ram/prize", 1, "Did you mean “price”"),
        ("siege/can_breach", ["mortar"], "“mortar” is not known"),
        ("scenarios/patrol/weather", "hail", "“hail” is not known"),
        ("scenarios/patrol/hazards", ["swamp"], "“swamp” is not known"),
        ("scenarios/patrol/objective", {"kind": "siege"}, "go together"),
        ("scenarios/patrol/schematic", [{"label": "A", "box": [6, 0, 7, 1]}], "reaches past"),
        (
            "tables/artillery",
            {"name": "A", "dice": "2D6", "rows": {"a": {"name": "A", "roll": "2-12"}}},
            "one D6",
        ),
    ],
)
def test_a_faulty_pack_is_refused_at_the_faults_place(path, value, reason):
    with refused(reason) as caught:
        changed(path, value)
    assert caught.value.place[:2] == tuple(path.split("/")[:2])


def test_a_scenario_row_needs_its_scenario():
    scenarios = PACK.model_dump(mode="json")["scenarios"]
    with refused("“patrol” is not known") as caught:
        changed("scenarios", {key: one for key, one in scenarios.items() if key != "patrol"})
    assert caught.value.place == ("tables", "scenario", "rows", "patrol")


def test_both_languages_give_the_same_numbers_and_gaps():
    translated = [text for text in texts(PACK) if text.de]
    assert len(translated) > 200
    for text in translated:
        for pattern in (GAP, r"\d+"):
            assert set(re.findall(pattern, text.en)) == set(re.findall(pattern, text.de)), text


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_gap_is_left_in_briefing_or_paper(scenario, language):
    preparation = Game.of(scenario, {"ally": OLE}, {"ally": MIA}).play().preparation
    assert (
        GAP.findall(text_of([*SYSTEM.briefing(preparation), *SYSTEM.paper(preparation)], language))
        == []
    )


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_look_up_has_a_whole_article_for_everything(language):
    articles = SYSTEM.articles(PACK, None)
    # Scenarios, weather, winds, equipment, upgrades, artefacts, territories, alliance groups.
    assert sum(not one.is_overview for one in articles) == 11 + 9 + 5 + 10 + 28 + 11 + 16 + 3
    for article in articles:
        words = text_of(article.panels, language)
        assert words
        assert not GAP.search(words)
        assert not article.applies


def test_the_look_up_knows_what_applies_to_the_battle():
    attacker = {"upgrades": ["workshop", "graveyard"], "artefact": "griffon-blade"}
    game = Game("city", attacker).play({"winds": [1], "attacker_purchases": {"ram": 1}})
    names = {say(one.name, "en") for one in SYSTEM.articles(PACK, game.preparation) if one.applies}
    assert names == {
        *("City Siege", "City", "Clear sky", "Magical flux"),
        *("Workshop", "Ram", "Griffon Blade"),
    }
    assert {"flux", "siege-gate", "siege-breaches"} <= set(SYSTEM.applying(game.preparation))
    assert SYSTEM.applying(Game.of("rocky-road").play().preparation) == ["cliff", "mountain"]
