"""Faults that several phases of a round can find."""

from collections.abc import Iterable, Sequence

from battle_assistant.season.findings import Fault
from battle_assistant.spelling import did_you_mean, quoted
from battle_assistant.wording import Joined, Phrase, Wording

# Guessing compares a name with every other, which a large map full of slips cannot afford.
_MOST_TO_GUESS_FROM = 300
_MOST_NAMED = 4


def a_few_of(names: Sequence[str]) -> Wording:
    if len(names) <= _MOST_NAMED:
        return Joined(names)
    named = names[: _MOST_NAMED - 1]
    return Phrase("{names} and {count} more", names=Joined(named), count=len(names) - len(named))


def _unknown(kind: str, sentence: Wording, name: str, known: Iterable[str]) -> Fault:
    names = list(known)
    guess = did_you_mean(name, names) if len(names) <= _MOST_TO_GUESS_FROM else None
    return Fault(kind, Joined([sentence, guess], " "), can_allow=False)


def no_such_realm(kind: str, player: str, known: Iterable[str]) -> Fault:
    return _unknown(kind, Phrase("{name} leads no realm here.", name=quoted(player)), player, known)


def no_such_territory(kind: str, name: str, known: Iterable[str]) -> Fault:
    return _unknown(kind, Phrase("There is no territory {name}.", name=quoted(name)), name, known)


def is_out(kind: str, player: str) -> Fault:
    return Fault(kind, Phrase("{player} has no territory left, and is out.", player=player))


def not_held(kind: str, place: str, player: str) -> Fault:
    return Fault(kind, Phrase("{place} does not belong to {player}.", place=place, player=player))


def not_owned(kind: str, artefact: Wording, player: str) -> Fault:
    return Fault(
        kind, Phrase("{player} does not own {artefact}.", player=player, artefact=artefact)
    )
