"""From the set-up to the first turn. Weather and winds come early, for the briefing."""

from battle_assistant.battle.questions import Briefing
from battle_assistant.systems.mighty_realms.choosing import choose_scenario
from battle_assistant.systems.mighty_realms.deployment import (
    decide_first_turn,
    decide_length,
    deploy,
)
from battle_assistant.systems.mighty_realms.facts import BRIEFING
from battle_assistant.systems.mighty_realms.setup import Day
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


def prepare(day: Day) -> None:
    scenario = choose_scenario(day)
    decide_length(day, scenario)
    rolls_for_first_turn = scenario.first_turn == "roll-off"
    if not rolls_for_first_turn:
        decide_first_turn(day, scenario)
    roll_terrain(day, scenario)
    roll_conditions(day, scenario)
    if scenario.siege:
        choose_free_machines(day, scenario.siege)
        buy_equipment(day, scenario.siege)
        choose_relief(day, scenario.siege)
    about = [scenario.name, day.setup.attacker.player]
    day.ask(Briefing(BRIEFING, Phrase("Briefing"), Phrase("Set up the table"), about=about))
    deploy(day, scenario)
    place_vortex(day)
    if scenario.siege:
        station_machines(day)
        bombard(day)
    if rolls_for_first_turn:
        decide_first_turn(day, scenario)
