"""Says in a player's words where a result is not what playing it again gives."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from battle_assistant.battle.army import LIST_KEY
from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, SUMMARY, Event
from battle_assistant.battle.questions import Question
from battle_assistant.battle.sides import WINNER
from battle_assistant.exchange.naming import SetupWords, described
from battle_assistant.exchange.verification.comparing import battle_id_in
from battle_assistant.wording import Phrase, Wording

_LISTS: Mapping[str, Wording] = {
    "table_rulings": Phrase("Its list of table rulings is not what its steps show."),
    "undos": Phrase("Its list of undone steps is not what its steps show."),
    "corrections": Phrase("Its list of corrections is not what its steps show."),
}


def as_json(value: object) -> Any:
    return json.loads(json.dumps(value))


def _says(label: Wording, claimed: Wording, found: Wording) -> Wording:
    return Phrase(
        "{label}: the result says {claimed}, but playing it again gives {found}.",
        label=label,
        claimed=claimed,
        found=found,
    )


def _not_as_logged(label: Wording) -> Wording:
    return Phrase("{label}: it is not listed as its steps show.", label=label)


def outcome_question(battle: Battle, key: str) -> Question[Any] | None:
    """The question that describes an outcome, or else the answer of that key."""
    outcome = battle.state.outcomes.get(key)
    upshot = battle.look_back(outcome.procedure).upshot(key) if outcome else None
    return upshot.question if upshot else battle.question_for(key)


def value_contrast(
    battle: Battle, question: Question[Any] | None, claimed: object, found: object
) -> Wording:
    if question is None:
        return Phrase("What it records is not what playing it again gives.")
    return _says(question.label, *(described(battle.rules, question, v) for v in (claimed, found)))


def differing(one: Any, other: Any, *path: str) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    """The innermost places at which two values differ, each with what both have there."""
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        for key in {**other, **one}:
            yield from differing(one.get(key), other.get(key), *path, key)
    elif one != other:
        yield path, one, other


def _setup_contrast(battle: Battle, claimed: Any, found: Any, *start: str) -> Wording:
    path, *values = next(differing(claimed, found, *start), (start, claimed, found))
    if not path:
        return value_contrast(battle, None, claimed, found)
    words = SetupWords(battle.rules, battle.state.setup)
    if LIST_KEY in path:
        return _not_as_logged(words.label(path))
    return _says(words.label(path), *(words.value(path, value) for value in values))


def other_winner(battle: Battle, claimed: Mapping[str, Any]) -> Wording | None:
    def outcome(winner: object) -> Wording:
        return battle_id_in(battle.state.setup).who_won(winner) or Phrase("No winner")

    if battle.summary is None or battle.summary.get(WINNER) == claimed.get(WINNER):
        return None
    return Phrase(
        "The result says “{claimed}”, but its own dice and entries give “{found}”.",
        claimed=outcome(claimed.get(WINNER)),
        found=outcome(battle.summary.get(WINNER)),
    )


def summary_contrast(battle: Battle, claimed: Any) -> Wording:
    found = as_json(battle.summary)
    if isinstance(claimed, Mapping) and (winner := other_winner(battle, claimed)):
        return winner
    path, *values = next(differing(claimed, found), ((), claimed, found))
    if path and (question := outcome_question(battle, ".".join(path))):
        return value_contrast(battle, question, *values)
    if path and (question := outcome_question(battle, path[0])):
        return value_contrast(battle, question, claimed.get(path[0]), found.get(path[0]))
    return Phrase("The outcome that it states is not what playing it again gives.")


def events_contrast(
    battle: Battle, claimed: Sequence[Event], found: Sequence[Event]
) -> Wording | None:
    """How a step's events differ from its replay, if at all. `battle` is after the step."""
    for one, other in zip_longest(claimed, found):
        if one == other:
            continue
        if one is None or other is None or (one.kind, one.key) != (other.kind, other.key):
            return value_contrast(battle, None, one, other)
        if one.value != (value := as_json(other.value)):
            return _event_contrast(battle, one, value)
        if one.model_dump(exclude={"value"}) != other.model_dump(exclude={"value"}):
            return value_contrast(battle, None, one, other)
    return None


def _event_contrast(battle: Battle, event: Event, found: Any) -> Wording:
    if event.kind == "set-up":
        return _setup_contrast(battle, event.value, found)
    if (event.key, event.procedure) == (SUMMARY, ENDING):
        return summary_contrast(battle, event.value)
    if event.kind == "answered":
        return value_contrast(battle, battle.question_for(event.key), event.value, found)
    return value_contrast(battle, outcome_question(battle, event.key), event.value, found)


def field_contrast(battle: Battle, field: str, claimed: Any, found: Any) -> Wording:
    """How a field of a result file differs from the log that it repeats."""
    if field == SUMMARY:
        return summary_contrast(battle, claimed)
    if field in ("setup", "rulings"):
        return _setup_contrast(battle, claimed, found, *([field] if field == "rulings" else []))
    if field in _LISTS:
        return _LISTS[field]
    value = "faces" if field == "rolls" else "value"
    for one, other in zip_longest(claimed, found, fillvalue=dict[str, Any]()):
        question = battle.question_for(other["key"]) if other and one != other else None
        if question and one.get("key") == other["key"] and one[value] != other[value]:
            return value_contrast(battle, question, one[value], other[value])
        if question:
            return _not_as_logged(question.label)
    return value_contrast(battle, None, claimed, found)
