"""How a scenario is won, in words. They follow from its objective, so they cannot disagree."""

from battle_assistant.battle.panels import Line
from battle_assistant.battle.rule_texts import reading
from battle_assistant.systems.mighty_realms.facts import names
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.scenario import (
    BreakThrough,
    Hold,
    Markers,
    Scenario,
    Storm,
    Wagons,
)
from battle_assistant.systems.mighty_realms.setup import RealmsSetup, Switches
from battle_assistant.wording import Joined, Phrase, Wording


def goal_line(
    pack: RealmsPack, scenario: Scenario, setup: RealmsSetup | None, *, relief: bool = True
) -> Line:
    """What both sides play for. `victory_lines` say it in full."""
    players, objective = names(setup), scenario.objective
    match objective:
        case Hold():
            return Line(_held(objective, scenario.rounds))
        case Wagons():
            goal = Phrase(
                "{defender} must bring a wagon over the north edge. "
                "{attacker} wins once all are lost.",
                **players,
            )
        case BreakThrough(defender_cancels=True):
            goal = Phrase(
                "{attacker} must break through, and {defender} must not: {feat}.",
                feat=objective.feat,
                **players,
            )
        case BreakThrough():
            goal = Phrase("{attacker} must break through: {feat}.", feat=objective.feat, **players)
        case Markers():
            goal = Phrase(
                "{attacker} must take every marker ({count}). {defender} wins by keeping them all.",
                count=objective.markers,
                **players,
            )
        case Storm():
            stormed = Phrase(
                "{attacker} must clear walls and towers, or end with more models in the courtyard.",
                **players,
            )
            relieved = Phrase("Relief in the courtyard saves {defender}.", **players)
            return Line(Joined([stormed, relieved if relief else None], " "))
    return Line(goal)


def victory_lines(
    pack: RealmsPack, scenario: Scenario, setup: RealmsSetup | None, *, relief: bool = True
) -> list[Line]:
    players, objective, last = names(setup), scenario.objective, scenario.rounds
    attacker, defender = players["attacker"], players["defender"]
    undecided = reading(pack, f"undecided-{(setup.switches if setup else Switches()).undecided}")
    match objective:
        case Hold():
            lines = _hold(objective, last, undecided)
            if not scenario.rules:
                lines.append(Line(Phrase("Control is as in your rulebook, or as you agree.")))
        case Wagons():
            lines = _wagons(objective, last, attacker, defender, undecided)
        case BreakThrough():
            lines = _break_through(objective, last, attacker, defender)
        case Markers():
            lines = _markers(objective, last, attacker, defender, undecided)
        case Storm():
            return [*_storm(last, attacker, defender, relief), reading(pack, "siege-time")]
    lines.append(Line(Phrase("A side also loses by conceding or having no units left.")))
    if scenario.rout_is_complete:
        routed = Phrase(
            "{defender} wins a complete victory if {attacker} has no units, or only fleeing ones, "
            "before round {round} ends.",
            attacker=attacker,
            defender=defender,
            round=last,
        )
        lines += [Line(routed), reading(pack, "fleeing")]
    if isinstance(objective, Markers):
        lines.append(reading(pack, "markers"))
    return lines


def _held(objective: Hold, last: int) -> Wording:
    return Phrase(
        "Whoever controls {place} after round {round} wins.", place=objective.place, round=last
    )


def _hold(objective: Hold, last: int, undecided: Line) -> list[Line]:
    drawn = Line(Phrase("If nobody controls it, the battle is a draw."))
    return [Line(_held(objective, last)), drawn if objective.unheld == "draw" else undecided]


def _wagons(
    objective: Wagons, last: int, attacker: Wording, defender: Wording, undecided: Line
) -> list[Line]:
    lost = Phrase(
        "{player} wins as soon as all wagons are destroyed or plundered twice.", player=attacker
    )
    escaped = Phrase(
        "{player} wins by bringing a wagon over the north edge by the end of round {round}. "
        "If all wagons escape, the victory is complete.",
        player=defender,
        round=last,
    )
    paid = Phrase(
        "Each token that {player} keeps pays {points} resource points, whoever wins.",
        player=attacker,
        points=objective.token_payout,
    )
    return [Line(lost), Line(escaped), Line(paid), undecided]


def _break_through(
    objective: BreakThrough, last: int, attacker: Wording, defender: Wording
) -> list[Line]:
    through = (
        Phrase(
            "{player} wins if, after round {round}, {clause}.",
            player=attacker,
            round=last,
            clause=objective.if_clause,
        )
        if objective.if_clause
        else Phrase(
            "{player} wins by having achieved this after round {round}: {feat}.",
            player=attacker,
            round=last,
            feat=objective.feat,
        )
    )
    otherwise = (
        Phrase("Otherwise {player} wins, and also if both have done so.", player=defender)
        if objective.defender_cancels
        else Phrase("Otherwise {player} wins.", player=defender)
    )
    raid = Phrase(
        "If {player} wins and has done the same, that raids the enemy's baggage "
        "for {points} resource points.",
        player=defender,
        points=objective.defender_payout,
    )
    return [Line(through), Line(otherwise), *([Line(raid)] if objective.defender_payout else [])]


def _markers(
    objective: Markers, last: int, attacker: Wording, defender: Wording, undecided: Line
) -> list[Line]:
    taken = Phrase(
        "{player} wins by having taken every marker ({count}) after round {round}.",
        player=attacker,
        count=objective.markers,
        round=last,
    )
    kept = Phrase(
        "If no marker has been taken by then, {player} wins a complete victory.", player=defender
    )
    looted = Phrase(
        "With only some of the markers, the rules name no winner, "
        "and {player} loots {points} resource points.",
        player=attacker,
        points=objective.partial_payout,
    )
    loot = [Line(looted)] if objective.partial_payout else []
    return [Line(taken), Line(kept), *loot, undecided]


def _storm(last: int, attacker: Wording, defender: Wording, relief: bool) -> list[Line]:
    stormed = Phrase(
        "{player} wins as soon as no defender is left on walls and towers, or with more models "
        "in the courtyard after round {round}.",
        player=attacker,
        round=last,
    )
    relieved = Phrase(
        "{player} wins by holding out, or as soon as a relief unit of 5+ models enters the "
        "courtyard through the gate (no flying, no magic).",
        player=defender,
    )
    held = relieved if relief else Phrase("{player} wins by holding out.", player=defender)
    given_up = Phrase("A side also loses by conceding, being destroyed or leaving the table.")
    return [Line(stormed), Line(held), Line(given_up)]
