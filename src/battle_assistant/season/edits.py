"""Changes to a chronicle of any kind. Each gives a new one, whose form has been checked."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from battle_assistant.battle.model import Model
from battle_assistant.season.chronicle import AnyChronicle, ChronicleT, Round
from battle_assistant.season.findings import Spot
from battle_assistant.season.names import Spellings, refuse_twins
from battle_assistant.spelling import name_key, read_line
from battle_assistant.wording import Phrase, Place, Refusal


def changed(chronicle: ChronicleT, **fields: object) -> ChronicleT:
    """Sets any of the chronicle's fields, to models or to plain values."""
    return chronicle.read({**dict(chronicle), **fields})


def changed_round(chronicle: ChronicleT, number: int, **fields: object) -> ChronicleT:
    entries = chronicle.round(number)
    return with_round(chronicle, entries.read({**dict(entries), **fields}))


def with_round(chronicle: ChronicleT, entries: Round) -> ChronicleT:
    """Puts a round in place of the one with its number."""
    chronicle.round(entries.round)
    rounds = [entries if one.round == entries.round else one for one in chronicle.rounds]
    return changed(chronicle, rounds=rounds)


def with_next_round(chronicle: ChronicleT, first: int = 1) -> ChronicleT:
    """Begins a round, which closes the one before. `first` is the number of the very first."""
    number = chronicle.latest_round + 1 if chronicle.rounds else first
    last = chronicle.last_round and max(chronicle.last_round, number)
    rounds = [*chronicle.rounds, chronicle.blank_round(number)]
    return changed(chronicle, rounds=rounds, last_round=last)


def with_term(chronicle: ChronicleT, part: str, value: object) -> ChronicleT:
    """Changes one of the terms, such as the rulings, from the open round on."""
    if chronicle.rounds and not chronicle.open_round:
        raise Refusal(Phrase("A change of rules holds from the open round on. Begin one first."))
    number = chronicle.latest_round
    if number == chronicle.first_round:
        chronicle = changed(chronicle, **{part: value})
    if not chronicle.rounds:
        return chronicle
    is_as_before = value == chronicle.term(part, number - 1)[0]
    return changed_round(chronicle, number, **{part: None if is_as_before else value})


def _at(node: Any, key: str | int) -> Any:
    if isinstance(key, int):
        return node[key] if key < len(node or ()) else None
    return dict(node or {}).get(key)


def _with(node: Any, place: Place, value: object) -> object:
    """Copies only the way down to the place. None removes, and a position past the end adds."""
    if not place:
        return value
    key = place[0]
    inner = _with(_at(node, key), place[1:], value)
    if isinstance(key, int):
        listed = list(node or ())
        listed[key : key + 1] = [] if inner is None else [inner]
        return listed or None
    return {name: one for name, one in {**dict(node or {}), key: inner}.items() if one is not None}


def with_entry(chronicle: ChronicleT, spot: Spot, entry: Model | str | int | None) -> ChronicleT:
    """Sets the entry at a spot. None takes it out."""
    if spot.round is not None:
        chronicle.round(spot.round)
    return chronicle.read(_with(chronicle, spot.place(chronicle.first_round), entry))


def allowing(chronicle: ChronicleT, spot: Spot, reason: str) -> ChronicleT:
    """Overrules the checks on one entry. An empty reason takes that back."""
    place = (*spot.place(chronicle.first_round), "allowed")
    return chronicle.read(_with(chronicle, place, reason))


def _free_name(old: str, new: str, taken: Iterable[str]) -> str:
    if not (new := read_line(new)):
        raise Refusal(Phrase("This must not be empty."))
    refuse_twins([*(name for name in dict.fromkeys(taken) if name != old), new])
    return new


def with_name(chronicle: ChronicleT, name: str) -> ChronicleT:
    """Renames the campaign. A result under the old name still counts."""
    name = _free_name(chronicle.name, name, ())
    former = dict.fromkeys((*chronicle.former_names, chronicle.name))
    return changed(chronicle, name=name, former_names=[one for one in former if one != name])


def with_player_renamed(chronicle: ChronicleT, old: str, new: str) -> ChronicleT:
    return _renamed(chronicle, "players", old, _free_name(old, new, chronicle.player_names))


def with_place_renamed(chronicle: ChronicleT, old: str, new: str) -> ChronicleT:
    return _renamed(chronicle, "places", old, _free_name(old, new, chronicle.place_names))


def _renamed(chronicle: ChronicleT, listing: str, old: str, new: str) -> ChronicleT:
    """Renames a player or a place in every round. A result under the old name still counts."""
    content = chronicle.as_json()
    if name_key(old) != name_key(new):
        content.setdefault(f"former_{listing}", {})[old] = new
    return chronicle.read(content, Spellings((), **{listing: {name_key(old): new}}))


def with_names_of(chronicle: ChronicleT, later: AnyChronicle) -> ChronicleT:
    """Respells a chronicle as a later one has it, so that the two can be compared."""
    names = attrgetter("name", "player_names", "place_names")
    if names(chronicle) == names(later):
        return chronicle
    players, places = (
        {name_key(old): new for old, new in since.items() - before.items()}
        for since, before in (
            (later.former_players, chronicle.former_players),
            (later.former_places, chronicle.former_places),
        )
    )
    now = later.spellings
    spellings = Spellings(players={**players, **now.players}, places={**places, **now.places})
    return chronicle.read({**chronicle.as_json(), "name": later.name}, spellings)
