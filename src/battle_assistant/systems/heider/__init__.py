"""The Heider campaign: Kings of War Ambush on a map of squares."""

from battle_assistant.battle.system import System
from battle_assistant.systems.heider import briefing, setup_form, summary
from battle_assistant.systems.heider.aftermath import end
from battle_assistant.systems.heider.pack import HeiderPack
from battle_assistant.systems.heider.preparation import hunger_odds, prepare
from battle_assistant.systems.heider.setup import HeiderSetup
from battle_assistant.wording import Phrase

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
    articles=briefing.articles,
    season_articles=briefing.campaign_articles,
    applying=briefing.applying,
    odds=hunger_odds,
    names={
        "army": Phrase("Army limits"),
        "most_points": Phrase("Most points"),
        "least_points": Phrase("Fewest points"),
        "scenarios": Phrase("Scenarios"),
        "grounds": Phrase("Ground"),
        "features": Phrase("Scenario by square"),
        "structures": Phrase("Structures"),
        "sites": Phrase("Kinds of square"),
        "factions": Phrase("Factions"),
        "peoples": Phrase("Peoples"),
        "fates": Phrase("What becomes of an army"),
        "units": Phrase("Units that go hungry"),
        "unit_count": Phrase("Number of units"),
        "people": Phrase("People"),
        "owner": Phrase("It belongs to"),
        "other_square": Phrase("The other square"),
        "ground": Phrase("Ground"),
        "structure": Phrase("Structure"),
        "site": Phrase("Kind of square"),
    },
    in_play=briefing.in_play,
)
