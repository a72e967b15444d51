"""What an army list names, offers and warns of."""

import pytest

from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.questions import Words
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.text.language import say
from tests.exchange.table import chatted, checked, exported, finish, start
from tests.systems.mighty_realms.driver import MIA, PACK, RULES, SYSTEM, Game, setup_of, text_of
from tests.systems.mighty_realms.made_up_lists import HOST, WITH_HOST, army, unit, wizard

LIGHT_WINDS = {"winds": [2]}


def warnings(*units, territory="plains", **force):
    setup = setup_of(territory, defender={"points": 1000, "army": army(*units), **force})
    return [say(one, "en") for one in SYSTEM.warnings(PACK, RULES.read_setup(setup))]


def troops(count):
    return [unit("Foot", 250)] * count


def field(key, **attacker):
    draft = SetupDraft(RULES, {}, setup_of(attacker=attacker))
    return next(one for page in draft.pages for one in page.fields if one.key == f"attacker.{key}")


def offered(key, **attacker):
    return [option.id for option in field(key, army=HOST, **attacker).options if option.id]


def test_units_of_one_name_get_labels_that_differ():
    listed = ArmyList.read(army(unit("Bows", 1), unit("Bows 1", 1), unit("bows", 1)))
    assert listed.labels == ("Bows 2", "Bows 1", "bows 3")


def test_machines_fire_and_are_hit_under_their_own_names_and_the_usual_ids():
    game = Game("fortress", WITH_HOST, WITH_HOST).play(until="defender_fire")
    assert [say(owner) for owner in game.question.owners] == ["Old Bess"] * 2 + ["Sling"] * 2
    targets = game.answer([6, 1, 1, 1]).question.options[:2]
    assert [(one.id, one.label) for one in targets] == [
        ("cannon.1", "Old Bess"),
        ("stone-thrower.1", "Sling"),
    ]


def test_the_number_of_machines_is_the_set_ups_whatever_the_list_has():
    game = Game("fortress", {**WITH_HOST, "war_machines": {"cannon": 2}}).play()
    assert "War machines: Old Bess, Cannon 2\n" in game.briefing()


@pytest.mark.parametrize(
    ("caster", "expected"),
    [
        (wizard("W", lore="illusion"), "W: +1"),
        (wizard("W", lore="Hohe Magie"), "W: +1"),
        (wizard("W", lore="battle-magic", extra_lores=["lady"]), "W: Lady +1"),
        (wizard("W", lore="illusion", extra_lores=["yang", "saphery"]), "W: +1 (Yang 0)"),
        (wizard("W"), "W: +1 with favoured lores"),
    ],
)
def test_each_wizard_casts_by_their_lore(caster, expected):
    game = Game.of("open-battle", {"army": army(caster)}).play(LIGHT_WINDS)
    assert f"Ute's wizards: {expected}\n" in game.briefing()
    assert f"Ute's wizards: {expected}\n" in game.magic


@pytest.mark.parametrize("lore", ["necromancy", "troll-magic"])
def test_a_wizard_whose_lore_is_not_favoured_goes_unmentioned(lore):
    casters = army(wizard("A", lore="illusion"), wizard("B", lore=lore), wizard("C", lore="lady"))
    game = Game.of("open-battle", {"army": casters}).play(LIGHT_WINDS)
    assert "Ute's wizards: A, C: +1\n" in game.magic


def test_a_wizards_modifier_adds_up_all_sources():
    casters = army(
        wizard("A", lore="illusion"), wizard("B", lore="waaagh"), wizard("C", lore="lady")
    )
    game = Game.of("open-battle", {"army": casters, "wizard_tower": True}).play(LIGHT_WINDS)
    assert "Ute's wizards: A, C: +2 · B: +1" in game.magic


def test_wizards_go_unmentioned_while_nothing_modifies_them():
    assert "wizards" not in Game.of("open-battle", WITH_HOST).play().briefing()


def test_veterans_are_no_character_and_no_lone_monster():
    names = offered("veteran", upgrades=["training-ground"])
    assert names == ["Spears", "Bows", "Riders", "Old Bess", "Sling"]


def test_an_artefact_is_carried_by_a_character_and_the_book_by_a_wizard():
    assert offered("bearer", artefact="griffon-blade") == ["Seer", "Captain"]
    assert offered("bearer", artefact="liber-fanatica") == ["Seer"]


def test_a_typed_name_is_kept_with_a_list_and_asked_for_without_one():
    assert offered("bearer", artefact="griffon-blade", bearer="Karl")[-1] == "Karl"
    assert isinstance(field("bearer", artefact="griffon-blade"), Words)


def test_a_unit_of_four_or_more_needs_a_shield_for_each_ten_models_begun():
    units = army(*(unit(f"Of {models}", 50, models=models) for models in (3, 4, 10, 11, 21)))
    game = Game("city", {"army": units, "upgrades": ["workshop"]}).play(until="attacker_purchases")
    assert text_of(game.question.preview({"shields": 1})[:1]).splitlines() == [
        "1 each (100 points): Of 4, Of 10",
        "2 each (200 points): Of 11",
        "3 each (300 points): Of 21",
    ]


def test_a_list_at_every_limit_gets_no_warning():
    hired = unit("Hired", 250, category="mercenaries")
    assert warnings(*troops(2), hired, wizard("W", 3, points=250, general=True)) == []


def test_more_points_than_declared_get_a_warning():
    assert warnings(*troops(4), unit("Rat", 1)) == [
        "Jan: The list has 1001 points, more than the 1000 declared."
    ]


def test_a_besieged_list_may_hold_the_contingent():
    assert warnings(*troops(6), territory="capital") == []
    assert "contingent's 250" in warnings(*troops(6), territory="fortress")[0]


def test_a_unit_over_a_quarter_gets_a_warning():
    assert warnings(unit("Horde", 251)) == ["Jan: Over 25% of the army (250 points): Horde (251)."]


@pytest.mark.parametrize(
    ("points", "level", "allowed"),
    [(999, 3, 0), (1999, 3, 1), (2000, 3, 2), (1999, 4, 0), (2500, 4, 1)],
)
def test_high_wizards_are_limited_by_full_thousands(points, level, allowed):
    wizards = [wizard("W", level)] * allowed
    assert warnings(*wizards, *[wizard("Low", 2)] * 3, points=points) == []
    (warning,) = warnings(*wizards, wizard("W", level), points=points)
    assert f"Level {level} wizards: {allowed + 1}" in warning


def test_a_reserve_armys_general_is_level_two_at_most_and_an_ally_is_one():
    general = wizard("Seer", 3, general=True)
    assert "level 2 at most; Seer has 3" in warnings(general, reserve=True)[0]
    assert warnings(wizard("Seer", 2, general=True), wizard("Aide", 3), reserve=True) == []
    (warning,) = warnings(*troops(1), ally={**MIA, "points": 1000, "army": army(general)})
    assert warning.startswith("Mia: A reserve army's general")


@pytest.mark.parametrize(("points", "warned"), [(999, 0), (1000, 1), (1999, 1), (2000, 0)])
def test_a_wizard_general_is_level_three_from_1000_to_1999_points(points, warned):
    found = warnings(wizard("Seer", 2, general=True), points=points)
    assert sum("is level 3; Seer has 2" in warning for warning in found) == warned


def test_an_allied_contingent_gets_a_warning():
    assert "GM's leave: Guests" in warnings(unit("Guests", 100, category="allies"))[0]


def test_a_veteran_or_bearer_that_the_rules_exclude_gets_a_warning():
    chosen = {"veteran": "Wyrm", "bearer": "Captain", "artefact": "liber-fanatica"}
    assert warnings(*HOST["units"], points=2000, upgrades=["training-ground"], **chosen) == [
        "Jan: Wyrm cannot be the veteran unit.",
        "Jan: Captain cannot carry Liber Fanatica.",
    ]


SHOTS = {"defender_fire": [6, 1, 1, 1, 1, 1, 1, 1], "attacker_fire": [6, 6], "relief_force": "own"}


def siege(home, listed):
    force = {**WITH_HOST, "army": listed, "upgrades": ["workshop"]}
    defender = {**force, "ally": {**MIA, **force}}
    return finish(start(home, RULES, setup_of("capital", force, defender)), SHOTS)


@pytest.mark.parametrize("listed", [HOST, army(*HOST["units"] * 25)])
def test_a_list_changes_no_answer_and_no_outcome(tmp_path, listed):
    one, other = (siege(tmp_path, given).battle.state for given in (listed, None))
    assert (one.answers, one.outcomes) == (other.answers, other.outcomes)


@pytest.mark.parametrize("listed", [HOST, army(*HOST["units"] * 25)])
@pytest.mark.parametrize("send", [exported, chatted])
def test_a_battle_with_lists_verifies_by_file_and_by_chat_code(tmp_path, send, listed):
    result = checked(None, send(siege(tmp_path, listed)))
    assert (result.recomputed, result.reasons) == (True, [])
