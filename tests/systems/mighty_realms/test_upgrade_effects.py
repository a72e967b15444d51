"""Any condition goes with any effect, and a free siege item is like a bought one."""

import pytest

from battle_assistant.systems.mighty_realms.pack.effects import KINDS
from battle_assistant.systems.mighty_realms.pack.realm import When
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.rulebooks.test_upgrade_forms import rules_with
from tests.systems.mighty_realms.driver import MIA, SYSTEM, Game, text_of

OURS = {"upgrades": ["ours"]}
# Each condition, and a territory in which it holds for a smaller defender with an ally.
CONDITIONS = {
    "siege": (True, "city"),
    "defending": (["city"], "city"),
    "defending_with_ally": (True, "plains"),
    "main_army": (True, "city"),
    "smaller_at_roll_off": (True, "plains"),
}
EFFECTS = {
    "once": {},
    "veterans": {},
    "first-turn": {"bonus": 2},
    "free-troops": {},
    "free-machines": {"count": {"city": 1}},
    "free-item": {"item": "boiling-oil"},
    "sabotage": {"needs": 5},
    "reward": {"dice": "D6", "times": 10},
}


def ours(**upgrade):
    return rules_with({"ours": {"name": "Ours", **upgrade}})


def giving(item, count=1):
    return ours(effects=[{"kind": "free-item", "item": item, "count": count}])


def test_every_condition_and_kind_of_effect_is_tried():
    assert (list(CONDITIONS), list(EFFECTS)) == (list(When.model_fields), list(KINDS))


@pytest.mark.parametrize("kind", EFFECTS)
@pytest.mark.parametrize("condition", CONDITIONS)
def test_any_effect_under_any_condition_is_shown(condition, kind):
    value, territory = CONDITIONS[condition]
    rules = ours(when={condition: value}, effects=[{"kind": kind, **EFFECTS[kind]}])
    game = Game(territory, {}, {**OURS, "points": 1000, "ally": MIA}, rules=rules).play()
    words = say(rules.pack.upgrades["ours"].words(rules.pack), "en")
    assert words
    assert f"Ours: {words}" in game.briefing("Defender: Jan")
    articles = SYSTEM.articles(rules.pack, game.preparation)
    article = next(one for one in articles if say(one.name, "en") == "Ours")
    assert article.applies
    assert words in text_of(article.panels)
    assert "Only " in text_of(article.panels)
    assert bool(game.board.tracker("used.defender.ours")) == (kind == "once")


def test_all_conditions_must_hold():
    rules = ours(text="Ours.", when={"siege": True, "defending_with_ally": True})
    shown = [
        "Ours" in Game(territory, {}, OURS | ally, rules=rules).play().briefing()
        for territory in ("city", "plains")
        for ally in ({"ally": MIA}, {})
    ]
    assert shown == [True, False, False, False]


def test_the_flags_for_once_in_a_siege_reach_the_briefing_and_the_round_screen():
    game = Game("city", OURS, rules=ours(text="A sally.", sieges_only=True, once=True)).play()
    assert "Ours: A sally." in game.briefing("Attacker: Ute")
    assert game.board.tracker("used.attacker.ours")


def test_a_free_engine_needs_no_workshop_and_moves():
    game = Game("city", OURS, rules=giving("siege-tower")).play()
    assert "attacker_purchases" not in game.asked
    assert "1 siege tower: (1 for free)" in game.briefing("Attacker: Ute")
    assert "1 siege tower" in game.paper()
    assert "move.siege-tower.1.1" in game.go_to(1, "attacker").due


def test_a_free_item_costs_nothing_and_is_sabotaged_with_the_bought_ones():
    attacker, goblins = {"upgrades": ["ours", "workshop"]}, {"upgrades": ["goblin-workshop"]}
    game = Game("city", attacker, goblins, rules=giving("siege-tower"))
    game.play({"attacker_purchases": {"siege-tower": 2}, "sabotage": [4, 1, 6]})
    assert "3 siege towers: (1 for free) (2 lost to sabotage)" in game.briefing()


def test_free_miners_fire_and_count_in_the_odds():
    game = Game("city", OURS, rules=giving("miners")).play(until="attacker_fire")
    assert len(game.question.dice) == 2
    assert max(SYSTEM.odds(game.preparation)[0]["breaches"]) == 2


def test_a_free_ram_strikes():
    assert "ram.ram.1" in Game("city", OURS, rules=giving("ram")).play().on_demand


def test_a_free_item_is_placed_unseen_without_a_shop():
    game = Game("city", {}, OURS, rules=giving("boiling-oil"))
    game.play({"defender_sections": {"boiling-oil.1": "gate"}}, until="reveal")
    assert not game.sections["gate"].oil
    assert game.play().sections["gate"].oil


def test_a_free_item_counts_towards_the_limit():
    defender = {"upgrades": ["ours", "mages-guild"]}
    game = Game("city", {}, defender, rules=giving("wizard-tower")).play(until="defender_purchases")
    with refused("at most 1"):
        game.answer({"wizard-tower": 1})


def test_free_items_without_room_lapse():
    game = Game("city", {}, OURS, rules=giving("reinforced-tower", 6)).play()
    assert sum(section.reinforced for section in game.sections.values()) == 4


@pytest.mark.parametrize(("territory", "side"), [("plains", "attacker"), ("city", "defender")])
def test_a_free_item_comes_only_in_a_siege_and_to_its_own_side(territory, side):
    game = Game(territory, **{side: OURS}, rules=giving("ram")).play()
    assert "Ram" not in game.paper()
