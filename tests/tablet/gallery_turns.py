"""Every turn of every scenario and siege, in battles that have much to show."""

from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.open_battle import OpenBattle
from tests.battles import go_on
from tests.systems.mighty_realms.driver import SCENARIO_DICE

RULES = shipped_rules("mighty-realms")
# The most rolls, the most figures, and the longest texts.
SKIES = {
    "fog-flux": {"weather": [1, 1], "winds": [1]},
    "frost-light": {"weather": [5, 6], "winds": [2]},
    "night-vortex": {"weather": [6, 6], "night": [5], "winds": [6]},
}
SIEGE = {
    "attacker_purchases": {"siege-tower": 1, "battering-ram": 1, "ram": 1},
    "defender_purchases": {"reinforced-gate": 1, "boiling-oil": 2, "wizard-tower": 1},
    "relief_force": "own",
}


def crowded(shelf, territory, **answers):
    """Four armies with abilities, a wizard tower and artefacts, up to the first turn."""
    upgrades = ["workshop", "temple", "stables", "mages-guild"]
    setup = {
        "territory": {"type": territory, "name": "Finsterforst"},
        "attacker": {"player": "Henriette", "faction": "skaven", "points": 2000},
        "defender": {"player": "Jan", "faction": "dwarfs", "points": 1500, "wizard_tower": True},
    }
    for side, ally, faction, artefact in (
        ("attacker", "Ole", "beastmen", "talisman-of-ulric"),
        ("defender", "Mia", "empire", "golden-eye-of-tzeentch"),
    ):
        setup[side] |= {"upgrades": upgrades, "artefact": artefact, "war_machines": {"cannon": 1}}
        setup[side]["ally"] = {"player": ally, "faction": faction, "points": 500}
    return go_on(OpenBattle.start(shelf, RULES, setup, "turns"), **answers)


async def _every_turn(tour, name, session):
    player = tour.player
    await player.resume(session)
    for turn in range(2 * player.battle.board.clock.rounds):
        await tour.look(f"{name}-{turn}", *["#next"] * bool(turn))
        if player.find("#face-4"):
            await tour.look(f"{name}-{turn}-a-die", "#face-4")
        if player.battle.board.due:
            await player.do(player.session.roll_everything)
            await player.do(lambda: go_on(player.session))
            await player.do(player.session.roll_everything)
            await tour.look(f"{name}-{turn}-rolled")


async def turns(tour):
    shelf = tour.player.app.shelf
    for sky, dice in SKIES.items():
        for scenario, faces in SCENARIO_DICE.items():
            session = crowded(shelf, "forest", scenario=faces, **dice)
            await _every_turn(tour, f"{scenario}-{sky}", session)
        for territory in ("village", "city", "capital", "fortress"):
            session = crowded(shelf, territory, **dice, **SIEGE)
            await _every_turn(tour, f"{territory}-{sky}", session)
