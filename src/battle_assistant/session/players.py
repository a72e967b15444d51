"""The players remembered from earlier set-ups and from the campaign file."""

from collections.abc import Mapping

from battle_assistant.battle.setup_pages import Memory, is_under
from battle_assistant.spelling import name_key
from battle_assistant.storage.preferences import Preferences

_MOST_PLAYERS = 40
# Marks an entry whose army is known to be the player's usual one. A stored one may lack it.
_IS_USUAL = "is_usual_army"


class Players:
    """What is known of each player in one rule system, the most recent player first."""

    def __init__(self, preferences: Preferences, system_id: str) -> None:
        self._preferences = preferences
        self._key = f"players.{system_id}"

    def all(self) -> dict[str, dict[str, object]]:
        stored: dict[str, object] = self._preferences.get(self._key, {})
        return {name: force for name, force in stored.items() if isinstance(force, dict)}

    def remember(self, forces: Mapping[str, Mapping[str, object]]) -> None:
        """`forces` are flat, by player. What they leave out stays as it was."""
        known = {name_key(name): (name, force) for name, force in self.all().items()}
        fresh = {
            name: {**known.pop(name_key(name), ("", {}))[1], **force}
            for name, force in forces.items()
        }
        everybody = [*fresh.items(), *known.values()]
        self._preferences.set(self._key, dict(everybody[:_MOST_PLAYERS]))


def worth_keeping(memory: Memory, force: Mapping[str, object]) -> dict[str, object]:
    """Of a battle's force. The usual army is replaced whole, so that no two are ever mixed."""
    lasting = _among(force, *memory.lasting)
    if memory.in_other_role:
        return lasting
    return lasting | dict.fromkeys(memory.usual) | _among(force, *memory.usual) | {_IS_USUAL: True}


def recalled(memory: Memory, stored: Mapping[str, object]) -> dict[str, object]:
    """What a page takes from a player's entry, which may hold more."""
    test = None if _IS_USUAL in stored else memory.was_other_role
    is_other = memory.in_other_role or (test and test(stored))
    found = _among(stored, *memory.lasting, *(() if is_other else memory.usual))
    return {key: value for key, value in found.items() if value is not None}


def _among(force: Mapping[str, object], *paths: str) -> dict[str, object]:
    return {key: value for key, value in force.items() if is_under(key, paths)}
