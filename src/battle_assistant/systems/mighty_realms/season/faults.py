"""Faults that several phases of a round can find."""

from collections.abc import Iterable

from battle_assistant.season.findings import Fault, unknown_name
from battle_assistant.spelling import quoted
from battle_assistant.wording import Phrase, Wording


def no_such_realm(kind: str, player: str, known: Iterable[str]) -> Fault:
    sentence = Phrase("{name} leads no realm here.", name=quoted(player))
    return unknown_name(kind, sentence, player, known)


def no_such_territory(kind: str, name: str, known: Iterable[str]) -> Fault:
    return unknown_name(
        kind, Phrase("There is no territory {name}.", name=quoted(name)), name, known
    )


def is_out(kind: str, player: str) -> Fault:
    return Fault(kind, Phrase("{player} has no territory left, and is out.", player=player))


def not_held(kind: str, place: str, player: str) -> Fault:
    return Fault(kind, Phrase("{place} does not belong to {player}.", place=place, player=player))


def not_owned(kind: str, artefact: Wording, player: str) -> Fault:
    return Fault(
        kind, Phrase("{player} does not own {artefact}.", player=player, artefact=artefact)
    )
