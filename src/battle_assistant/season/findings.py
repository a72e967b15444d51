"""Checks that have failed, each tied to the entry that it concerns."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from battle_assistant.spelling import did_you_mean, quoted
from battle_assistant.wording import Joined, Phrase, Place, Wording

Kind: TypeAlias = Literal[
    "army-points",
    "army-action",
    "same-target",
    "not-adjacent",
    "two-attackers",
    "artefact",
    "missing-outcome",
    "claim",
    "trade",
    "build",
    "alliance",
    "realm",
    "stray-entry",
    "result",
]
Part: TypeAlias = Literal[
    "realms",
    "territories",
    "orders",
    "outcomes",
    "expeditions",
    "trades",
    "adjustments",
    "upgrades",
    "steps",
    "drop_outs",
    "results",
]
# Guessing compares a name with every other, which a large map full of slips cannot afford.
_MOST_TO_GUESS_FROM = 300


@dataclass(frozen=True)
class Spot:
    """An entry of the chronicle. `name` is its player or territory, where it is filed under one.

    `round` is None for the realms and territories that the season opens with.
    """

    round: int | None
    part: Part
    name: str | None = None
    position: int | None = None

    def place(self, first_round: int) -> Place:
        """The keys down to it in the season file."""
        keys: tuple[str | int | None, ...] = (self.part, self.name, self.position)
        if self.part in ("upgrades", "steps"):
            listing = "upgrades" if self.part == "upgrades" else "territories"
            keys = ("builds", self.name, listing, self.position)
        within = () if self.round is None else ("rounds", self.round - first_round)
        return (*within, *(key for key in keys if key is not None))


@dataclass(frozen=True)
class Fault:
    """`can_allow` is false where the entry could have no effect, such as an attack on nothing."""

    kind: Kind
    message: Wording
    can_allow: bool = True
    is_warning: bool = False


@dataclass(frozen=True)
class Finding:
    """`subject` names the entry, for a list. `allowed` is the reason that overrules the fault."""

    spot: Spot
    subject: Wording
    fault: Fault
    allowed: str = ""

    @property
    def is_problem(self) -> bool:
        return not (self.allowed or self.fault.is_warning)

    @property
    def message(self) -> Wording:
        reason = Phrase("The GM allows it: {reason}", reason=self.allowed) if self.allowed else None
        return Joined([Joined([self.subject, self.fault.message], ": "), reason], " ")


class Findings(list[Finding]):
    def passes(
        self, spot: Spot, subject: Wording, faults: Iterable[Fault], allowed: str = ""
    ) -> bool:
        """Notes the faults, and says whether the entry takes effect."""
        found = [Finding(spot, subject, one, allowed if one.can_allow else "") for one in faults]
        self.extend(found)
        return not any(one.is_problem for one in found)

    def note(self, spot: Spot, subject: Wording, fault: Fault) -> None:
        self.append(Finding(spot, subject, fault))


def _unknown(kind: Kind, sentence: Wording, name: str, known: Iterable[str]) -> Fault:
    names = list(known)
    guess = did_you_mean(name, names) if len(names) <= _MOST_TO_GUESS_FROM else None
    return Fault(kind, Joined([sentence, guess], " "), can_allow=False)


def no_such_realm(kind: Kind, player: str, known: Iterable[str]) -> Fault:
    sentence = Phrase("{name} leads no realm here.", name=quoted(player))
    return _unknown(kind, sentence, player, known)


def no_such_territory(kind: Kind, name: str, known: Iterable[str]) -> Fault:
    return _unknown(kind, Phrase("There is no territory {name}.", name=quoted(name)), name, known)


def is_out(kind: Kind, player: str) -> Fault:
    return Fault(kind, Phrase("{player} has no territory left, and is out.", player=player))


def not_held(kind: Kind, place: str, player: str) -> Fault:
    return Fault(kind, Phrase("{place} does not belong to {player}.", place=place, player=player))


def not_owned(kind: Kind, artefact: Wording, player: str) -> Fault:
    return Fault(
        kind, Phrase("{player} does not own {artefact}.", player=player, artefact=artefact)
    )
