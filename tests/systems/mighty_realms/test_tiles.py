"""What Mighty Realms gives a screen with large type."""

import pytest

from battle_assistant.battle.board import Clock
from battle_assistant.battle.panels import Fortress, Notes
from battle_assistant.systems.mighty_realms.siege.gists import gist_of
from battle_assistant.text.language import say
from tests.systems.mighty_realms.driver import PACK, SYSTEM, Game, text_of

WORKSHOP = {"upgrades": ["workshop"]}


def tiles(lines):
    return {
        say(figure.label, "en"): (say(figure.value, "en"), say(figure.remark or "", "en"))
        for line in lines
        for figure in line.figures
    }


def tiles_of(panels):
    return tiles(line for panel in panels if isinstance(panel, Notes) for line in panel.lines)


def test_the_briefing_has_a_tile_for_each_key_fact():
    game = Game.of("open-battle", territory="forest").play({"weather": [1, 1]}, until="briefing")
    shown = tiles_of(SYSTEM.briefing(game.preparation))
    assert {label: value for label, (value, _) in shown.items()} == {
        "Scenario": "Open Battle",
        "Attacker": "Ute",
        "Defender": "Jan",
        "Territory": "Forest",
        "Rounds": "6",
        "First turn": "Roll-off",
        "Weather": "Fog",
        "Winds of magic": "Calm",
    }


def test_a_table_ruling_gives_its_reason_on_the_tile():
    game = Game.of("open-battle").play(until="briefing").rule("weather", "mud")
    assert tiles_of(SYSTEM.briefing(game.preparation))["Weather"] == ("Mud", "table ruling: agreed")


def test_the_scenario_and_its_goal_never_fold():
    panels = SYSTEM.briefing(Game.of("supply-run").play(until="briefing").preparation)
    unfolded = text_of(p for p in panels if isinstance(p, Notes) and p.folds == "never")
    assert unfolded.startswith("Scenario: Supply Run\nJan must bring a wagon over the north edge")


def test_only_an_army_with_a_modifier_has_a_tile_for_it():
    game = Game.of("open-battle", defender={"wizard_tower": True}).play()
    assert tiles(game.board.conditions) == {"To cast, Jan": ("+1", "wizard tower")}


def besieged():
    return Game.of("city-siege").play({"relief_force": "own"})


# The relief force comes from round 2 on, when 2D6 and the round reach 10.
@pytest.mark.parametrize(
    ("number", "side", "expected"),
    [
        (1, "attacker", ("8+", "with 2D6 in round 2 (42%)")),
        (1, "defender", ("8+", "with 2D6 in round 2 (42%)")),
        (3, "attacker", ("7+", "with 2D6 in round 3 (58%)")),
        (3, "defender", None),
    ],
)
def test_the_board_gives_the_next_chance_of_relief_unless_it_is_due(number, side, expected):
    board = besieged().go_to(number, side).board
    assert board.clock == Clock(number, 6, side)
    assert tiles(board.conditions).get("Relief force") == expected


def test_a_failed_roll_for_relief_looks_ahead_while_a_round_is_left():
    game = besieged().go_to(2, "defender").act("relief.2", [1, 1])
    assert tiles(game.board.conditions)["Relief force"][0] == "7+"
    game.go_to(6, "defender").act("relief.6", [1, 1])
    assert "Relief force" not in game.conditions


def test_no_chance_is_given_for_a_relief_force_that_has_come_or_never_will():
    assert "Relief force" not in besieged().mark("arrived.relief").conditions
    assert "Relief force" not in Game.of("city-siege").play({"relief_force": "none"}).conditions


def test_each_part_of_the_fortress_names_its_section():
    fortress = besieged().board.trackers[0]
    assert [part.section for part in fortress.parts()] == [
        section.id for section in fortress.panels[0].sections
    ]


@pytest.mark.parametrize(
    ("item", "change", "expected"),
    [
        ("ram", {}, "Breaches wall on 6, gate on 5+"),
        ("ram", {"breaches_on": {"tower": 3}}, "Breaches tower on 3+"),
        ("battering-ram", {}, 'Breaches wall on 5+, gate on 4+ · Moves 1D6+2"'),
        ("siege-tower", {}, 'Up to 8" straight ahead in 83% of turns'),
        ("miners", {}, "+2 artillery dice against walls and towers"),
        ("shields", {}, "Cover for 10 models"),
        ("reinforced-tower", {}, "Saves on 5+ against artillery"),
        ("reinforced-gate", {"save": 4}, "Saves on 4+ against artillery and rams"),
        ("boiling-oil", {}, None),
    ],
)
def test_a_gist_follows_the_facts_of_its_item(item, change, expected):
    gist = gist_of(PACK, PACK.equipment[item].model_copy(update=change))
    assert (gist and say(gist, "en")) == expected


def test_the_shop_foretells_the_form_for_placing():
    game = Game.of("city-siege", WORKSHOP, WORKSHOP).play(until="attacker_purchases")
    assert game.question.placing is None
    shop, basket = game.answer({}).question, {"reinforced-gate": 1, "boiling-oil": 2}
    assert shop.placing({}) is None
    foretold, asked = shop.placing(basket), game.answer(basket).question
    assert (foretold.key, foretold.fallback()) == (asked.key, asked.fallback())
    assert len(asked.fields) == 3


def test_the_fortress_shows_the_first_breach_while_the_second_is_chosen():
    game = Game.of("city-siege", {"war_machines": {"cannon": 1}})
    answers = {"attacker_fire": [6, 6], "attacker_effects": [6, 6], "attacker_target.1": "wall-2"}
    panels = game.play(answers, until="attacker_target.2").question.context()
    fortress = next(panel for panel in panels if isinstance(panel, Fortress))
    assert [section.id for section in fortress.sections if section.breached] == ["wall-2"]


def test_the_result_has_tiles_for_the_territory_and_each_payout():
    game = Game.of("open-battle").play()
    game.end("defender-absent")
    shown = tiles_of(SYSTEM.result(game.preparation).without_verdict())
    assert shown["Territory"] == ("held", "The territory stays with Jan.")
    assert shown["Resource points, Ute"][0] == "+150"
