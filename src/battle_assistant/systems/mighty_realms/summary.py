"""A battle's outcome: as fields for programs, and as lines for people."""

from typing import Any

from battle_assistant.battle.conclusion import Conclusion, Payout
from battle_assistant.battle.findings import pair, ruling, who_won
from battle_assistant.battle.panels import Line
from battle_assistant.systems.mighty_realms.facts import PLAYED_OUT, scenario_of, territory_of
from battle_assistant.systems.mighty_realms.objectives import (
    UNDECIDED,
    fact_fields,
    verdict,
    won_before,
)
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.wording import Phrase, Wording


def figures(day: Day) -> dict[str, Any]:
    """Null stands for what has not been decided."""
    outcome, scenario = day.state.outcome, scenario_of(day)

    keys = ("scenario", "weather", "winds", "scenario_picker", "first_turn", "rounds")
    fields = {key: outcome(key) for key in keys}
    if scenario and scenario.siege:
        fields |= {key: pair(day, key) for key in ("siege_points", "machines_lost")}
        fields |= {key: outcome(key) for key in ("breaches", "relief")}
    return fields | {
        "winner": outcome("winner"),
        "complete_victory": outcome("complete_victory", False),
        "territory": outcome("territory"),
        "resource_points": pair(day, "resource_points"),
    }


def headline(day: Day) -> Wording:
    scenario = scenario_of(day)
    return scenario.name if scenario else territory_of(day).name


def _who_won(day: Day, summary: dict[str, Any]) -> Wording:
    if summary["complete_victory"]:
        return Phrase("{player} wins a complete victory", player=day.setup.defender.player)
    return who_won(day.setup, summary["winner"])


def _by_our_ruling(day: Day, summary: dict[str, Any]) -> list[Line]:
    scenario = scenario_of(day)
    if not scenario or summary["ending"] != PLAYED_OUT or day.state.outcomes["winner"].reason:
        return []
    undecided = verdict(scenario.objective, summary["facts"]).winner == UNDECIDED
    return [ruling(day.pack, f"undecided-{day.setup.rulings.undecided}")] if undecided else []


def _by_the_facts(day: Day, summary: dict[str, Any]) -> list[Line]:
    """What a battle that was played out came to, without the facts that say nothing."""
    scenario, facts = scenario_of(day), summary["facts"]
    if not scenario or summary["ending"] != PLAYED_OUT:
        return []
    return [
        Line(field.describe(facts[field.key]), field.label, "aside")
        for field in fact_fields(day, scenario.objective, {})
        if facts.get(field.key)
    ]


def _doubt(day: Day, summary: dict[str, Any]) -> list[Line]:
    scenario, facts = scenario_of(day), summary["facts"]
    doubt = (
        scenario and facts and won_before(day.setup, scenario.objective, facts, summary["ending"])
    )
    return [Line(doubt, tone="warning")] if doubt else []


def _how(day: Day, ending: str) -> Wording | None:
    side, _, how = ending.partition("-")
    player = day.setup.attacker.player if side == "attacker" else day.setup.defender.player
    return {
        "conceded": Phrase("{player} conceded", player=player),
        "destroyed": Phrase("{player} was wiped out", player=player),
        "absent": Phrase("{player} found no date", player=player),
    }.get(how)


def _payout_name(day: Day, reason: str) -> Wording:
    names: dict[str, Wording] = {
        "plunder": Phrase("plunder tokens"),
        "raid": Phrase("raid on the baggage"),
        "looting": Phrase("looting"),
        "forfeit": Phrase("raids, as the defender found no date"),
        "table-ruling": Phrase("table ruling"),
    }
    return names.get(reason) or day.pack.upgrades[reason].name


def result(day: Day) -> Conclusion:
    summary, setup = day.state.summary or {}, day.setup
    place = setup.territory.name or territory_of(day).name
    lines = [*_by_the_facts(day, summary), *_by_our_ruling(day, summary)]
    if how := _how(day, summary["ending"]):
        lines.append(Line(how))
        lines += _doubt(day, summary)
    if summary["territory"] == "conquered":
        lines.append(
            Line(Phrase("{place} goes to {player}.", place=place, player=setup.attacker.player))
        )
    else:
        lines.append(
            Line(Phrase("{place} stays with {player}.", place=place, player=setup.defender.player))
        )
    if summary["claim"]:
        claimed = Phrase(
            "{player} claims {place}, for the GM to confirm.",
            player=setup.defender.player,
            place=summary["claim"],
        )
        lines.append(Line(claimed))
    payouts = [
        Payout(**paid, player=setup.player(paid["side"]), words=_payout_name(day, paid["reason"]))
        for paid in summary["payouts"]
    ]
    is_in_doubt = any(payout.capital_lost for payout in payouts)
    remarks = [ruling(day.pack, "capital-lost")] if is_in_doubt else []
    return Conclusion(_who_won(day, summary), lines, payouts=payouts, payout_remarks=remarks)
