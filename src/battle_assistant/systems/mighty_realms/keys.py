"""The stored keys of Mighty Realms that hold arguments. Saves and results have them for good."""

from battle_assistant.battle.keys import Key
from battle_assistant.battle.model import Side
from battle_assistant.frozen import frozen


@frozen
class Piece(Key):
    """The second boiling oil, or the first cannon."""

    form = "{kind}.{number}"
    kind: str
    number: int


# The calls of the rounds' actions. `use` counts those that can be made again and again.


@frozen
class SightCall(Key):
    form = "sight.{round}"
    round: int


@frozen
class EachRoundCall(Key):
    form = "each-round.{table}.{round}"
    table: str
    round: int


@frozen
class OnDemandCall(Key):
    form = "on-demand.{table}.{use}"
    table: str
    use: int


@frozen
class VortexCall(Key):
    form = "vortex.{side}.{round}"
    side: Side
    round: int


@frozen
class ArrivalCall(Key):
    """`position` is that among the scenario's arrivals."""

    form = "arrival.{side}.{position}"
    side: Side
    position: int


@frozen
class ReliefCall(Key):
    form = "relief.{round}"
    round: int


@frozen
class MoveCall(Key):
    form = "move.{item}.{number}.{round}"
    item: str
    number: int
    round: int


@frozen
class RamCall(Key):
    form = "ram.{item}.{use}"
    item: str
    use: int


@frozen
class BreachCall(Key):
    form = "breach.{use}"
    use: int


# Outcomes that are searched for by their form.


@frozen
class Destroyed(Key):
    form = "destroyed.{side}.{machine}"
    side: Side
    machine: str


@frozen
class BreachedByArtillery(Key):
    form = "breach.{section}"
    section: str


@frozen
class BreachedByAction(Key):
    form = "{call}.breach.{section}"
    call: str
    section: str


@frozen
class OccupantsHit(Key):
    form = "occupants.{section}.hits"
    section: str


# Trackers that several rules read.

GATE_CONTROL = "gate_control"


def breached_mark(section: str) -> str:
    return f"breached.{section}"


def held_mark(section: str) -> str:
    return f"held.{section}"


def arrived_mark(side: Side) -> str:
    return f"arrived.{side}"


def halted_mark(engine: Piece) -> str:
    return f"halted.{engine.key}"


def lost_mark(engine: Piece) -> str:
    return f"lost.{engine.key}"


def tower_contact_mark(side: Side) -> str:
    return f"tower_contact.{side}"


def wagon_mark(number: int) -> str:
    return f"wagon.{number}"


def tokens_mark(number: int) -> str:
    return f"tokens.{number}"
