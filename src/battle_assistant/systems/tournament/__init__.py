"""The Italian tournament rules for Warhammer: five turns, vetoes and break points."""

from battle_assistant.battle.endings import NOT_PLAYED, UNPLAYED
from battle_assistant.battle.scoring import score_blanks
from battle_assistant.battle.stray_shots import STRAY_SHOTS_ACTION
from battle_assistant.battle.system import System
from battle_assistant.systems.tournament import briefing, limits, setup_form, summary
from battle_assistant.systems.tournament.board import board
from battle_assistant.systems.tournament.ending import end
from battle_assistant.systems.tournament.pack import TournamentPack
from battle_assistant.systems.tournament.preparation import first_turn_odds, prepare
from battle_assistant.systems.tournament.setup import TournamentSetup
from battle_assistant.wording import Phrase

SYSTEM = System(
    id="tournament",
    pack_model=TournamentPack,
    setup_model=TournamentSetup,
    is_fought_for_a_place=False,
    setup_pages=setup_form.setup_pages,
    warnings=limits.warnings,
    prepare=prepare,
    end=end,
    actions=STRAY_SHOTS_ACTION,
    unplayed_endings={NOT_PLAYED: UNPLAYED[NOT_PLAYED]},
    figures=summary.figures,
    headline=summary.headline,
    briefing=briefing.briefing,
    result=summary.result,
    blanks=score_blanks,
    board=board,
    paper=briefing.paper,
    articles=briefing.articles,
    applying=briefing.applying,
    odds=first_turn_odds,
    names={
        "lists": Phrase("Army limits"),
        "most_points": Phrase("Most points"),
        "factions": Phrase("Factions"),
        "ranks": Phrase("Magic items"),
        "terrain": Phrase("Terrain"),
        "vetoes": Phrase("Vetoed cards"),
        "game": Phrase("Length, break point and winning margin"),
        "scoring": Phrase("Victory points"),
        "stray_shots": Phrase("Shooting into combat"),
        "rank": Phrase("Rank"),
        "items": Phrase("Magic items"),
        "item_points": Phrase("Their total cost"),
        "characters": Phrase("Characters"),
    },
    in_play=briefing.in_play,
)
