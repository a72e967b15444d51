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
    Wagons,
)
from battle_assistant.systems.mighty_realms.setup import RealmsSetup, Switches
from battle_assistant.wording import Phrase, Wording


def victory_lines(
    pack: RealmsPack, scenario: Scenario, setup: RealmsSetup | None, *, relief: bool = True
) -> list[Line]:
    players = names(setup)
    undecided = reading(pack, f"undecided-{(setup.switches if setup else Switches()).undecided}")
    attacker, defender, more = _ways_to_win(scenario, undecided, relief)
    lines = [
        Line(attacker, Phrase("{player} wins", player=players["attacker"])),
        Line(defender, Phrase("{player} wins", player=players["defender"])),
        *more,
    ]
    if scenario.siege:
        given_up = Phrase("A side also loses by conceding, being destroyed or leaving the table.")
        return [*lines, Line(given_up), reading(pack, "siege-time")]
    lines.append(Line(Phrase("A side also loses by conceding or having no units left.")))
    if scenario.rout_is_complete:
        routed = Phrase(
            "the attacker has no units, or only fleeing ones, before round {round} ends",
            round=scenario.rounds,
        )
        lines += [Line(routed, Phrase("Complete victory")), reading(pack, "fleeing")]
    if isinstance(scenario.objective, Markers):
        lines.append(reading(pack, "markers"))
    return lines


def _ways_to_win(
    scenario: Scenario, undecided: Line, relief: bool
) -> tuple[Wording, Wording, list[Line]]:
    objective, last = scenario.objective, scenario.rounds
    complete = Phrase("Complete victory")
    match objective:
        case Hold():
            held = Phrase(
                "by controlling this after round {round}: {name}", round=last, name=objective.name
            )
            drawn = Line(Phrase("If nobody controls it, the battle is a draw."))
            return held, held, [drawn if objective.unheld == "draw" else undecided]
        case Wagons():
            paid = Phrase(
                "Each token that the attacker keeps pays {points} resource points, whoever wins.",
                points=objective.token_payout,
            )
            return (
                Phrase("at once, when all wagons are destroyed or plundered twice"),
                Phrase(
                    "if a wagon has escaped north under control by the end of round {round}",
                    round=last,
                ),
                [Line(paid), undecided, Line(Phrase("all wagons escape"), complete)],
            )
        case BreakThrough():
            raid = Phrase(
                "A winning defender who has done the same takes {points} resource points.",
                points=objective.defender_payout,
            )
            return (
                Phrase(
                    "after round {round}, if this holds: {feat}", round=last, feat=objective.feat
                ),
                Phrase("otherwise, and also if both sides have done so")
                if objective.defender_cancels
                else Phrase("otherwise"),
                [Line(raid)] if objective.defender_payout else [],
            )
        case Markers():
            looted = Phrase(
                "With only some of the markers, the attacker loots {points} resource points.",
                points=objective.partial_payout,
            )
            return (
                Phrase(
                    "with all {count} markers after round {round}",
                    count=objective.markers,
                    round=last,
                ),
                Phrase("if no marker has been taken by then"),
                [
                    *([Line(looted)] if objective.partial_payout else []),
                    undecided,
                    Line(Phrase("no marker is taken"), complete),
                ],
            )
    return (
        Phrase(
            "at once, when no defender is left on walls and towers; or with more models in the "
            "courtyard after round {round}",
            round=last,
        ),
        Phrase(
            "at once, when a relief unit of 5+ models enters the courtyard through the gate "
            "(no flying, no magic); or by holding out"
        )
        if relief
        else Phrase("by holding out"),
        [],
    )
