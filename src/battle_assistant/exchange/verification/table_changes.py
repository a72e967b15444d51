"""The tables that a result was played by, how they differ from the GM's, and if that matters."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from functools import cache
from typing import Any, Literal, TypeAlias

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.model import Entry
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.chat.codes import ChatResult
from battle_assistant.exchange.result_essentials import without_lists
from battle_assistant.exchange.results import Result
from battle_assistant.exchange.verification.contrasts import differing
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks import (
    as_of,
    differing_parts,
    facts_of,
    fingerprint,
    restore_rules,
    shipped_rules,
    stored_pack,
)
from battle_assistant.wording import Joined, Phrase, Place, Refusal, Wording

# `unused` is an entry that only one side has; `aside` is a figure that played no part.
Weight: TypeAlias = Literal["bears", "aside", "unused"]
_MOST_PARTS = 40
_MOST_UNKNOWN_FIELDS = 40

# The rules without whatever only a newer app understands, and whether that is all of them.
_Carried: TypeAlias = tuple[Rules | None, bool]
_recent = deque[tuple[object, _Carried]](maxlen=8)


@frozen
class TablesUsed:
    """The tables that a result was played by. `rules` hold the `known` parts, or all if whole."""

    fingerprint: Mapping[str, str] | None = None
    rules: Rules | None = None
    known: Collection[str] = ()
    is_whole: bool = False
    # The file carries other tables than its fingerprint says, or none.
    is_at_odds: bool = False


def tables_of_file(result: Result, ours: Rules) -> TablesUsed:
    stated = result.rules.fingerprint
    rules, is_whole = _carried(result, ours)
    if rules is None:
        return TablesUsed(stated, is_at_odds=True)
    carried = fingerprint(rules.pack)
    return TablesUsed(stated, rules, {*stated, *carried}, is_whole, is_whole and carried != stated)


def _carried(result: Result, ours: Rules) -> _Carried:
    """The rules in a file. A round has few packs, and comparing one is quicker than reading it."""
    key = result.system, result.pack
    if not (found := next((rules for seen, rules in _recent if seen == key), None)):
        is_ours = result.pack == stored_pack(ours.pack)
        found = (ours, True) if is_ours else _understood(result.system, deepcopy(result.pack))
        _recent.appendleft((key, found))
    return found


def _understood(system: str, pack: object) -> _Carried:
    for dropped in range(_MOST_UNKNOWN_FIELDS):
        try:
            return restore_rules(system, pack), not dropped
        except Refusal as refusal:
            if not _drop(pack, refusal.place):
                break
    return None, False


def _drop(node: Any, place: Place) -> bool:
    """Removes the innermost key on the way to a place."""
    if not place:
        return False
    key, inner = place[0], place[1:]
    if isinstance(node, list) and isinstance(key, int) and key < len(node):
        return _drop(node[key], inner)
    if not isinstance(node, dict):
        return False
    if key not in node:
        # The kind of a union stands in a place, but is no key.
        return _drop(node, inner)
    if not _drop(node[key], inner):
        del node[key]
    return True


def tables_of_code(found: ChatResult) -> TablesUsed:
    """A code's tables. It has only hashes, so a part is known where it is a shipped one."""
    stated = found.fingerprint()
    if stated is None:
        return TablesUsed()
    usual = _usual(found.essentials.system, found.essentials.rules_revision)
    hashes = fingerprint(usual.pack)
    known = {part for part in {*stated, *hashes} if stated.get(part) == hashes.get(part)}
    return TablesUsed(stated, usual, known, is_whole=stated == hashes)


@cache
def _usual(system: str, revision: int) -> Rules:
    return as_of(shipped_rules(system), revision) or shipped_rules(system)


@frozen
class Change:
    """One difference between two packs. An `extra` entry is one that only one of them has."""

    path: tuple[str, ...]
    words: Wording
    extra: bool = False


def table_changes(used: TablesUsed, ours: Rules) -> list[Change]:
    if used.fingerprint is None:
        return [Change((), Phrase("they are those of another version of the app"))]
    parts = differing_parts(used.fingerprint, fingerprint(ours.pack))[:_MOST_PARTS]
    theirs = used.rules or ours
    their_facts, our_facts = facts_of(theirs.pack), facts_of(ours.pack)
    changes = []
    for part in parts:
        path = tuple(part.split(".", 1))
        found = differing(_at(their_facts, path), _at(our_facts, path), *path)
        named = [_change(theirs, ours, *one) for one in found if part in used.known]
        changes += named or [Change(path, _differs(_name(path, ours, theirs)))]
    return changes


def _at(node: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        node = node.get(key) if isinstance(node, Mapping) else getattr(node, key, None)
    return node


def _name(path: tuple[str, ...], *sides: Rules) -> Wording:
    """The entries on the way, such as a table and its row, or else the part."""
    names = []
    for end in range(2, len(path) + 1):
        found = (_at(rules.pack, path[:end]) for rules in sides)
        names += [one.name for one in found if isinstance(one, Entry)][:1]
    unknown = Phrase("A house table") if path[0] == "tables" else Phrase("A further rule")
    return Joined(names, " – ") or sides[0].system.names.get(path[0], unknown)


def _differs(name: Wording) -> Wording:
    return Phrase("{name}: other figures", name=name)


def _change(theirs: Rules, ours: Rules, path: tuple[str, ...], played: Any, usual: Any) -> Change:
    name, field = _name(path, ours, theirs), path[-1]
    has_it = [isinstance(_at(rules.pack, path), Entry) for rules in (theirs, ours)]
    if has_it == [True, False]:
        return Change(path, Phrase("{name} is not in the GM's", name=name), len(path) == 2)
    if has_it == [False, True]:
        return Change(path, Phrase("{name} is only in the GM's", name=name), len(path) == 2)
    if field == "roll":
        words = Phrase("{name} comes on {one}, not {other}", name=name, one=played, other=usual)
    elif not type(played) is type(usual) is int:
        return Change(path, _differs(name))
    elif field == "price":
        words = Phrase("{name} costs {one}, not {other}", name=name, one=played, other=usual)
    else:
        figure = Joined([name, ours.system.names.get(field) if len(path) > 1 else None], " – ")
        words = Phrase("{name}: {one}, not {other}", name=figure, one=played, other=usual)
    return Change(path, words)


def _mentioned(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield from (*str(key).split("."), *_mentioned(inner)) if inner else ()
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _mentioned(inner)


class Bearing:
    """What a battle made use of. Without a battle, everything may have mattered."""

    def __init__(self, battle: Battle | None) -> None:
        self._in_play: Mapping[str, Collection[str]] = {}
        self._mentioned: set[str] | None = None
        if battle:
            state = battle.state
            events = [{one.key: one.value} for one in state.answers.values()]
            events += [{one.key: one.value} for one in state.outcomes.values()]
            self._in_play = battle.rules.system.in_play(battle.preparation)
            self._mentioned = set(_mentioned([without_lists(state.setup), state.marks, events]))

    def weigh(self, change: Change) -> Weight:
        if not change.path or self._mentioned is None:
            return "bears"
        part, *inner = change.path
        entries = self._in_play.get(part)
        if change.extra:
            is_used = inner[0] in (self._mentioned if entries is None else entries)
            return "bears" if is_used else "unused"
        if entries is None:
            return "bears"
        return "bears" if (inner[0] in entries if inner else entries) else "aside"
