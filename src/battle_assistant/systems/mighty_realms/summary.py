"""A battle's outcome: as fields for programs, and as lines for people."""

from dataclasses import replace
from typing import TypedDict, cast

from battle_assistant.battle.conclusion import Conclusion, Payout
from battle_assistant.battle.endings import PLAYED_OUT, how_lost
from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Figure, Line
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import pair, who_won
from battle_assistant.battle.tiles import tiled
from battle_assistant.systems.mighty_realms.facts import besieged, scenario_of, territory_of
from battle_assistant.systems.mighty_realms.objectives import (
    UNDECIDED,
    Facts,
    fact_fields,
    verdict,
    won_before,
)
from battle_assistant.systems.mighty_realms.pack.scenario import Objective
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Phrase, Wording


class SiegeFigures(TypedDict, total=False):
    siege_points: dict[Side, int] | None
    machines_lost: dict[Side, int] | None
    breaches: int | None
    relief: str | None


class RealmsFigures(SiegeFigures):
    scenario: str | None
    weather: str | None
    winds: str | None
    scenario_picker: Side | None
    first_turn: Side | None
    rounds: int | None
    winner: str | None
    complete_victory: bool
    territory: str | None
    resource_points: dict[Side, int] | None


class StoredPayout(TypedDict):
    side: Side
    reason: str
    points: int
    capital_lost: bool


class RealmsSummary(RealmsFigures):
    ending: str
    facts: Facts
    claim: str | None
    payouts: list[StoredPayout]


def figures(play: RealmsPlay) -> RealmsFigures:
    """Null stands for what has not been decided."""
    outcome = play.outcome
    siege: SiegeFigures = {}
    if besieged(play):
        siege = {
            "siege_points": pair(play, "siege_points"),
            "machines_lost": pair(play, "machines_lost"),
            "breaches": outcome("breaches"),
            "relief": outcome("relief"),
        }
    return {
        "scenario": outcome("scenario"),
        "weather": outcome("weather"),
        "winds": outcome("winds"),
        "scenario_picker": outcome("scenario_picker"),
        "first_turn": outcome("first_turn"),
        "rounds": outcome("rounds"),
        **siege,
        "winner": outcome("winner"),
        "complete_victory": outcome("complete_victory", False),
        "territory": outcome("territory"),
        "resource_points": pair(play, "resource_points"),
    }


def headline(play: RealmsPlay) -> Wording:
    scenario = scenario_of(play)
    return scenario.name if scenario else territory_of(play).name


def _who_won(play: RealmsPlay, summary: RealmsSummary) -> Wording:
    if summary["complete_victory"]:
        return Phrase("{player} wins a complete victory", player=play.setup.defender.player)
    return who_won(play.setup, summary["winner"])


def _played_out(play: RealmsPlay, objective: Objective, facts: Facts) -> list[Line]:
    """What a battle that was played out came to, without the facts that say nothing."""
    lines = [
        replace(field.line(value), tone="aside")
        for field in fact_fields(play, objective, {})
        if (value := facts.get(field.key))
    ]
    if not play.state.outcomes["winner"].reason and verdict(objective, facts).winner == UNDECIDED:
        lines.append(reading(play.pack, f"undecided-{play.setup.switches.undecided}"))
    return lines


def _how_it_ended(play: RealmsPlay, ending: str, facts: Facts) -> list[Line]:
    scenario = scenario_of(play)
    if scenario and ending == PLAYED_OUT:
        return _played_out(play, scenario.objective, facts)
    lines = [Line(how)] if (how := how_lost(play.setup, ending)) else []
    if scenario and facts and (doubt := won_before(play.setup, scenario.objective, facts, ending)):
        lines.append(Line(doubt, tone="warning"))
    return lines


def _payout_name(play: RealmsPlay, reason: str) -> Wording:
    names: dict[str, Wording] = {
        "plunder": Phrase("plunder tokens"),
        "raid": Phrase("raid on the baggage"),
        "looting": Phrase("looting"),
        "forfeit": Phrase("raids, as the defender had no time to play"),
        "table-ruling": Phrase("table ruling"),
    }
    return names.get(reason) or play.pack.upgrades[reason].name


def _territory_line(play: RealmsPlay, summary: RealmsSummary) -> Line:
    setup = play.setup
    place = setup.territory.name or Phrase("The territory")
    owner: Side = "attacker" if summary["territory"] == "conquered" else "defender"
    player = setup.player(owner)
    fate, text = Phrase("held"), Phrase("{place} stays with {player}.", place=place, player=player)
    if owner == "attacker":
        fate = Phrase("conquered")
        text = Phrase("{place} goes to {player}.", place=place, player=player)
    return tiled(Line(text), Figure(Phrase("Territory"), fate, text, setup.territory.type, owner))


def result(play: RealmsPlay) -> Conclusion:
    summary, setup = cast(RealmsSummary, play.state.summary), play.setup
    lines = _how_it_ended(play, summary["ending"], summary["facts"])
    lines.append(_territory_line(play, summary))
    if summary["claim"]:
        claimed = Phrase(
            "{player} claims {place}, for the GM to confirm.",
            player=setup.defender.player,
            place=summary["claim"],
        )
        lines.append(Line(claimed))
    payouts = [
        Payout(**paid, player=setup.player(paid["side"]), words=_payout_name(play, paid["reason"]))
        for paid in summary["payouts"]
    ]
    is_in_doubt = any(payout.capital_lost for payout in payouts)
    remarks = [reading(play.pack, "capital-lost")] if is_in_doubt else []
    return Conclusion(_who_won(play, summary), lines, payouts=payouts, payout_remarks=remarks)
