"""The screen during the game. The campaign sets no length, so it counts no turns."""

from battle_assistant.battle.board import Board
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.scoring import points_of, score_trackers, tally, tracked_score
from battle_assistant.battle.stray_shots import stray_shots_action
from battle_assistant.systems.hex_campaign.briefing import corrections
from battle_assistant.systems.hex_campaign.preparation import fielded_lines
from battle_assistant.systems.hex_campaign.setup import HexPlay
from battle_assistant.wording import Phrase


def board(play: HexPlay) -> Board:
    scoring = play.pack.scoring
    points = {side: points_of(scoring, tracked_score(play, scoring), side) for side in SIDES}
    return Board(
        Phrase("The battle is on"),
        conditions=[line for side in SIDES for line in fielded_lines(play, side)],
        on_demand=[stray_shots_action(play, play.pack.stray_shots)],
        trackers=[score_trackers(play, scoring, side) for side in SIDES],
        standing=tally(play.setup, points) if any(points.values()) else None,
        rules=[corrections(play)],
    )
