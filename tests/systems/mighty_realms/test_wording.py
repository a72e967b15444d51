"""What players read is whole sentences, in German too, and with house tables too."""

import re

import pytest

from battle_assistant.files.documents import Document
from battle_assistant.rulebooks.house import HouseTables, house_rules
from battle_assistant.text.language import LANGUAGES, say
from tests.rulebooks.test_upgrade_forms import rules_with
from tests.systems.mighty_realms.driver import PACK, SYSTEM, Game, text_of


def changed(**changes):
    tables = HouseTables("mighty-realms", changes, Document("ours", changes))
    return house_rules("mighty-realms", [tables])


def in_german(game):
    return text_of(SYSTEM.briefing(game.preparation), "de")


@pytest.mark.parametrize(
    ("scenario", "place"),
    [
        ("will-of-the-gods", "das Monument"),
        ("open-battle", "das strategische Ziel"),
        ("village", "die Dorfmitte"),
    ],
)
def test_an_objective_has_its_article(scenario, place):
    game = Game.of(scenario).play()
    assert f"Wer nach Runde 6 {place} kontrolliert, gewinnt." in in_german(game)
    game.mark("objective", "attacker").end()
    result = SYSTEM.result(game.preparation).with_verdict()
    assert f"Ute kontrolliert {place}." in text_of(result, "de")


def test_a_house_objective_or_feat_does_not_keep_the_usual_words():
    rules = changed(
        scenarios={
            "will-of-the-gods": {"objective": {"name": "Brunnen"}},
            "ambush": {"objective": {"feat": "der General ist entkommen"}},
        }
    )
    assert "das Ziel „Brunnen“" in in_german(Game.of("will-of-the-gods", rules=rules).play())
    assert "ist: der General ist entkommen." in in_german(Game.of("ambush", rules=rules).play())


@pytest.mark.parametrize(("count", "words"), [(1, "1 Schutzschild"), (3, "3 Schutzschilde")])
def test_equipment_is_counted_in_singular_and_plural(count, words):
    assert say(PACK.equipment["shields"].counted(count), "de") == words


def test_renamed_equipment_does_not_keep_the_usual_plural():
    pack = changed(equipment={"shields": {"name": "Pavese"}}).pack
    assert say(pack.equipment["shields"].counted(3), "de") == "3 × Pavese"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("item", "wounds"), [("siege-tower", 8), ("battering-ram", 5)])
def test_wounds_do_not_look_like_a_die(item, wounds, language):
    text = say(PACK.equipment[item].text, language)
    assert re.search(f"{wounds} (Wounds|Lebenspunkte)", text)
    assert f"W{wounds}" not in text


def test_a_bonus_for_the_first_turn_names_its_upgrade():
    scouts = {"name": "Scouts", "effects": [{"kind": "first-turn", "bonus": 2}]}
    rules = rules_with({"scouts": scouts})
    game = Game.of("open-battle", {"upgrades": ["scouts"]}, rules=rules).play(until="first_turn")
    assert "Ute rolls with +2 (Scouts)." in say(game.question.help, "en")


def test_a_modifier_of_zero_is_left_out():
    game = Game(defender={"wizard_tower": True}).play()
    assert game.conditions == "To cast, Jan: +1 – wizard tower"
