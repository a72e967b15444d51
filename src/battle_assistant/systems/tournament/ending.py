"""A broken army loses at once. Otherwise victory points decide."""

from functools import partial

from battle_assistant.battle.events import ENDING
from battle_assistant.battle.findings import winner_choice
from battle_assistant.battle.model import SIDES, opponent
from battle_assistant.battle.questions import Choice, Form, Number, Option
from battle_assistant.battle.scoring import decide_points, score_form, tracked_score
from battle_assistant.battle.turns import already_under_way, rounds_left
from battle_assistant.systems.tournament.board import MOST_SUMMONED
from battle_assistant.systems.tournament.setup import Day
from battle_assistant.systems.tournament.standing import (
    Casualties,
    broken,
    has_broken,
    models_left,
    outlook,
    scored,
    tracked_casualties,
    winner_on_points,
)
from battle_assistant.systems.tournament.summary import figures
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

PLAYED_OUT = "played-out"
NOT_PLAYED = "not-played"
UNPLAYED = {NOT_PLAYED: ["nicht gespielt"]}


def _casualties(day: Day) -> Casualties:
    """The counters of the round screen, or what a battle file gives in their place."""
    tracked = tracked_casualties(day)

    def check(casualties: Casualties) -> None:
        for side in SIDES:
            if models_left(day, casualties, side) < 0:
                player = day.setup.player(side)
                reason = Phrase("{player} never had that many models.", player=player)
                raise Refusal(reason, (f"{side}_lost",))

    counts = (
        ("lost", Phrase("Models lost"), Number.high + MOST_SUMMONED),
        ("summoned", Phrase("Models summoned"), MOST_SUMMONED),
    )
    fields = [
        Number(
            f"{side}_{what}",
            Joined([day.setup.player(side), label], ": "),
            high=most,
            default=tracked[f"{side}_{what}"],
        )
        for side in SIDES
        for what, label, most in counts
    ]
    return day.offer(Form("casualties", Phrase("Casualties"), fields, check), until=None) or tracked


def _endings(day: Day, casualties: Casualties) -> Choice:
    routed = broken(day, casualties)
    unclear = day.pack.rulings["both-broken"] if len(routed) == len(SIDES) else None
    played = Phrase("All {turns} rounds are over.", turns=day.pack.game.turns)
    options = [Option(PLAYED_OUT, Phrase("Played to the end"), played, unclear, ["ausgespielt"])]
    for side in SIDES:
        other = opponent(side)
        contradicted = has_broken(day, other) if routed == [other] else None
        options.append(Option(f"{side}-broken", has_broken(day, side), locked=contradicted))
    options += [
        Option(f"{side}-conceded", Phrase("{player} conceded", player=day.setup.player(side)))
        for side in SIDES
    ]
    options.append(Option(NOT_PLAYED, Phrase("Not played"), aliases=UNPLAYED[NOT_PLAYED]))
    usual = f"{routed[0]}-broken" if routed else PLAYED_OUT

    def doubt(ending: str) -> Wording | None:
        if ending == PLAYED_OUT and not routed:
            return rounds_left(day, day.pack.game.turns)
        return already_under_way(day) if ending == NOT_PLAYED else None

    return Choice(ENDING, Phrase("How did the battle end?"), options, usual, doubt=doubt)


def _decide_winner(day: Day, ending: str) -> None:
    form = score_form(day, day.pack.scoring, partial(outlook, day))
    if ending == PLAYED_OUT:
        score = day.ask(form)
    else:
        score = day.offer(form, until=None) or tracked_score(day, day.pack.scoring)
    points = {side: decide_points(day, side, scored(day, score, side)) for side in SIDES}
    if ending == PLAYED_OUT:
        winner = winner_on_points(day, points)
    else:
        winner = "defender" if ending.startswith("attacker") else "attacker"
    day.decide(winner_choice(day.setup), winner)


def end(day: Day) -> None:
    casualties = _casualties(day)
    ending = day.ask(_endings(day, casualties))
    if ending == PLAYED_OUT and (routed := broken(day, casualties)):
        ending = f"{routed[0]}-broken"
    if ending != NOT_PLAYED:
        _decide_winner(day, ending)
    left = {side: models_left(day, casualties, side) for side in SIDES}
    day.conclude(figures(day) | {"ending": ending, "models_left": left})
