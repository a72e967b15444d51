"""The Heider campaign: factions on a map of squares, from supply to the fall of the capitals."""

from battle_assistant.season.course import AnySeason, SeasonRules
from battle_assistant.systems.heider.season import standing
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.systems.heider.season.decisions import HeiderOutcome
from battle_assistant.systems.heider.season.figures import Figures
from battle_assistant.systems.heider.season.opening import opening_findings, opening_world
from battle_assistant.systems.heider.season.reckoning import reckon
from battle_assistant.systems.heider.season.turns import TURNS
from battle_assistant.wording import Phrase

SEASON: AnySeason = SeasonRules(
    id="heider",
    name=Phrase("On a map of squares"),
    purpose=Phrase("The app keeps armies, supply and gold. Battles follow from the moves."),
    chronicle_model=HeiderChronicle,
    outcome_model=HeiderOutcome,
    figures_model=Figures,
    open=opening_world,
    check_opening=opening_findings,
    reckon=reckon,
    fields=standing.fields,
    panels=standing.panels,
    facts=standing.facts,
    is_over=lambda world: world.is_over,
    turns=TURNS,
)
