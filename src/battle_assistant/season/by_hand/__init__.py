"""Pairings by hand, the simplest campaign: the GM says who fights whom, in any rule system."""

from battle_assistant.season.by_hand import standings
from battle_assistant.season.by_hand.chronicle import PairedChronicle, PairedOutcome
from battle_assistant.season.by_hand.reckoning import opening_findings, reckon
from battle_assistant.season.course import AnySeason, SeasonRules
from battle_assistant.wording import Phrase

BY_HAND: AnySeason = SeasonRules(
    id="by-hand",
    name=Phrase("Pairings by hand"),
    purpose=Phrase("You keep the map elsewhere, and say who fights whom."),
    chronicle_model=PairedChronicle,
    outcome_model=PairedOutcome,
    keeps_the_map=False,
    has_map=False,
    open=standings.opening_world,
    check_opening=opening_findings,
    reckon=reckon,
    fields=standings.fields,
    panels=standings.panels,
    facts=standings.facts,
)
