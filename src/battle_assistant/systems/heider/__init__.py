"""The Heider campaign: Kings of War Ambush on a map of squares."""

from battle_assistant.battle.system import System
from battle_assistant.systems.heider import briefing, reference, reporting, setup_form, summary
from battle_assistant.systems.heider.aftermath import end
from battle_assistant.systems.heider.pack import HeiderPack
from battle_assistant.systems.heider.preparation import hunger_odds, prepare
from battle_assistant.systems.heider.setup import HeiderSetup

SYSTEM = System(
    id="heider",
    pack_model=HeiderPack,
    setup_model=HeiderSetup,
    setup_pages=setup_form.setup_pages,
    warnings=setup_form.warnings,
    prepare=prepare,
    end=end,
    figures=summary.figures,
    headline=summary.headline,
    briefing=briefing.briefing,
    blanks=briefing.blanks,
    result=summary.result,
    articles=reference.articles,
    applying=reference.applying,
    odds=hunger_odds,
    names=reporting.NAMES,
    in_play=reporting.in_play,
)
