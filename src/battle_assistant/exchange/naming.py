"""A player's words for the keys and values of a result, which may have been edited at will."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from battle_assistant.battle.army import LIST_KEY
from battle_assistant.battle.model import SIDES, Entry, side_name
from battle_assistant.battle.questions import Question, Words
from battle_assistant.battle.setup_pages import as_draft
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.roster import ALLY
from battle_assistant.exchange.result_essentials import without_lists
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Wording

# What the rules raise on values that the app would never have written.
ODD_INPUT = (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError)
_LONGEST_TEXT = 80
_LONGEST_DESCRIPTION = 600
_MOST_LISTED = 30
_SETUP_NAMES: Mapping[str, Wording] = {
    "campaign": Phrase("Campaign"),
    "round": Phrase("Campaign round"),
    "player": Phrase("Player"),
    "territory": Phrase("Territory"),
    "measurements": Phrase("Table measurements"),
    ALLY: Phrase("Ally"),
    **{side: side_name(side) for side in SIDES},
}


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"


def _entry_name(rules: Rules, key: str) -> Wording | None:
    parts = (part for _, part in rules.pack if isinstance(part, Mapping))
    return next((part[key].name for part in parts if isinstance(part.get(key), Entry)), None)


def key_name(rules: Rules, key: str) -> Wording:
    name = rules.system.names.get(key) or _SETUP_NAMES.get(key) or _entry_name(rules, key)
    return name or _short(key.replace("_", " "))


def plainly(rules: Rules, value: object) -> Wording:
    """Words for a value that no question describes."""
    if value is None or value in ("", [], {}):
        return Phrase("nothing")
    if isinstance(value, bool):
        return Phrase("yes") if value else Phrase("no")
    if isinstance(value, Mapping):
        return plainly(rules, value.get("player") or [*value.values()])
    if isinstance(value, list):
        return Joined(plainly(rules, one) for one in value[:_MOST_LISTED])
    return _entry_name(rules, str(value)) or _short(str(value))


def described(rules: Rules, question: Question[Any] | None, value: object) -> Wording:
    if isinstance(question, Words) and isinstance(value, str) and value:
        return _short(value)
    if question and value is not None:
        with suppress(*ODD_INPUT):
            words = question.describe(value)
            # An id comes back as it is when the question has no such option.
            if words != value and 0 < len(say(words, "en")) <= _LONGEST_DESCRIPTION:
                return words
    return plainly(rules, value)


class SetupWords:
    """The labels of the set-up's pages, as they are for any of these set-ups."""

    def __init__(self, rules: Rules, *setups: Mapping[str, object]) -> None:
        self._rules = rules
        self._setups = setups

    @cached_property
    def _drafts(self) -> list[dict[str, object]]:
        return [as_draft(without_lists(setup)) for setup in self._setups]

    @cached_property
    def _fields(self) -> dict[str, Question[Any]]:
        fields: dict[str, Question[Any]] = {}
        for draft in self._drafts:
            with suppress(*ODD_INPUT):
                pages = self._rules.system.setup_pages(self._rules.pack, draft)
                fields = {f.key: f for page in pages for f in page.all_fields} | fields
        return fields

    def label(self, path: tuple[str, ...]) -> Wording:
        """A field's label, with the player's name if it is one of a force."""
        field = self._fields.get(".".join(path))
        label = field.label if field else key_name(self._rules, path[-1])
        if LIST_KEY in path:
            label = Phrase("Army list")
        if path == ("territory", "name"):
            label = Phrase("Territory's name")
        forces = (".".join((*path[:end], "player")) for end in range(len(path) - 1, 0, -1))
        players = (draft[key] for key in forces for draft in self._drafts if key in draft)
        player = next(players, None)
        return label if player is None else Joined([_short(str(player)), label], " – ")

    def value(self, path: tuple[str, ...], value: object) -> Wording:
        return described(self._rules, self._fields.get(".".join(path)), value)
