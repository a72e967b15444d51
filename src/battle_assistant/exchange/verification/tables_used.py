"""The tables that a result was played by, as far as its file or its chat code tells."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from battle_assistant.battle.system import Rules
from battle_assistant.exchange.chat.codes import ChatResult
from battle_assistant.exchange.results import Result
from battle_assistant.rulebooks import as_of, fingerprint, restore_rules, shipped_rules
from battle_assistant.wording import Place, Refusal

_MOST_UNKNOWN_FIELDS = 40


@dataclass(frozen=True)
class TablesUsed:
    """`rules` hold the content of the fingerprint's `known` parts, or of all if they are whole."""

    fingerprint: Mapping[str, str] | None = None
    rules: Rules | None = None
    known: Collection[str] = ()
    is_whole: bool = False
    # The file carries other tables than its fingerprint says, or none.
    is_at_odds: bool = False


def tables_of_file(result: Result) -> TablesUsed:
    stated = result.rules.fingerprint
    rules, is_whole = _carried(result.system, json.dumps(result.pack))
    if rules is None:
        return TablesUsed(stated, is_at_odds=True)
    carried = fingerprint(rules.pack)
    return TablesUsed(stated, rules, {*stated, *carried}, is_whole, is_whole and carried != stated)


@lru_cache(maxsize=8)
def _carried(system: str, stored: str) -> tuple[Rules | None, bool]:
    """The rules without whatever only a newer app understands, and whether that is all of them."""
    pack = json.loads(stored)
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
    """A code has only hashes. Where one is an edition's, that part's content is known."""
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
