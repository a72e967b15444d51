"""The round screen's content for one player turn."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from battle_assistant.battle.board import Board, Trackers, once_flag
from battle_assistant.battle.endings import how_lost
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.model import SIDES, Side, Text, opponent
from battle_assistant.battle.panels import Figure, Line, Notes, Panel, notes
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rule_texts import topic
from battle_assistant.battle.scoring import score_trackers, tracked_score
from battle_assistant.battle.stray_shots import stray_shots_action
from battle_assistant.battle.tiles import whose
from battle_assistant.battle.turns import current_turn
from battle_assistant.systems.tournament.preparation import FIRST_TURN
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.systems.tournament.standing import (
    Casualties,
    broken,
    losses_to_break,
    models_left,
    outlook,
    tracked_casualties,
)
from battle_assistant.wording import Joined, Phrase, Plural, Wording

MOST_SUMMONED = 1000


def _strength(play: TournamentPlay, casualties: Casualties, side: Side) -> Line:
    to_go = losses_to_break(play, casualties, side)
    left, limit = models_left(play, casualties, side), play.outcome(f"break_point.{side}")
    player = play.setup.player(side)
    breaks: Wording = Plural(
        "breaks at {limit}, after {count} more loss",
        "breaks at {limit}, after {count} more losses",
        to_go,
        limit=limit,
    )
    if not to_go:
        breaks = Phrase("broken")
    text = Joined([Plural("{count} model", "{count} models", left), breaks], "; ")
    icon = "models" if to_go else "broken"
    figure = Figure(whose(Phrase("Models left"), player), left, breaks, icon, side)
    return Line(text, player, "strong" if to_go else "warning", figures=[figure])


def _army_trackers(play: TournamentPlay, casualties: Casualties) -> list[Trackers]:
    losses, lucky, summoning = [], [], []
    for side in SIDES:
        army = play.setup.army(side)
        lost, summoned = casualties[f"{side}_lost"], casualties[f"{side}_summoned"]
        label = Phrase("{player}'s models lost", player=army.player)
        losses.append(Number(f"{side}_lost", label, high=army.models + summoned, side=side))
        lucky.append(once_flag(f"{side}_lucky_seven", army.player, "Lucky Seven", side))
        least = max(lost - army.models, 0)
        summoning.append(Number(f"{side}_summoned", army.player, least, MOST_SUMMONED, side=side))
    return [
        Trackers(Phrase("Models lost"), losses),
        Trackers(Phrase("Once a battle"), lucky, kept="at-hand"),
        Trackers(Phrase("Models summoned"), summoning, kept="away"),
    ]


def _standing(play: TournamentPlay, casualties: Casualties, number: int) -> Wording | None:
    routed = broken(play, casualties)
    if len(routed) == len(SIDES):
        return play.pack.readings["both-broken"]
    if routed:
        wins = Phrase("{player} wins", player=play.setup.player(opponent(routed[0])))
        return Joined([how_lost(play.setup, f"{routed[0]}-broken"), wins], " – ")
    score = tracked_score(play, play.pack.scoring)
    return outlook(play, score) if number > 1 or any(score.values()) else None


def _all_rules(play: TournamentPlay) -> list[Panel]:
    """By chapter, without those on the army lists and on setting up."""
    topics = play.pack.topics
    done_with = (topics["list-rules"].chapter, topics["terrain"].chapter)
    chapters: defaultdict[Text, list[Line]] = defaultdict(list)
    for key in ("victory", *(key for key in topics if key != "victory")):
        if topics[key].chapter not in done_with:
            chapters[topics[key].chapter].append(topic(play.pack, key))
    return [Notes(chapter, lines) for chapter, lines in chapters.items()]


def board(play: TournamentPlay) -> Board:
    turns, scoring, casualties = play.pack.game.turns, play.pack.scoring, tracked_casualties(play)
    turn = current_turn(play, play.outcome(FIRST_TURN), turns)
    last = [Line(Phrase("The last round. Count the victory points after it."), tone="next")]
    special = [topic(play.pack, key) for key in ("lucky-seven", "total-power", "counting-models")]
    goal = Phrase(
        "Break the enemy's army, or lead by {margin} victory points after round {round}.",
        margin=play.pack.game.winning_margin,
        round=turns,
    )
    return Board(
        turn.title,
        conditions=[_strength(play, casualties, one) for one in SIDES],
        reminders=last if turn.round == turns else [],
        on_demand=[stray_shots_action(play, play.pack.stray_shots)],
        trackers=[
            *_army_trackers(play, casualties),
            *(replace(score_trackers(play, scoring, one), kept="away") for one in SIDES),
        ],
        standing=_standing(play, casualties, turn.round),
        decided=bool(broken(play, casualties)),
        turn=turn.tracker,
        next_turn=turn.following,
        clock=turn.clock,
        rules=notes(Phrase("Special rules"), special, folds="lines", icon="rules"),
        all_rules=partial(_all_rules, play),
        closing=[ENDING] if len(broken(play, casualties)) == 1 else [],
        goal=goal,
    )
