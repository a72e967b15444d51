"""Changes to a chronicle. Each gives a new one, whose form has been checked."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from battle_assistant.battle.model import SIDES, Model
from battle_assistant.exchange.gm_files.roster import ALLY
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks.house import playable, read_house_tables
from battle_assistant.season.chronicle import Chronicle, Territory
from battle_assistant.season.findings import Spot
from battle_assistant.season.names import Spellings
from battle_assistant.spelling import name_key, quoted, read_line
from battle_assistant.systems.mighty_realms.season.decisions import Round
from battle_assistant.systems.mighty_realms.season.prices import (
    battle_rules,
    for_battles,
    with_prices,
)
from battle_assistant.wording import Phrase, Place, Refusal


def changed(chronicle: Chronicle, **fields: object) -> Chronicle:
    """Any of its fields, as models or as plain values."""
    return Chronicle.read({**dict(chronicle), **fields})


def with_round(chronicle: Chronicle, entries: Round) -> Chronicle:
    """In place of the round with that number."""
    chronicle.round(entries.round)
    rounds = [entries if one.round == entries.round else one for one in chronicle.rounds]
    return changed(chronicle, rounds=rounds)


def changed_round(chronicle: Chronicle, number: int, **fields: object) -> Chronicle:
    """Such as `closed=True`, `secret=False`, `deadline=…` or `pairings=…`."""
    return with_round(chronicle, Round.read({**dict(chronicle.round(number)), **fields}))


def with_next_round(chronicle: Chronicle, first: int | None = None) -> Chronicle:
    """`first` numbers the very first one, for a campaign that is under way."""
    usual = 0 if chronicle.has_season else 1
    number = chronicle.latest_round + 1 if chronicle.rounds else usual if first is None else first
    following = Round(round=number, secret=chronicle.has_season and number > 0)
    return changed(chronicle, rounds=[*chronicle.rounds, following])


def _put(node: Any, place: Place, value: object) -> None:
    """None removes. In a list, the position after the last adds."""
    for key, inner in pairwise(place):
        empty: object = [] if isinstance(inner, int) else {}
        node = node[key] if isinstance(key, int) else node.setdefault(key, empty)
    key = place[-1]
    if isinstance(key, int):
        node[key : key + 1] = [] if value is None else [value]
    elif value is None:
        node.pop(key, None)
    else:
        node[key] = value


def with_entry(chronicle: Chronicle, spot: Spot, entry: Model | str | int | None) -> Chronicle:
    """Sets an order, outcome, die, trade, adjustment, build, drop-out, realm or territory.

    None takes it out. In a list, a spot without a position adds the entry at the end.
    """
    if spot.round is not None:
        chronicle.round(spot.round)
    content, place = chronicle.as_json(), spot.place(chronicle.first_round)
    if entry is not None and spot.position is None and spot.part not in ("outcomes", "expeditions"):
        place = (*place, len(_at(content, place) or ()))
    value = (
        entry.model_dump(mode="json", exclude_defaults=True) if isinstance(entry, Model) else entry
    )
    _put(content, place, value)
    return Chronicle.read(content)


def without_entries(chronicle: Chronicle, spot: Spot) -> Chronicle:
    """All that a round has filed under the spot's name, such as a realm's orders."""
    part = "builds" if spot.part in ("upgrades", "steps") else spot.part
    filed = getattr(chronicle.round(spot.round or 0), part)
    kept = {name: one for name, one in filed.items() if name != spot.name}
    return changed_round(chronicle, spot.round or 0, **{part: kept})


def _at(node: Any, place: Place) -> Any:
    try:
        for key in place:
            node = node[key]
    except LookupError:
        return None
    return node


def allowing(chronicle: Chronicle, spot: Spot, reason: str) -> Chronicle:
    """Overrules the checks on one entry. An empty reason takes that back."""
    content, place = chronicle.as_json(), spot.place(chronicle.first_round)
    entry = _at(content, place) or {}
    _put(
        content,
        place,
        {**({"name": entry} if isinstance(entry, str) else entry), "allowed": reason},
    )
    return Chronicle.read(content)


def with_house_tables(chronicle: Chronicle, document: Document) -> Chronicle:
    """Those of a file, in place of the chronicle's own. They go out with every round."""
    tables = read_house_tables(document)
    if tables.system != chronicle.system:
        raise document.fault(Phrase("These house tables are for another rule system."))
    rules = playable(battle_rules(tables.system, tables.changes, document))
    if tables.changes != for_battles(tables.changes):
        with_prices(rules, tables.changes, document)
    return changed(chronicle, house_tables=dict(tables.changes))


def with_territories(chronicle: Chronicle, territories: Iterable[Territory]) -> Chronicle:
    """Each replaces the one of its name, or is added."""
    merged = {name_key(one.name): one for one in (*chronicle.territories, *territories)}
    return changed(chronicle, territories=list(merged.values()))


def without_territory(chronicle: Chronicle, name: str) -> Chronicle:
    """Rounds that name it then have a problem, as after any correction."""
    kept = [
        one.model_copy(update={"neighbours": tuple(n for n in one.neighbours if n != name)})
        for one in chronicle.territories
        if one.name != name
    ]
    return changed(chronicle, territories=kept)


def _free_name(old: str, new: str, taken: Iterable[str | None]) -> str:
    if not (new := read_line(new)):
        raise Refusal(Phrase("This must not be empty."))
    if any(name and name != old and name_key(name) == name_key(new) for name in taken):
        raise Refusal(Phrase("{name} is listed twice.", name=quoted(new)))
    return new


def _renamed_force(force: Any, old: str, new: str) -> Any:
    """A pairing's force may be just a name."""
    if not isinstance(force, Mapping):
        return new if isinstance(force, str) and name_key(force) == name_key(old) else force
    named = {key: _renamed_force(force[key], old, new) for key in ("player", ALLY) if key in force}
    return {**force, **named}


def with_player_renamed(chronicle: Chronicle, old: str, new: str) -> Chronicle:
    """In every round. A result under the old name still counts."""
    successors = [one.successor for entries in chronicle.rounds for one in entries.drop_outs]
    players = [*(one.name for one in chronicle.players), *(one.player for one in chronicle.realms)]
    new, content = _free_name(old, new, [*players, *successors]), chronicle.as_json()
    for entries in content.get("rounds", ()):
        for pairing in entries.get("pairings", ()):
            pairing |= {s: _renamed_force(pairing[s], old, new) for s in SIDES if s in pairing}
    if name_key(old) != name_key(new):
        content["former_players"] = {**chronicle.former_players, old: new}
    return Chronicle.read(content, Spellings(players={name_key(old): new}))


def with_name(chronicle: Chronicle, name: str) -> Chronicle:
    """A result under the old name still counts."""
    name = _free_name(chronicle.name, name, ())
    former = dict.fromkeys((*chronicle.former_names, chronicle.name))
    return changed(chronicle, name=name, former_names=[one for one in former if one != name])


def with_territory_renamed(chronicle: Chronicle, old: str, new: str) -> Chronicle:
    new = _free_name(old, new, (one.name for one in chronicle.territories))
    return Chronicle.read(chronicle.as_json(), Spellings(places={name_key(old): new}))


def with_player_retired(chronicle: Chronicle, name: str, from_round: int | None) -> Chronicle:
    """None brings them back. The player of a realm leaves by a `DropOut` instead."""
    players = [
        one.model_copy(update={"retired_from": from_round}) if one.name == name else one
        for one in chronicle.players
    ]
    return changed(chronicle, players=players)
