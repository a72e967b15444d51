"""Plays a result again by the GM's rules, and names the first step that comes out otherwise."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, SUMMARY, Event, Step
from battle_assistant.battle.history import History
from battle_assistant.battle.state import State
from battle_assistant.battle.system import Rules
from battle_assistant.campaign.core import RECOMPUTED, Core
from battle_assistant.campaign.results import Result, make_result
from battle_assistant.rulebooks import fingerprint, restore_rules
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# All that a result file says twice: the log gives each of these.
_REDUNDANT = ("summary", "setup", "rulings", "table_rulings", "undos", "corrections", "rolls")
_LONGEST_VALUE = 80


def shown(value: object) -> Wording:
    """A value from a result, as the file has it."""
    if value is None or value in ("", [], {}):
        return Phrase("nothing")
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


def _plain(value: object) -> Any:
    return json.loads(json.dumps(value))


def _contrast(key: str, claimed: Any, found: Any) -> Wording:
    """The innermost place in which two values differ."""
    if isinstance(claimed, Mapping) and isinstance(found, Mapping):
        for inner in {**found, **claimed}:
            if claimed.get(inner) != found.get(inner):
                return _contrast(f"{key}.{inner}", claimed.get(inner), found.get(inner))
    if isinstance(claimed, list) and isinstance(found, list):
        for one, other in zip_longest(claimed, found):
            named = next((e for e in (one, other) if isinstance(e, Mapping)), None)
            if named and one != other:
                return _contrast(f"{key}.{named['key']}" if "key" in named else key, one, other)
    return Phrase(
        "{key} says {claimed}, but playing it again gives {found}.",
        key=key[:_LONGEST_VALUE],
        claimed=shown(claimed),
        found=shown(found),
    )


@contextmanager
def _at(where: Wording) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        path = ".".join(str(key)[:_LONGEST_VALUE] for key in refusal.place)
        raise Refusal(Joined([where, path, refusal.reason], ": ")) from None
    except (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError):
        # The rules expect moves as the app makes them. An edited one must not stop a report.
        raise Refusal(Joined([where, Phrase("The rules allow no such move.")], ": ")) from None


def _compare_events(claimed: Sequence[Event], found: Sequence[Event]) -> None:
    for one, other in zip_longest(claimed, found):
        if one == other:
            continue
        if one is None or other is None or (one.kind, one.key) != (other.kind, other.key):
            raise Refusal(_contrast("events", one and one.key, other and other.key))
        if one.value != _plain(other.value):
            raise Refusal(_contrast(one.key or one.kind, one.value, _plain(other.value)))
        details = [event.model_dump(exclude={"value"}) for event in (one, other)]
        if details[0] != details[1]:
            raise Refusal(_contrast(one.key, *details))


def _play_step(step: Step, rules: Rules, history: History, battles: list[Battle]) -> None:
    """`battles` holds the battle after each step that stands."""
    events: list[Event] = []
    if step.move.kind == "undo":
        if not (taken := history.last_tap()):
            raise Refusal(Phrase("There is nothing to undo."))
        del battles[-len(taken) :]
    else:
        move = step.move
        battle, events = battles[-1].after(move) if battles else Battle.begin(rules, move.value)
        battles.append(battle)
    _compare_events(step.events, events)
    history.add(step)


def replay_log(rules: Rules, result: Result) -> Battle:
    """The battle that the log's moves give, or a Refusal for whatever in the file is otherwise."""
    history, battles = History(), list[Battle]()
    for number, step in enumerate(result.log, start=1):
        name = step.move.key[:_LONGEST_VALUE] or step.move.kind
        with _at(Phrase("Step {number} ({name})", number=number, name=name)):
            _play_step(step, rules, history, battles)
    if not battles:
        raise Refusal(Phrase("This battle has not ended."))
    fields = {*_REDUNDANT, "answers"}
    with _at(Phrase("Apart from the log")):
        remade = make_result(battles[-1], history, result.id, result.revision)
        claimed, found = (one.model_dump(mode="json", include=fields) for one in (result, remade))
        for field in (*_REDUNDANT, "answers"):
            if claimed[field] != found[field]:
                raise Refusal(_contrast(field, claimed[field], found[field]))
    return battles[-1]


def check_pack(result: Result) -> None:
    """The tables in a file decide nothing here, but a sheet shows them."""
    with _at("pack"):
        carried = _fingerprint_of(result.system, json.dumps(result.pack))
        if carried != result.rules.fingerprint:
            raise Refusal(Phrase("The tables in the file are not the ones that it was played by."))


@lru_cache(maxsize=8)
def _fingerprint_of(system: str, pack: str) -> dict[str, str]:
    return fingerprint(restore_rules(system, json.loads(pack)).pack)


def replay_core(rules: Rules, core: Core) -> Battle:
    """The same for a core. Its answers are shelved, so the rules take each as they come to it."""
    rulings = {
        key: Event(kind="ruled", key=key, value=value, reason=reason)
        for key, (value, reason, procedure) in core.table_rulings.items()
        if procedure in RECOMPUTED
    }
    shelved = {
        key: Event(kind="answered", key=key, value=value, source=source)
        for key, (source, value) in core.answers.items()
    }
    with _at(Phrase("Chat code")):
        state = State(core.setup, shelved=shelved, rulings=rulings, marks=dict(core.marks))
        state.apply(Event(kind="began", key=ENDING))
        battle = Battle(rules, state)
        for key in state.shelved:
            raise Refusal(Phrase("The rules allow no such move."), (key,))
        for key, ruling in rulings.items():
            if (standing := _plain(state.outcome(key))) != ruling.value:
                raise Refusal(_contrast(key, ruling.value, standing))
        if battle.summary is None:
            raise Refusal(Phrase("This battle has not ended."))
        if (summary := _plain(battle.summary)) != core.summary:
            raise Refusal(_contrast(SUMMARY, core.summary, summary))
    return battle
