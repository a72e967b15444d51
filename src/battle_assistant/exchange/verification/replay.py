"""Plays a result again by the GM's rules, and names the first step that comes out otherwise."""

from contextlib import suppress

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, Event, Move, Step
from battle_assistant.battle.history import History
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.state import State
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.naming import ODD_INPUT, SetupWords
from battle_assistant.exchange.result_essentials import RECOMPUTED, Essentials
from battle_assistant.exchange.results import Result, make_result
from battle_assistant.exchange.verification.contrasts import (
    as_json,
    events_contrast,
    field_contrast,
    other_winner,
    outcome_question,
    summary_contrast,
    value_contrast,
)
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# All that a result file says twice: the log gives each of these.
_REDUNDANT = (
    *("summary", "setup", "rulings", "table_rulings"),
    *("undos", "corrections", "rolls", "answers"),
)


@frozen
class Replay:
    """The battle, if all is as the result says. Otherwise the fault, which may be the winner."""

    battle: Battle | None = None
    fault: Wording | None = None
    has_other_winner: bool = False


def replay(rules: Rules, essentials: Essentials, result: Result | None = None) -> Replay:
    """Plays a result again: by its log if there is one, and otherwise by its essentials."""
    try:
        return Replay(replay_log(rules, result) if result else replay_essentials(rules, essentials))
    except Refusal as refusal:
        fault = refusal.reason
    except ODD_INPUT:
        # The rules expect moves as the app makes them. An edited one must not stop a report.
        fault = Phrase("The rules allow no such move.")
    # Whatever else was edited along with it, the winner is what the GM must hear of.
    with suppress(*ODD_INPUT):
        if winner := other_winner(_battle_of(rules, essentials), essentials.summary):
            return Replay(fault=winner, has_other_winner=True)
    return Replay(fault=fault)


def _not_allowed(label: Wording) -> Wording:
    return Phrase("{label}: the rules allow no such entry.", label=label)


def _impossible_setup(rules: Rules, setup: object, error: Exception) -> Wording:
    place = error.place if isinstance(error, Refusal) else ()
    path = tuple(key for key in place if isinstance(key, str))
    if not (path and isinstance(setup, dict)):
        return Phrase("The rules allow no such set-up.")
    return _not_allowed(SetupWords(rules, setup).label(path))


def _moved(rules: Rules, battle: Battle | None, move: Move) -> tuple[Battle, list[Event]]:
    try:
        return battle.after(move) if battle else Battle.begin(rules, move.value)
    except ODD_INPUT as error:
        if move.kind == "set-up" or not battle:
            raise Refusal(_impossible_setup(rules, move.value, error)) from None
        question = battle.question_for(move.key) if move.kind == "answer" else None
        if question is None:
            raise Refusal(Phrase("The rules allow no such move.")) from None
        # Other questions refuse with the ids that a battle file may use.
        if isinstance(question, Roll) and isinstance(error, Refusal):
            raise Refusal(Joined([question.label, error.reason], ": ")) from None
        raise Refusal(_not_allowed(question.label)) from None


def _play_step(step: Step, rules: Rules, history: History, battles: list[Battle]) -> None:
    """Plays one step, or refuses it. `battles` holds the battle after each that stands."""
    events: list[Event] = []
    if step.move.kind == "undo":
        if not (taken := history.last_tap()):
            raise Refusal(Phrase("There is nothing to undo."))
        del battles[-len(taken) :]
    else:
        battle, events = _moved(rules, battles[-1] if battles else None, step.move)
        battles.append(battle)
    if contrast := events_contrast(battles[-1], step.events, events):
        raise Refusal(contrast)
    history.add(step)


def replay_log(rules: Rules, result: Result) -> Battle:
    """The battle that the log's moves give, or a Refusal for whatever in the file is otherwise."""
    history, battles = History(), list[Battle]()
    for number, step in enumerate(result.log, start=1):
        try:
            _play_step(step, rules, history, battles)
        except Refusal as refusal:
            where = Phrase("Step {number}", number=number)
            raise Refusal(Joined([where, refusal.reason], " – ")) from None
    if not battles:
        raise Refusal(Phrase("This battle has not ended."))
    remade = make_result(battles[-1], history, result.id, result.revision, with_pack=False)
    claimed, found = (
        one.model_dump(mode="json", include={*_REDUNDANT}) for one in (result, remade)
    )
    for field in _REDUNDANT:
        if claimed[field] != found[field]:
            raise Refusal(field_contrast(battles[-1], field, claimed[field], found[field]))
    return battles[-1]


def _battle_of(rules: Rules, essentials: Essentials) -> Battle:
    """The battle from the essentials. Their answers are shelved until the rules ask for them."""
    rulings = {
        key: Event(kind="ruled", key=key, value=value, reason=reason)
        for key, (value, reason, procedure) in essentials.table_rulings.items()
        if procedure in RECOMPUTED
    }
    shelved = {
        key: Event(kind="answered", key=key, value=value, source=source)
        for key, (source, value) in essentials.answers.items()
    }
    try:
        setup = rules.read_setup(essentials.setup)
    except Refusal as refusal:
        raise Refusal(_impossible_setup(rules, essentials.setup, refusal)) from None
    state = State(essentials.setup, shelved=shelved, rulings=rulings, marks=dict(essentials.marks))
    state.apply(Event(kind="began", key=ENDING))
    return Battle(rules, state, setup)


def replay_essentials(rules: Rules, essentials: Essentials) -> Battle:
    """As `replay_log`, from the essentials alone."""
    battle = _battle_of(rules, essentials)
    state = battle.state
    for question in (battle.preparation.pending, battle.question):
        if question and question.key in state.shelved:
            raise Refusal(_not_allowed(question.label))
    if state.shelved:
        raise Refusal(Phrase("It answers something that the rules do not ask."))
    for key, (value, _, procedure) in essentials.table_rulings.items():
        if procedure in RECOMPUTED and (standing := as_json(state.outcome(key))) != value:
            raise Refusal(value_contrast(battle, outcome_question(battle, key), value, standing))
    if battle.summary is None:
        raise Refusal(Phrase("This battle has not ended."))
    if as_json(battle.summary) != essentials.summary:
        raise Refusal(summary_contrast(battle, essentials.summary))
    return battle
