"""The kinds of objective: which facts each asks for, and whom they make the winner."""

from collections.abc import Mapping
from functools import partial
from typing import Any, TypedDict, cast

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Choice, Flag, Number, Option, Question
from battle_assistant.battle.sides import as_side, side_options
from battle_assistant.frozen import frozen
from battle_assistant.systems.mighty_realms.pack.scenario import (
    BreakThrough,
    Hold,
    Markers,
    Objective,
    Storm,
    Wagons,
)
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, RealmsSetup
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_FORCE
from battle_assistant.wording import Phrase, Refusal, Wording

NOBODY = "nobody"
UNDECIDED = "undecided"
MOST_MODELS = 999
BOTH_END_IT = Phrase(
    "The relief and the cleared walls each end the battle at once. Which came first?"
)


class Facts(TypedDict, total=False):
    """How things stand. Each kind of objective has only its own keys."""

    objective: str
    wagons_lost: int
    wagons_escaped: int
    plunder_tokens: int
    attacker_through: bool
    defender_through: bool
    markers: int
    relief_entered: bool
    walls_cleared: bool
    attacker_in_yard: int
    defender_in_yard: int


def as_facts(values: Mapping[str, object]) -> Facts:
    """The values of `fact_fields`, which have checked them."""
    return cast(Facts, values)


@frozen
class Verdict:
    """What the facts give when the last round ends.

    `at_once` means that they end the battle on the spot. `complete` makes a defender's win
    complete, however it came about.
    """

    winner: str
    at_once: bool = False
    complete: bool = False


@frozen
class Earning:
    side: Side
    reason: str
    points: int


def _holder(setup: RealmsSetup, objective: Hold, holder: str) -> Wording:
    side = as_side(holder)
    player = setup.player(side) if side else Phrase("Nobody")
    return Phrase("{player} controls {place}.", player=player, place=objective.place)


def fact_fields(
    play: RealmsPlay, objective: Objective, start: Mapping[str, Any]
) -> list[Question[Any]]:
    """The facts to ask for, each starting at its value in `start`."""
    about = [play.outcome("scenario")]
    if isinstance(objective, Wagons | Storm):
        # These facts count for a role, so they must not outlast a change of sides.
        about.append(play.setup.attacker.player)

    def number(key: str, label: Phrase, high: int, side: Side | None = None) -> Number:
        now = min(start.get(key, 0), high)
        return Number(key, label, high=high, default=now, about=about, side=side)

    def flag(
        key: str, label: Phrase, locked: Phrase | None = None, side: Side | None = None
    ) -> Flag:
        return Flag(
            key, label, start.get(key, False) and not locked, locked, about=about, side=side
        )

    setup = play.setup
    match objective:
        case Hold():
            holders = [*side_options(setup), Option(NOBODY, Phrase("Nobody"), aliases=["niemand"])]
            label = Phrase("Who controls {place}?", place=objective.place)
            now, sentence = start.get("objective", NOBODY), partial(_holder, setup, objective)
            return [Choice("objective", label, holders, now, about=about, sentence=sentence)]
        case Wagons(wagons=wagons):
            return [
                number("wagons_lost", Phrase("Wagons destroyed or plundered twice"), wagons),
                number("wagons_escaped", Phrase("Wagons escaped to the north"), wagons),
                number(
                    "plunder_tokens",
                    Phrase("Tokens that {player} still holds", player=setup.attacker.player),
                    wagons * objective.tokens_each,
                    "attacker",
                ),
            ]
        case BreakThrough():
            both = objective.defender_cancels or objective.defender_payout
            sides: list[Side] = ["attacker", "defender"] if both else ["attacker"]
            return [
                flag(
                    f"{side}_through",
                    Phrase("{player}: {feat}", player=setup.player(side), feat=objective.feat),
                    side=side,
                )
                for side in sides
            ]
        case Markers():
            label = Phrase("Markers that {player} has taken", player=setup.attacker.player)
            return [number("markers", label, objective.markers, "attacker")]
    given = play.state.answers.get(RELIEF_FORCE)
    # A default is no statement by the players, so their facts may still speak of a relief force.
    declined = given is not None and given.value == "none" and given.source != "default"
    return [
        flag(
            "relief_entered",
            Phrase("A relief unit of 5+ models has entered the courtyard through the gate"),
            locked=Phrase("There is no relief force.") if declined else None,
        ),
        flag("walls_cleared", Phrase("No defender is left on the walls and towers")),
        *(
            number(
                f"{side}_in_yard",
                Phrase("{player}'s models in the courtyard", player=setup.player(side)),
                MOST_MODELS,
                side,
            )
            for side in SIDES
        ),
    ]


def check_facts(objective: Objective, facts: Facts) -> None:
    if isinstance(objective, Storm) and facts["relief_entered"] and facts["walls_cleared"]:
        raise Refusal(BOTH_END_IT)
    if isinstance(objective, Wagons):
        lost = facts["wagons_lost"]
        if lost + facts["wagons_escaped"] > objective.wagons:
            raise Refusal(Phrase("There are only {wagons} wagons.", wagons=objective.wagons))
        most = objective.wagons * (objective.tokens_each - 1) + lost
        if facts["plunder_tokens"] > most:
            reason = Phrase(
                "A wagon's last token destroys it, so there can be at most {most} tokens.",
                most=most,
            )
            raise Refusal(reason, ("plunder_tokens",))


def verdict(objective: Objective, facts: Facts) -> Verdict:
    match objective:
        case Hold():
            return Verdict(objective.unheld if facts["objective"] == NOBODY else facts["objective"])
        case Wagons(wagons=wagons):
            if facts["wagons_lost"] == wagons:
                return Verdict("attacker", at_once=True)
            all_safe = facts["wagons_escaped"] == wagons
            return Verdict("defender" if facts["wagons_escaped"] else UNDECIDED, complete=all_safe)
        case BreakThrough():
            cancelled = objective.defender_cancels and facts["defender_through"]
            return Verdict(
                "attacker" if facts["attacker_through"] and not cancelled else "defender"
            )
        case Markers():
            if facts["markers"] == 0:
                return Verdict("defender", complete=True)
            return Verdict("attacker" if facts["markers"] == objective.markers else UNDECIDED)
    if facts["relief_entered"] or facts["walls_cleared"]:
        return Verdict("defender" if facts["relief_entered"] else "attacker", at_once=True)
    stormed = facts["attacker_in_yard"] > facts["defender_in_yard"]
    return Verdict("attacker" if stormed else "defender")


def won_before(
    setup: RealmsSetup, objective: Objective, facts: Facts, ending: str
) -> Wording | None:
    """Says so if the side that concedes or is wiped out had won already."""
    found = verdict(objective, facts)
    if not (found.at_once and ending.startswith(f"{found.winner}-")):
        return None
    player = setup.players()[found.winner]
    return Phrase("By the objective, {player} had already won at that point.", player=player)


def facts_pay(objective: Objective) -> bool:
    """Whether the facts still matter after a side has conceded or been destroyed."""
    if isinstance(objective, BreakThrough):
        return bool(objective.defender_payout)
    return isinstance(objective, Wagons | Markers)


def objective_payouts(objective: Objective, facts: Facts, winner: str) -> list[Earning]:
    match objective:
        case Wagons() if facts["plunder_tokens"]:
            return [
                Earning("attacker", "plunder", facts["plunder_tokens"] * objective.token_payout)
            ]
        case BreakThrough() if objective.defender_payout:
            if winner == "defender" and facts["defender_through"]:
                return [Earning("defender", "raid", objective.defender_payout)]
        case Markers() if objective.partial_payout:
            if winner != "attacker" and 0 < facts["markers"] < objective.markers:
                return [Earning("attacker", "looting", objective.partial_payout)]
    return []
