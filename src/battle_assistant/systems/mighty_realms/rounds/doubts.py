"""Why a tracker's value cannot be true yet. The players know the table, and may insist."""

from battle_assistant.battle.turns import round_now
from battle_assistant.systems.mighty_realms.keys import (
    GATE_CONTROL,
    held_mark,
    tokens_mark,
    wagon_mark,
)
from battle_assistant.systems.mighty_realms.pack.scenario import Wagons
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import GATE
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_ARRIVED
from battle_assistant.wording import Phrase, Wording


def arrived(play: RealmsPlay, from_round: int, ticked: bool) -> Wording | None:
    if not ticked or round_now(play) >= from_round:
        return None
    return Phrase(
        "These troops cannot arrive before round {first}, and this is round {round}.",
        first=from_round,
        round=round_now(play),
    )


def relief_entered(play: RealmsPlay, ticked: bool) -> Wording | None:
    marks = play.state.marks
    if not ticked:
        return None
    if marks.get(RELIEF_ARRIVED):
        if "attacker" not in (marks.get(GATE_CONTROL), marks.get(held_mark(GATE))):
            return None
        return Phrase(
            "{player} holds the gate, so the relief force cannot just pass through it.",
            player=play.setup.attacker.player,
        )
    first = play.pack.siege.relief.from_round
    if round_now(play) >= first:
        return Phrase("The relief force has not arrived yet, so it cannot be at the gate.")
    return Phrase(
        "The relief force cannot arrive before round {first}, and this is round {round}.",
        first=first,
        round=round_now(play),
    )


def wagon_fate(play: RealmsPlay, objective: Wagons, number: int, fate: str) -> Wording | None:
    if fate == "destroyed" or play.state.marks.get(tokens_mark(number), 0) < objective.tokens_each:
        return None
    return Phrase(
        "Wagon {number} was destroyed when its last token was taken. "
        "It counts as lost until you put a token back.",
        number=number,
    )


def wagon_tokens(play: RealmsPlay, objective: Wagons, number: int, tokens: int) -> Wording | None:
    if tokens < objective.tokens_each or play.state.marks.get(wagon_mark(number)) != "escaped":
        return None
    return Phrase(
        "Wagon {number} has escaped, so nobody can plunder it. "
        "With its last token taken, it counts as lost.",
        number=number,
    )


def tokens_lost(play: RealmsPlay, objective: Wagons, lost: int) -> Wording | None:
    marks = play.state.marks
    taken = sum(marks.get(tokens_mark(number + 1), 0) for number in range(objective.wagons))
    if lost <= max(taken, marks.get("tokens_lost", 0)):
        return None
    return Phrase("That is more tokens than have been taken from the wagons.")
