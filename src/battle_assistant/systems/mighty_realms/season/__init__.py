"""The season of Mighty Realms: realms on a map, their orders, and what they win and build."""

from battle_assistant.season.course import AnySeason, SeasonRules
from battle_assistant.systems.mighty_realms.season import standing
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.opening import opening_findings, opening_world
from battle_assistant.systems.mighty_realms.season.prices import Prices
from battle_assistant.systems.mighty_realms.season.reckoning import reckon
from battle_assistant.systems.mighty_realms.season.turns import TURNS
from battle_assistant.wording import Phrase

SEASON: AnySeason = SeasonRules(
    id="mighty-realms",
    name=Phrase("With a season of realms"),
    purpose=Phrase("The app keeps territories and resources. Battles follow from the orders."),
    chronicle_model=RealmsChronicle,
    outcome_model=RealmsOutcome,
    figures_model=Prices,
    open=opening_world,
    check_opening=opening_findings,
    reckon=reckon,
    fields=standing.fields,
    panels=standing.panels,
    facts=standing.facts,
    turns=TURNS,
)
