"""What happened, and what follows: winner, complete victory, territory and resource points."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from battle_assistant.battle.endings import PLAYED_OUT, UNPLAYED, lost, not_played, played_out
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.questions import Choice, Flag, Form, Number, Option, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import winner_choice
from battle_assistant.battle.turns import already_under_way, rounds_left
from battle_assistant.dice import read_notation
from battle_assistant.systems.mighty_realms.facts import scenario_of
from battle_assistant.systems.mighty_realms.objectives import (
    UNDECIDED,
    Earning,
    Facts,
    as_facts,
    check_facts,
    fact_fields,
    facts_pay,
    objective_payouts,
    verdict,
    won_before,
)
from battle_assistant.systems.mighty_realms.pack.effects import Reward
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.rounds import doubts
from battle_assistant.systems.mighty_realms.rounds.trackers import standing, tracked_facts
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.summary import RealmsSummary, StoredPayout, figures
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades
from battle_assistant.wording import Phrase, Wording


def _endings(play: RealmsPlay, scenario: Scenario | None) -> Choice:
    too_early = None if scenario else Phrase("There is no scenario yet.")
    wiped_out = Phrase("No units are left. Reserves count as present.")
    if scenario and scenario.siege:
        wiped_out = Phrase("The army is destroyed or has left the table.")
    routed = wiped_out
    if scenario and scenario.rout_is_complete:
        routed = Phrase("No units are left, or only fleeing ones. Reserves count as present.")
    forfeit = Phrase(
        "Not played. {player} gets {points} resource points.",
        player=play.setup.attacker.player,
        points=play.pack.forfeit_payout,
    )
    options = [
        played_out(Phrase("The last round is over, or an objective has decided it."), too_early),
        lost(play.setup, "attacker-conceded"),
        lost(play.setup, "defender-conceded"),
        lost(play.setup, "attacker-destroyed", routed, too_early),
        lost(play.setup, "defender-destroyed", wiped_out, too_early),
        lost(play.setup, "defender-absent", forfeit),
        not_played(Phrase("Nothing changes.")),
    ]
    if scenario:
        tracked = partial(
            won_before, play.setup, scenario.objective, tracked_facts(play, scenario.objective)
        )
        options = [replace(one, locked=one.locked or tracked(one.id)) for one in options]
    label = Phrase("How did the battle end?")
    return Choice(ENDING, label, options, doubt=partial(_doubt_ending, play, scenario))


def _doubt_ending(play: RealmsPlay, scenario: Scenario | None, ending: str) -> Wording | None:
    if ending in UNPLAYED:
        return already_under_way(play)
    if ending != PLAYED_OUT or not scenario:
        return None
    is_decided = verdict(scenario.objective, tracked_facts(play, scenario.objective)).at_once
    return None if is_decided else rounds_left(play, play.outcome("rounds"))


def _doubt_facts(play: RealmsPlay, scenario: Scenario, ending: str, facts: Facts) -> Wording | None:
    """What the trackers say has been questioned already, and so has an early end without them."""
    objective, tracked = scenario.objective, tracked_facts(play, scenario.objective)
    is_news = bool(facts.get("relief_entered")) and not tracked.get("relief_entered")
    if doubt := doubts.relief_entered(play, is_news):
        return doubt
    is_reopened = verdict(objective, tracked).at_once and not verdict(objective, facts).at_once
    return (
        rounds_left(play, play.outcome("rounds")) if ending == PLAYED_OUT and is_reopened else None
    )


def _ask_facts(play: RealmsPlay, scenario: Scenario, ending: str) -> Facts:
    def outlook(values: Mapping[str, object]) -> list[Panel]:
        facts = as_facts(values)
        if ending == PLAYED_OUT:
            return notes(None, [Line(standing(play, scenario, facts), tone="strong")])
        doubt = won_before(play.setup, objective, facts, ending)
        return notes(None, [Line(doubt, tone="warning")] if doubt else [])

    objective = scenario.objective
    form = Form(
        "facts",
        Phrase("How did things stand at the end?"),
        fact_fields(play, objective, tracked_facts(play, objective)),
        lambda values: check_facts(objective, as_facts(values)),
        outlook,
        doubt=lambda values: _doubt_facts(play, scenario, ending, as_facts(values)),
    )
    if ending == PLAYED_OUT or facts_pay(objective):
        return as_facts(play.ask(form))
    return as_facts(play.offer(form, until=None) or form.fallback())


def _decide_winner(play: RealmsPlay, scenario: Scenario | None, ending: str, facts: Facts) -> str:
    why = None
    if scenario and ending == PLAYED_OUT:
        winner = verdict(scenario.objective, facts).winner
    else:
        winner = "defender" if ending.startswith("attacker") else "attacker"
    by_reading = winner == UNDECIDED
    if by_reading:
        switch = play.setup.switches.undecided
        winner = "draw" if switch == "draw" else "defender"
        why = reading(play.pack, f"undecided-{switch}").text
    winner = play.decide(winner_choice(play.setup), winner, why)

    complete = False
    if scenario and winner == "defender" and not by_reading:
        routed = scenario.rout_is_complete and ending == "attacker-destroyed"
        complete = routed or verdict(scenario.objective, facts).complete
    if winner == "defender":
        label, player = Phrase("Complete victory"), play.setup.defender.player
        denial = Phrase("No complete victory")
        play.decide(Flag("complete_victory", label, denial=denial, about=player), complete)
    return winner


def _rewards(play: RealmsPlay) -> list[Earning]:
    payouts = []
    for key, upgrade in acting_upgrades(play, play.setup.defender).items():
        for reward in upgrade.having(Reward):
            roll = Roll(
                key,
                upgrade.name,
                read_notation(reward.dice),
                help=upgrade.words(play.pack),
                about=play.setup.defender.player,
            )
            points = sum(play.ask(roll)) * reward.times
            ruled = play.decide(Number(key, upgrade.name, step=10), points, roll=roll)
            payouts.append(Earning("defender", key, ruled))
    return payouts


def _settle(play: RealmsPlay, payouts: list[Earning]) -> list[Earning]:
    """The payouts, with what a table ruling on a side's total adds or takes."""
    settled = list(payouts)
    for side in SIDES:
        earned = sum(payout.points for payout in payouts if payout.side == side)
        label = Phrase("{player}'s resource points", player=play.setup.player(side))
        paid = play.decide(Number(f"resource_points.{side}", label, step=10), earned)
        if paid != earned:
            settled.append(Earning(side, "table-ruling", paid - earned))
    return settled


def _ask_claim(play: RealmsPlay) -> str | None:
    player = play.setup.defender.player
    rule = Phrase(
        "Name one of the attacker's territories next to this one, but no city, capital or "
        "fortress. The GM confirms the claim."
    )
    label = Phrase("Complete victory! Which territory does {player} claim?", player=player)
    question = Words("claim", label, help=rule, by=player, blank=Phrase("No claim"), is_claim=True)
    return play.ask(question) or None


def end(play: RealmsPlay) -> None:
    scenario = scenario_of(play)
    ending = play.ask(_endings(play, scenario))
    facts: Facts = {}
    payouts: list[Earning] = []
    winner = None
    if ending == "defender-absent":
        payouts.append(Earning("attacker", "forfeit", play.pack.forfeit_payout))
    if ending not in UNPLAYED:
        facts = _ask_facts(play, scenario, ending) if scenario else {}
        winner = _decide_winner(play, scenario, ending, facts)
        payouts += objective_payouts(scenario.objective, facts, winner) if scenario else []
        payouts += _rewards(play) if winner == "defender" else []
    fates = [Option("conquered", Phrase("conquered")), Option("held", Phrase("held"))]
    play.decide(
        Choice("territory", Phrase("Territory"), fates, about=play.setup.defender.player),
        "conquered" if winner == "attacker" else "held",
    )
    payouts = _settle(play, payouts)
    claim = _ask_claim(play) if play.outcome("complete_victory") else None
    itemised = [
        StoredPayout(
            side=payout.side,
            reason=payout.reason,
            points=payout.points,
            capital_lost=play.setup.main(payout.side).capital_lost,
        )
        for payout in payouts
    ]
    summary: RealmsSummary = {
        **figures(play),
        "ending": ending,
        "facts": facts,
        "claim": claim,
        "payouts": itemised,
    }
    play.conclude(summary)
