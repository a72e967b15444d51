"""A broken army loses at once. Otherwise victory points decide."""

from functools import partial

from battle_assistant.battle.endings import (
    NOT_PLAYED,
    PLAYED_OUT,
    how_lost,
    lost,
    not_played,
    played_out,
)
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.model import SIDES, opponent
from battle_assistant.battle.questions import Choice, Form, Number
from battle_assistant.battle.scoring import decide_points, score_form, tracked_score
from battle_assistant.battle.sides import winner_choice
from battle_assistant.battle.turns import already_under_way, rounds_left
from battle_assistant.systems.tournament.board import MOST_SUMMONED
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.systems.tournament.standing import (
    Casualties,
    broken,
    models_left,
    outlook,
    scored,
    tracked_casualties,
    winner_on_points,
)
from battle_assistant.systems.tournament.summary import TournamentSummary, figures
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


def _casualties(play: TournamentPlay) -> Casualties:
    """The counters of the round screen, or what a battle file gives in their place."""
    tracked = tracked_casualties(play)

    def check(casualties: Casualties) -> None:
        for side in SIDES:
            if models_left(play, casualties, side) < 0:
                player = play.setup.player(side)
                reason = Phrase("{player} never had that many models.", player=player)
                raise Refusal(reason, (f"{side}_lost",))

    counts = (
        ("lost", Phrase("Models lost"), Number.high + MOST_SUMMONED),
        ("summoned", Phrase("Models summoned"), MOST_SUMMONED),
    )
    fields = [
        Number(
            f"{side}_{what}",
            Joined([play.setup.player(side), label], ": "),
            high=most,
            default=tracked[f"{side}_{what}"],
        )
        for side in SIDES
        for what, label, most in counts
    ]
    return (
        play.offer(Form("casualties", Phrase("Casualties"), fields, check), until=None) or tracked
    )


def _endings(play: TournamentPlay, casualties: Casualties) -> Choice:
    routed = broken(play, casualties)
    unclear = play.pack.readings["both-broken"] if len(routed) == len(SIDES) else None
    played = Phrase("All {turns} rounds are over.", turns=play.pack.game.turns)
    if routed:
        # Battle files and released logs give this ending for a broken army too.
        played = Phrase("The broken army has lost, whatever the round.")
    options = [played_out(played, unclear)]
    for side in SIDES:
        other = opponent(side)
        contradicted = how_lost(play.setup, f"{other}-broken") if routed == [other] else None
        options.append(lost(play.setup, f"{side}-broken", locked=contradicted))
    options += [*(lost(play.setup, f"{side}-conceded") for side in SIDES), not_played()]
    usual = f"{routed[0]}-broken" if routed else PLAYED_OUT

    def doubt(ending: str) -> Wording | None:
        if ending == PLAYED_OUT and not routed:
            return rounds_left(play, play.pack.game.turns)
        return already_under_way(play) if ending == NOT_PLAYED else None

    return Choice(ENDING, Phrase("How did the battle end?"), options, usual, doubt=doubt)


def _decide_winner(play: TournamentPlay, ending: str) -> None:
    form = score_form(play, play.pack.scoring, partial(outlook, play))
    if ending == PLAYED_OUT:
        score = play.ask(form)
    else:
        score = play.offer(form, until=None) or tracked_score(play, play.pack.scoring)
    points = {side: decide_points(play, side, scored(play, score, side)) for side in SIDES}
    if ending == PLAYED_OUT:
        winner = winner_on_points(play, points)
    else:
        winner = "defender" if ending.startswith("attacker") else "attacker"
    play.decide(winner_choice(play.setup), winner)


def end(play: TournamentPlay) -> None:
    casualties = _casualties(play)
    ending = play.ask(_endings(play, casualties))
    if ending == PLAYED_OUT and (routed := broken(play, casualties)):
        ending = f"{routed[0]}-broken"
    if ending != NOT_PLAYED:
        _decide_winner(play, ending)
    left = {side: models_left(play, casualties, side) for side in SIDES}
    summary: TournamentSummary = {**figures(play), "ending": ending, "models_left": left}
    play.conclude(summary)
