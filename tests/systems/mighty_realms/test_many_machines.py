import cProfile
import pstats

from tests.systems.mighty_realms.driver import Game


def calls_for_one_hit(cannons):
    """Function calls, as a count does not depend on the machine's load."""
    battery = {"war_machines": {"cannon": cannons}}
    game = Game("city", battery, battery)
    game.play({"defender_fire": [6, 1] * cannons}, until=f"defender_target.{cannons - 1}")
    with cProfile.Profile() as profile:
        game.answer(game.question.fallback())
    return pstats.Stats(profile).total_calls


def test_the_work_for_a_hit_grows_no_faster_than_the_machines():
    assert calls_for_one_hit(30) < 2 * calls_for_one_hit(15)
