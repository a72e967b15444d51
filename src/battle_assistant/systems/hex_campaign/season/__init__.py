"""The campaign on the map of hexes: two players' detachments, their moves and their battles."""

from battle_assistant.season.course import AnySeason, SeasonRules
from battle_assistant.systems.hex_campaign.season import standing
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle, HexOutcome
from battle_assistant.systems.hex_campaign.season.costs import Costs
from battle_assistant.systems.hex_campaign.season.deployment import opening_findings, opening_world
from battle_assistant.systems.hex_campaign.season.reckoning import reckon
from battle_assistant.wording import Phrase

SEASON: AnySeason = SeasonRules(
    id="hex-campaign",
    name=Phrase("On a map of hexes"),
    purpose=Phrase("Two players move their detachments on this device."),
    chronicle_model=HexChronicle,
    outcome_model=HexOutcome,
    figures_model=Costs,
    open=opening_world,
    check_opening=opening_findings,
    reckon=reckon,
    is_over=lambda world: world.winner is not None,
    fields=standing.fields,
    panels=standing.panels,
    facts=standing.facts,
)
