"""A set-up while it is being filled in, and the players remembered from earlier ones."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from battle_assistant.battle.army import LIST_KEY, ArmyList, stored_list
from battle_assistant.battle.questions import Choice, Number, Question, Words
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.battle.system import Rules
from battle_assistant.spelling import fold
from battle_assistant.storage.preferences import Preferences
from battle_assistant.text.language import say
from battle_assistant.wording import Phrase, Refusal

OCCASION: Sequence[Question[Any]] = (
    Words("campaign", Phrase("Campaign")),
    Number("round", Phrase("Campaign round (0 for none)"), high=999),
)
_MOST_PLAYERS = 40


def flattened(nested: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """`{"a": {"b": 1}}` as `{"a.b": 1}`. An army list stays whole."""
    flat: dict[str, Any] = {}
    for key, value in nested.items():
        if isinstance(value, Mapping) and key != LIST_KEY:
            flat |= flattened(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path, value in flat.items():
        *parents, key = path.split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[key] = value
    return tree


class SetupDraft:
    """`values` are flat. What a given set-up holds beyond the pages' fields is carried along."""

    def __init__(
        self, rules: Rules, values: Mapping[str, Any], given: Mapping[str, Any] | None = None
    ) -> None:
        self.rules = rules
        self._given = flattened(given or {})
        # An ally is switched on by a flag under its own path.
        named = (key for key in self._given if key.endswith(".player"))
        self.values = {
            **{key.removesuffix(".player"): True for key in named},
            **self._given,
            **values,
        }
        self._asked: set[str] = set()
        # With the values that they were made for.
        self._pages: tuple[dict[str, Any], Sequence[SetupPage]] | None = None

    @property
    def pages(self) -> Sequence[SetupPage]:
        if self._pages is None or self._pages[0] != self.values:
            pages = self.rules.system.setup_pages(self.rules.pack, self.values)
            self._asked |= {field.key for page in pages for field in (*page.fields, *page.more)}
            self._pages = (dict(self.values), pages)
        return self._pages[1]

    def value(self, field: Question[Any]) -> Any:
        """None for a required choice that has not been made."""
        if self.values.get(field.key) is not None:
            with suppress(Refusal):
                return field.read(self.values[field.key])
        return None if isinstance(field, Choice) and field.required else field.fallback()

    def missing(self, page: SetupPage) -> Question[Any] | None:
        return next((field for field in page.fields if self.value(field) is None), None)

    def setup(self) -> dict[str, Any]:
        pages = self.pages
        dropped = tuple(
            f"{page.ally}." for page in pages if page.ally and not self.values.get(page.ally)
        )
        flat = {
            key: value
            for key, value in self._given.items()
            if key not in self._asked and not key.startswith(dropped)
        }
        flat |= {field.key: self.value(field) or None for field in OCCASION}
        for page in pages:
            flat |= {field.key: self.value(field) for field in (*page.fields, *page.more)}
            if page.force:
                flat[f"{page.force}.player"] = self.player(page) or say(page.title)
            if page.lists:
                flat[f"{page.force}.{LIST_KEY}"] = (army := self.army(page)) and army.stored()
        return nested({key: value for key, value in flat.items() if value not in ("", None)})

    def player(self, page: SetupPage) -> str:
        return str(self.values.get(f"{page.force}.player", "")).strip()

    def force(self, page: SetupPage) -> dict[str, Any]:
        """A page's values, by their keys within its force."""
        prefix = f"{page.force}."
        fields = (field for field in (*page.fields, *page.more) if field.key.startswith(prefix))
        values = self._with_list(page) | {field.key: self.value(field) for field in fields}
        return {key.removeprefix(prefix): value for key, value in values.items()}

    def army(self, page: SetupPage) -> ArmyList | None:
        return stored_list(self.values.get(f"{page.force}.{LIST_KEY}")) if page.lists else None

    def _with_list(self, page: SetupPage) -> dict[str, Any]:
        """The list, and what it has filled in even where only another battle will ask for it."""
        if not page.lists:
            return {}
        army = self.army(page)
        filled = {key: self.values.get(key) for key in (page.lists.fills(army) if army else ())}
        return filled | {f"{page.force}.{LIST_KEY}": army and army.stored()}

    def take_list(self, page: SetupPage, army: ArmyList | None, filled: Mapping[str, Any]) -> None:
        self.values |= {**filled, f"{page.force}.{LIST_KEY}": army and army.stored()}

    def was_given(self, key: str) -> bool:
        """Whether the value still is the one from the pairing, or from the battle under way."""
        return bool(self._given.get(key)) and self._given[key] == self.values.get(key)

    def take_player(self, page: SetupPage, name: str, remembered: Mapping[str, Any]) -> None:
        for key in self.force(page):
            self.values.pop(f"{page.force}.{key}", None)
        self.values |= {f"{page.force}.{key}": value for key, value in remembered.items()}
        self.values[f"{page.force}.player"] = name


class Players:
    """Each player's last force in one rule system, the most recent player first."""

    def __init__(self, preferences: Preferences, system_id: str) -> None:
        self._preferences = preferences
        self._key = f"players.{system_id}"

    def all(self) -> dict[str, dict[str, Any]]:
        stored: dict[str, Any] = self._preferences.get(self._key, {})
        return {name: force for name, force in stored.items() if isinstance(force, dict)}

    def remember(self, forces: Mapping[str, Mapping[str, Any]]) -> None:
        """`forces` are flat, by player. What they leave out stays as it was."""
        known = {fold(name): (name, force) for name, force in self.all().items()}
        fresh = {
            name: {**known.pop(fold(name), ("", {}))[1], **force} for name, force in forces.items()
        }
        everybody = [*fresh.items(), *known.values()]
        self._preferences.set(self._key, dict(everybody[:_MOST_PLAYERS]))
