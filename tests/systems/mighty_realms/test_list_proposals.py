"""Relief forces, waves and zones that are proposed from a list."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.battle.army import ArmyList
from battle_assistant.systems.mighty_realms.lists.dividing import at_least, up_to
from battle_assistant.systems.mighty_realms.lists.proposals import relief_force
from tests.systems.mighty_realms.driver import Game, text_of
from tests.systems.mighty_realms.made_up_lists import WITH_HOST, army, unit


def relief(*units):
    """For an army of 1000 points."""
    listed = ArmyList.read(army(*units))
    return [listed.labels[at] for at in relief_force(listed, 250, 500)]


def horse(name, points):
    return unit(name, points, cavalry=True)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.integers(0, 60), max_size=7), st.integers(0, 200))
def test_no_other_choice_of_units_comes_nearer(costs, bound):
    sums = {sum(some) for size in range(len(costs) + 1) for some in combinations(costs, size)}
    points = dict(enumerate(costs))
    assert sum(costs[at] for at in up_to(points, bound)) == max(s for s in sums if s <= bound)
    enough = at_least(points, bound)
    reached = None if enough is None else sum(costs[at] for at in enough)
    assert reached == min((s for s in sums if s >= bound), default=None)


def test_all_cavalry_goes_into_the_relief_force_and_nothing_else():
    assert relief(horse("A", 200), unit("Foot", 50), horse("B", 150)) == ["A", "B"]


def test_too_much_cavalry_comes_as_near_to_half_as_whole_units_allow():
    assert relief(horse("A", 300), horse("B", 250), horse("C", 240)) == ["B", "C"]


def test_too_little_cavalry_is_made_up_to_a_quarter_with_troops():
    hero = unit("Hero", 150, character=True)
    assert relief(horse("A", 100), hero, unit("B", 160), unit("C", 240)) == ["A", "B"]


def test_war_machines_stay_for_the_artillery_phase():
    assert relief(unit("Gun", 250, war_machine="cannon"), unit("Foot", 300)) == ["Foot"]


def test_the_relief_force_is_a_share_of_army_and_contingent():
    riders = army(*(horse(name, 250) for name in "ABCD"))
    game = Game("capital", defender={"points": 1000, "army": riders}).play(until="relief_force")
    proposal = "Proposed relief force: A (250), B (250), C (250) = 750 points"
    assert proposal in text_of(game.question.context())
    assert "Proposed" not in game.briefing()
    assert proposal in game.play({"relief_force": "own"}).briefing()
    assert proposal in text_of(
        game.go_to(2, "defender").act("relief.2", [6, 6]).play().board.reminders
    )


def test_a_list_that_cannot_make_a_quarter_says_what_is_missing():
    game = Game("city", defender={"points": 1000, "army": army(horse("A", 100), unit("B", 900))})
    said = text_of(game.play(until="relief_force").question.context())
    assert "A (100) = 100 points; 150 points are still needed" in said


def test_a_patrol_comes_in_waves_of_a_quarter_a_quarter_and_the_rest():
    units = army(unit("A", 250), unit("B", 130), unit("C", 110), unit("D", 230), unit("E", 280))
    game = Game.of("patrol", {"points": 1000, "army": units}).play()
    second = "Proposal for Ute, round 2: B (130), C (110) = 240 points"
    assert [line for line in game.briefing().splitlines() if "Proposal" in line] == [
        "Proposal for Ute: A (250) = 250 points",
        second,
        "Proposal for Ute, round 3: D (230), E (280) = 510 points",
    ]
    assert second in text_of(game.go_to(2, "attacker").board.reminders)
    assert "Proposal" not in text_of(game.go_to(2, "defender").board.reminders)


def test_a_patrols_war_machines_come_together():
    lines = Game.of("patrol", WITH_HOST).play().briefing().splitlines()
    (wave,) = (line for line in lines if "Old Bess" in line)
    assert "Sling" in wave


def test_an_invasions_zones_get_at_least_a_quarter_and_a_half():
    units = army(unit("A", 240), unit("B", 160), unit("C", 100), unit("D", 500))
    force = {"points": 1000, "army": units}
    lines = Game.of("invasion", force, force).play().briefing().splitlines()
    assert [line for line in lines if "Proposal" in line] == [
        "Proposal for Jan: B (160), C (100) = 260 points",
        "Proposal for Jan: A (240), D (500) = 740 points",
    ]


def test_the_largest_list_is_divided_too():
    units = army(*(horse("Riders", 400 + number) for number in range(200)))
    force = {"points": 100_000, "army": units}
    # The list has 99,900 points.
    assert "= 24975 points" in Game.of("patrol", force, force).play().briefing()
    siege = Game("city", force, force).play({"relief_force": "own"})
    assert "= 50000 points" in siege.briefing()
