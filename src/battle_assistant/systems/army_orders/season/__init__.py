"""The campaign of army orders: order sheets, the GM's encounters, and a report for each realm.

The rules have no map, movement or economy, so the GM says who meets whom.
"""

from battle_assistant.season.battles import Outcome
from battle_assistant.season.course import AnySeason, SeasonRules
from battle_assistant.systems.army_orders.season import standing
from battle_assistant.systems.army_orders.season.chronicle import OrdersChronicle
from battle_assistant.systems.army_orders.season.figures import Figures
from battle_assistant.systems.army_orders.season.muster import opening_findings, opening_muster
from battle_assistant.systems.army_orders.season.reckoning import World, reckon
from battle_assistant.systems.army_orders.season.turns import TURNS
from battle_assistant.wording import Phrase

SEASON: AnySeason = SeasonRules(
    id="army-orders",
    name=Phrase("With order sheets"),
    purpose=Phrase("Players send their orders, you say who meets whom, and each gets a report."),
    chronicle_model=OrdersChronicle,
    outcome_model=Outcome,
    figures_model=Figures,
    has_map=False,
    open=lambda _rules, chronicle: World(opening_muster(chronicle)),
    check_opening=lambda _rules, chronicle: opening_findings(chronicle),
    reckon=reckon,
    fields=standing.fields,
    panels=standing.panels,
    facts=standing.facts,
    turns=TURNS,
)
