"""From the set-up to the first turn. Weather and winds come early, for the briefing."""

from battle_assistant.battle.questions import Briefing
from battle_assistant.systems.mighty_realms.deployment import (
    decide_first_turn,
    decide_length,
    deploy,
)
from battle_assistant.systems.mighty_realms.facts import BRIEFING
from battle_assistant.systems.mighty_realms.scenario_choice import choose_scenario
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.artillery import bombard
from battle_assistant.systems.mighty_realms.siege.machines import (
    choose_free_machines,
    station_machines,
)
from battle_assistant.systems.mighty_realms.siege.relief import choose_relief
from battle_assistant.systems.mighty_realms.siege.shop import buy_equipment
from battle_assistant.systems.mighty_realms.terrain import roll_terrain
from battle_assistant.systems.mighty_realms.weather import place_vortex, roll_conditions
from battle_assistant.wording import Phrase


def prepare(play: RealmsPlay) -> None:
    scenario = choose_scenario(play)
    decide_length(play, scenario)
    rolls_for_first_turn = scenario.first_turn == "roll-off"
    if not rolls_for_first_turn:
        decide_first_turn(play, scenario)
    roll_terrain(play, scenario)
    roll_conditions(play, scenario)
    if scenario.siege:
        choose_free_machines(play, scenario.siege)
        buy_equipment(play, scenario.siege)
        choose_relief(play, scenario.siege)
    about = [scenario.name, play.setup.attacker.player]
    play.ask(Briefing(BRIEFING, Phrase("Briefing"), Phrase("Set up the table"), about=about))
    deploy(play, scenario)
    place_vortex(play)
    if scenario.siege:
        station_machines(play)
        bombard(play)
    if rolls_for_first_turn:
        decide_first_turn(play, scenario)
