"""The hex campaign: Warhammer detachments that meet on a map of hexes."""

from battle_assistant.battle.campaign_articles import written_articles
from battle_assistant.battle.scoring import score_blanks
from battle_assistant.battle.stray_shots import STRAY_SHOTS_ACTION
from battle_assistant.battle.system import System
from battle_assistant.systems.hex_campaign import briefing, setup_form, summary
from battle_assistant.systems.hex_campaign.ending import end, survival_odds
from battle_assistant.systems.hex_campaign.pack import HexPack
from battle_assistant.systems.hex_campaign.preparation import prepare
from battle_assistant.systems.hex_campaign.setup import HexSetup
from battle_assistant.wording import Phrase

SYSTEM = System(
    id="hex-campaign",
    pack_model=HexPack,
    setup_model=HexSetup,
    setup_pages=setup_form.setup_pages,
    warnings=setup_form.warnings,
    prepare=prepare,
    end=end,
    actions=STRAY_SHOTS_ACTION,
    figures=summary.figures,
    headline=summary.headline,
    briefing=briefing.briefing,
    result=summary.result,
    blanks=score_blanks,
    board=briefing.board,
    articles=briefing.articles,
    season_articles=lambda _pack, _costs, texts: [*written_articles(texts, {})],
    applying=briefing.applying,
    odds=survival_odds,
    names={
        "scenarios": Phrase("Scenarios"),
        "approaches": Phrase("Approach and fielded points"),
        "sites": Phrase("Site"),
        "fortified_approach": Phrase("The attack on a fortified site"),
        "siege": Phrase("Siege rules"),
        "defeats": Phrase("Defeats that destroy a detachment"),
        "scoring": Phrase("Victory points"),
        "stray_shots": Phrase("Shooting into combat"),
        "siege_rules": Phrase("Siege rules"),
        "approach": Phrase("The attack comes from"),
        "retreat_blocked": Phrase("The way back is blocked"),
    },
)
