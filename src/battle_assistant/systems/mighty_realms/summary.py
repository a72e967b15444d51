"""A battle's outcome: as fields for programs, and as lines for people."""

from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.systems.mighty_realms.facts import ruling, scenario_of, territory_of
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.wording import Joined, Phrase, Wording, signed


def figures(day: Day) -> dict[str, Any]:
    """Null stands for what has not been decided."""
    outcome, scenario = day.state.outcome, scenario_of(day)

    def pair(key: str) -> dict[str, Any] | None:
        values: dict[str, Any] = {side: outcome(f"{key}.{side}") for side in SIDES}
        return values if None not in values.values() else None

    keys = ("scenario", "weather", "winds", "scenario_picker", "first_turn", "rounds")
    fields = {key: outcome(key) for key in keys}
    if scenario and scenario.siege:
        fields |= {key: pair(key) for key in ("siege_points", "machines_lost")}
        fields |= {key: outcome(key) for key in ("breaches", "relief")}
    return fields | {
        "winner": outcome("winner"),
        "complete_victory": outcome("complete_victory", False),
        "territory": outcome("territory"),
        "resource_points": pair("resource_points"),
    }


def headline(day: Day) -> Wording:
    scenario = scenario_of(day)
    return scenario.name if scenario else territory_of(day).name


def _who_won(day: Day, summary: dict[str, Any]) -> Wording:
    if summary["winner"] is None:
        return Phrase("Not played")
    if summary["winner"] == "draw":
        return Phrase("Draw")
    player = day.setup.player(summary["winner"])
    if summary["complete_victory"]:
        return Phrase("{player} wins a complete victory", player=player)
    return Phrase("{player} wins", player=player)


def _how(day: Day, ending: str) -> Wording | None:
    side, _, how = ending.partition("-")
    player = day.setup.attacker.player if side == "attacker" else day.setup.defender.player
    return {
        "conceded": Phrase("{player} conceded", player=player),
        "destroyed": Phrase("{player} was wiped out", player=player),
        "absent": Phrase("{player} found no date", player=player),
    }.get(how)


def payout_name(day: Day, reason: str) -> Wording:
    names: dict[str, Wording] = {
        "plunder": Phrase("plunder tokens"),
        "raid": Phrase("raid on the baggage"),
        "looting": Phrase("looting"),
        "forfeit": Phrase("raids, as the defender found no date"),
        "table-ruling": Phrase("table ruling"),
    }
    return names.get(reason) or day.pack.upgrades[reason].name


def result(day: Day) -> list[Panel]:
    summary, setup = day.state.summary or {}, day.setup
    place = setup.territory.name or territory_of(day).name
    lines = [Line(_who_won(day, summary), tone="strong")]
    if how := _how(day, summary["ending"]):
        lines.append(Line(how))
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
    paid = [
        Line(
            Joined([signed(payout["points"]), payout_name(day, payout["reason"])], " "),
            setup.player(payout["side"]),
        )
        for payout in summary["payouts"]
    ]
    if any(payout["capital_lost"] for payout in summary["payouts"]):
        paid.append(ruling(day.pack, "capital-lost"))
    return [Notes(None, lines), *notes(Phrase("Resource points"), paid)]
