"""The screen during the game. The campaign sets no length, so it counts no turns."""

from battle_assistant.battle.board import Board
from battle_assistant.battle.findings import found
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.scoring import points_of, score_trackers, tally, tracked_score
from battle_assistant.battle.stray_shots import stray_shots_action
from battle_assistant.systems.hex_campaign.setup import Day
from battle_assistant.wording import Phrase


def board(day: Day) -> Board:
    scoring = day.pack.scoring
    points = {side: points_of(scoring, tracked_score(day, scoring), side) for side in SIDES}
    return Board(
        Phrase("The battle is on"),
        conditions=found(day, *(f"fielded_points.{side}" for side in SIDES)),
        on_demand=[stray_shots_action(day, day.pack.stray_shots)],
        trackers=[score_trackers(day, scoring, side) for side in SIDES],
        standing=tally(day.setup, points),
    )
