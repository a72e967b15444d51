"""Lays one file's changes over a pack's raw content, and remembers how the file spelt each key."""

from collections.abc import Mapping
from typing import Any

from battle_assistant.battle.model import plain_key
from battle_assistant.battle.tables import Pack
from battle_assistant.spelling import comparable, did_you_mean, quoted
from battle_assistant.wording import Phrase, Place, Refusal, Wording

# An entry's place is its part of the pack and its id.
_ENTRY_DEPTH = 2
_REMOVE = ("remove", "entfernen")
# Procedures look these texts up by id.
_NEVER_REMOVED = ("topics", "rulings")
# The same words in another grammatical form. They would go on saying what a change has replaced.
_OTHER_FORMS = {"name": ("singular", "plural", "with_article"), "feat": ("if_clause",)}


class Overlay:
    """Groups of keys are merged. A value, a list or a text in its languages is replaced."""

    def __init__(self, pack_model: type[Pack]) -> None:
        self._pack_model = pack_model
        self._written: dict[Place, Place] = {}
        self._removed: Place = ()
        self._new_beside: dict[Place, list[str]] = {}

    def apply(self, base: Mapping[str, object], changes: Mapping[str, object]) -> dict[str, object]:
        for key in changes:
            if plain_key(key) in ("revision", "layouts"):
                raise Refusal(Phrase("House tables cannot change this."), (key,))
        return self._merge(base, changes, (), ())

    def trace(self, place: Place) -> tuple[int, Place]:
        """How many keys of a place in the pack the file has, and the place as the file has it."""
        folded = _folded(place)
        for length in range(len(place), 0, -1):
            if folded[:length] in self._written:
                return length, (*self._written[folded[:length]], *place[length:])
        # A fault elsewhere most likely comes from what the file has removed.
        return 0, self._removed or place

    def hint(self, place: Place) -> Wording | None:
        """A misspelt id makes a new entry, which shows only by the keys that it lacks."""
        folded = _folded(place)
        if folded in self._written or folded[:-1] not in self._new_beside:
            return None
        return did_you_mean(str(place[-2]), self._new_beside[folded[:-1]])

    def _merge(
        self,
        base: Mapping[str, object],
        changes: Mapping[str, object],
        place: Place,
        written: Place,
    ) -> dict[str, object]:
        merged = dict(base)
        for spelling, change in changes.items():
            key = _key_meant(spelling, base)
            here, as_written = (*place, comparable(key)), (*written, spelling)
            if here in self._written:
                raise Refusal(Phrase("The key {key} is given twice.", key=quoted(key)), as_written)
            self._written[here] = as_written
            if key not in base:
                self._new_beside[here] = list(base)
            if isinstance(change, str) and comparable(change) in _REMOVE:
                if key not in merged or here[0] in _NEVER_REMOVED:
                    raise Refusal(Phrase("There is nothing here that can be removed."), as_written)
                del merged[key]
                self._removed = as_written
            elif change is not None:
                # A changed row goes last, so that an overlap is blamed on it.
                old = merged.pop(key, None) if place[-1:] == ("rows",) else merged.get(key)
                merged[key] = self._changed(old, change, here, as_written)
        return merged

    def _changed(self, old: Any, change: Any, place: Place, written: Place) -> Any:
        if not isinstance(change, Mapping):
            return change
        given = {plain_key(key): value for key, value in change.items()}
        is_text = bool(given) and given.keys() <= {"en", "de"}
        if is_text or not isinstance(old, Mapping):
            old = {}
        elif len(place) == _ENTRY_DEPTH:
            old = self._pack_model.ready_for_change(str(place[0]), old, change)
        kinds = {comparable(str(one["kind"])) for one in (given, old) if one.get("kind")}
        if len(kinds) > 1:
            old = {}  # Another kind has other keys.
        outdated = {form for key in given for form in _OTHER_FORMS.get(key, ())}
        old = {key: value for key, value in old.items() if key not in outdated}
        merged = self._merge(old, change, place, written)
        # A model picks the kind before it reads keys and ids in any letter case.
        for key in [key for key in merged if plain_key(key) == "kind"]:
            kind = merged.pop(key)
            merged["kind"] = kind.lower().replace(" ", "-") if isinstance(kind, str) else kind
        return merged


def _folded(place: Place) -> Place:
    return tuple(comparable(key) if isinstance(key, str) else key for key in place)


def _key_meant(spelling: str, existing: Mapping[str, object]) -> str:
    """The existing key that is meant by its id or its name; otherwise the spelling is a new key."""
    wanted = comparable(spelling)
    by_id = [key for key in existing if comparable(key) == wanted]
    matches = by_id or [key for key, entry in existing.items() if wanted in _names(entry)]
    return matches[0] if len(matches) == 1 else spelling


def _names(entry: object) -> set[str]:
    if not isinstance(entry, Mapping):
        return set()
    name, aliases = entry.get("name"), entry.get("aliases")
    names = [*(name.values() if isinstance(name, Mapping) else [name])]
    names += aliases if isinstance(aliases, list) else []
    return {comparable(one) for one in names if isinstance(one, str)}
