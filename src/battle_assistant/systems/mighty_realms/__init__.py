"""Mighty Realms: field battles and sieges of a map campaign for The Old World."""

from battle_assistant.battle.endings import UNPLAYED
from battle_assistant.battle.system import System
from battle_assistant.systems.mighty_realms import (
    reference,
    reporting,
    setup_form,
    setup_warnings,
    summary,
)
from battle_assistant.systems.mighty_realms.briefing import briefing
from battle_assistant.systems.mighty_realms.ending import end
from battle_assistant.systems.mighty_realms.map_reference import map_articles
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.paper import blanks, paper
from battle_assistant.systems.mighty_realms.preparation import prepare
from battle_assistant.systems.mighty_realms.rounds.actions import ACTIONS
from battle_assistant.systems.mighty_realms.rounds.board import board
from battle_assistant.systems.mighty_realms.setup import RealmsSetup
from battle_assistant.systems.mighty_realms.siege.chances import siege_odds

SYSTEM = System(
    id="mighty-realms",
    pack_model=RealmsPack,
    setup_model=RealmsSetup,
    setup_pages=setup_form.setup_pages,
    warnings=setup_warnings.warnings,
    has_spoils=True,
    prepare=prepare,
    end=end,
    actions=ACTIONS,
    unplayed_endings=UNPLAYED,
    figures=summary.figures,
    headline=summary.headline,
    briefing=briefing,
    result=summary.result,
    board=board,
    paper=paper,
    blanks=blanks,
    articles=reference.articles,
    season_articles=map_articles,
    applying=reference.applying,
    reading_labels=reference.reading_labels,
    odds=siege_odds,
    names=reporting.NAMES,
    in_play=reporting.in_play,
    carried=reporting.carried,
    consequences=reporting.consequences,
    unclaimable=reporting.unclaimable,
)
