"""Modifiers to cast and to dispel."""

import pytest

from battle_assistant.systems.mighty_realms.magic import Modifier, casting_modifiers, counting
from tests.systems.mighty_realms.driver import MIA, OLE, PACK, Game

EYE = {"artefact": "golden-eye-of-tzeentch"}
TOWER = {"wizard_tower": True}
LIGHT = {"high-magic", "illusion", "elementalism", "lady", "athel-loren", "saphery"}
DARK = {
    *("daemonology", "dark-magic", "necromancy", "waaagh", "gork", "mork"),
    *("chaos", "beasts", "nehekhara"),
}


def to_cast(game, lore=None, number=1):
    return {
        army.player: sum(
            one.amount
            for one in counting(casting_modifiers(game.preparation, side, army, number), lore)
        )
        for _, side, army in game.battle.setup.armies()
    }


@pytest.mark.parametrize(("face", "favoured"), [(2, LIGHT), (3, set()), (5, DARK), (6, set())])
def test_the_winds_favour_their_lores_by_1_and_never_battle_magic(face, favoured):
    game = Game().play({"winds": [face]})
    for lore in {*PACK.lores, *LIGHT, *DARK, "battle-magic"}:
        assert to_cast(game, lore) == dict.fromkeys(["Ute", "Jan"], int(lore in favoured))


def test_the_flux_is_rolled_for_each_round_and_holds_in_both_turns():
    game = Game().play({"winds": [1]})
    for face, penalty in enumerate([0, 0, 0, -1, -1, -2], start=1):
        assert "To cast, everybody: ?" in game.go_to(face, "attacker").conditions
        game.act(*game.due, [face])
        assert to_cast(game, number=face) == {"Ute": penalty, "Jan": penalty}
    assert game.go_to(6, "defender").conditions == "To cast, everybody: −2 – Magical flux"


def test_a_wizard_tower_helps_only_its_owner_and_only_by_1():
    game = Game("wizard-tower", {"ally": OLE | TOWER}, TOWER | {"ally": MIA}).play()
    assert to_cast(game) == {"Ute": 0, "Ole": 1, "Jan": 1, "Mia": 0}


def test_the_defender_owns_the_wizard_tower_that_is_fought_over():
    game = Game("wizard-tower").play()
    assert to_cast(game) == {"Ute": 0, "Jan": 1}
    assert "Our ruling: The defender owns the wizard tower" in game.briefing()


def test_the_golden_eye_hinders_all_enemies_unless_a_reserve_army_has_it():
    game = Game("plains", EYE | {"ally": OLE}, EYE | {"ally": MIA, "reserve": True}).play()
    assert to_cast(game) == {"Ute": 0, "Ole": 0, "Jan": -1, "Mia": -1}


def test_different_sources_add_up():
    game = Game("plains", EYE, TOWER).play({"winds": [5]})
    assert (
        "Jan 0 (wizard tower +1, Golden Eye of Tzeentch −1), +1 with favoured lores" in game.magic
    )


def test_within_one_source_only_the_largest_counts():
    modifiers = [Modifier("items", "ring", 1), Modifier("items", "eye", -2)]
    assert [one.amount for one in counting([*modifiers, Modifier("winds", "wind", 1)])] == [-2, 1]


def test_light_winds_help_dwarfs_to_dispel_but_not_chaos_dwarfs():
    game = Game(attacker={"faction": "chaos-dwarfs"}).play({"winds": [2]})
    assert "To dispel, Jan: +1 – Light and grey magic" in game.conditions


def test_a_wizard_at_the_tower_makes_the_other_side_dispel_at_minus_2():
    game = Game("wizard-tower", defender={"ally": MIA}).play({"winds": [2]})
    assert "To dispel: Jan −1 · Mia −2" in game.mark("tower_contact.attacker").conditions
    assert "dispel: Jan −1 (Light and grey magic +1, enemy at the tower −2) · Mia −2" in game.magic
