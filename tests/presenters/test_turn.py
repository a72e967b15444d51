"""A turn: what is due, what follows by itself, and what is one tap away."""

import pytest

from battle_assistant.presenters.parts import Group
from tests.battles import example, go_on, start
from tests.presenters.driver import playing
from tests.presenters.page_text import caption
from tests.systems.mighty_realms.driver import SCENARIO_DICE
from tests.tablet.gallery_turns import SIEGE, SKIES, crowded

CALM = {"weather": [2, 3], "winds": [3]}


def chosen(player, prefix):
    return [one.label for one in player.page.buttons() if one.id.startswith(prefix) and one.chosen]


async def test_a_wagon_that_is_plundered_twice_shows_as_destroyed(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), scenario=SCENARIO_DICE["supply-run"], **CALM))
        await player.tap("#field-wagon.1-option-1", "#field-tokens.1-more", "#field-tokens.1-more")
        assert chosen(player, "field-wagon.1") == ["destroyed"]
        await player.tap("#field-wagon.1-option-1")
        assert "was destroyed when its last token was taken" in player.dialog
        await player.tap("#no", "#field-tokens.1-less")
        assert chosen(player, "field-wagon.1") == ["on table"]


@pytest.mark.parametrize(("scenario", "last_round"), [("invasion", 4), ("ambush", 3)])
async def test_an_ally_who_needs_no_roll_has_arrived_from_that_turn_on(home, scenario, last_round):
    async with playing(home) as player:
        answers = {"scenario": SCENARIO_DICE[scenario], "first_turn": [1, 6], **CALM}
        await player.resume(crowded(player.app.shelf, "plains", **answers))
        await player.tap(*["#next"] * (2 * last_round - 2), "More to mark")
        assert player.find("Ole has arrived")[0].checked is False
        await player.tap("#next", "#next")
        assert "Ole" in player.text
        await player.tap("More to mark")
        assert player.find("Ole has arrived")[0].checked is True


async def test_an_army_that_breaks_in_round_1_ends_the_battle_as_broken(home):
    async with playing(home) as player:
        await player.resume(example(home, "tournament"))
        await player.number("defender_lost", 45)  # Of 60 models, a quarter is left.
        await player.tap("#end")
        assert "rounds are over" not in player.text
        await player.tap("#undo", "#finish")
        summary = player.battle.summary
        assert (summary["ending"], summary["winner"]) == ("defender-broken", "attacker")


@pytest.mark.parametrize("taken", ["#field-gate_control-option-1", "#field-held.gate-option-1"])
async def test_relief_through_a_gate_that_the_attacker_holds_is_questioned(home, taken):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#next", "#next", "#next")
        await player.dice(6, 6, 1)
        await player.tap("#section-gate", taken, "#next", "#field-relief_entered")
        assert "Ute holds the gate" in player.dialog
        await player.tap("#no", "#end")
        await player.option(1)
        await player.tap("#yes", "#field-relief_entered", "#next")
        assert "Ute holds the gate" in player.dialog


async def test_an_ability_says_whether_it_is_used(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("Ute: use Temple")
        assert caption(player.find("#field-used.attacker.temple")[0]) == "✓ Ute: Temple used"


async def test_a_ram_at_the_wall_still_strikes_and_a_lost_one_does_not(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#later", "It is at the wall")
        assert [one.call for one in player.battle.board.due] == ["move.siege-tower.1.1"]
        assert player.find("Battering ram strikes")
        await player.tap("More to mark", "Battering ram is lost", "Siege tower is lost", "#next")
        assert not player.battle.board.due
        assert not player.find("Battering ram strikes")


async def test_a_roll_that_is_put_off_comes_back(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), scenario=[3, 4], **SKIES["fog-flux"]))
        await player.tap("#later")
        await player.dice(6, 4)
        outcome = player.battle.state.outcome
        assert (outcome("each-round.flux.1"), outcome("sight.1")) == ("failing", 10 + 4)
        assert (player.text.count("14"), player.text.count("−2")) == (1, 1)


async def test_a_roll_on_demand_stays_in_sight_for_its_turn(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), scenario=SCENARIO_DICE["rocky-road"], **CALM))
        await player.tap("#action-1")
        await player.dice(1, 5)  # The cliff takes a D6 of models.
        await player.tap("#field-attacker_through")
        assert "[5]" in player.text
        await player.tap("#next")
        assert "[5]" not in player.text


def places(parts):
    """Also the parts that only keep their place."""
    return [(one.id, places(one.parts) if isinstance(one, Group) else None) for one in parts]


@pytest.mark.parametrize("territory", ["forest", "city"])
async def test_every_turn_of_a_battle_has_the_same_parts(home, territory):
    async with playing(home) as player:
        answers = {"scenario": SCENARIO_DICE["patrol"], **SKIES["fog-flux"], **SIEGE}
        await player.resume(crowded(player.app.shelf, territory, **answers))
        first = places(player.page.body)
        for _ in range(10):
            await player.do(player.session.roll_everything)
            assert places(player.page.body) == first
            await player.tap("#next")
            assert places(player.page.body) == first


async def test_a_mistyped_die_of_a_turn_is_mended_by_tapping_it(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), scenario=[3, 4], **SKIES["fog-flux"]))
        await player.dice(2)
        await player.tap("#field-objective-option-1", "#rolled-1", "#face-5")
        assert player.battle.state.outcome("sight.1") == 10 + 5
        assert player.battle.state.marks["objective"] == "attacker"


async def test_the_roll_off_for_the_first_turn_is_shown_in_it(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "first_turn", scenario=[3, 4], **CALM))
        await player.dice(2, 5)
        assert "First turn: Jan" in player.text
        await player.tap("#rolled-1", "#face-6")
        assert "Ute's turn" in player.page.title
