"""What changed after dice or hidden choices were seen.

It compares the battle before each undo or correction with the battle as it ended, so it does not
matter by which route something changed.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import DICE_SOURCES, Event, Move, Step
from battle_assistant.battle.history import History
from battle_assistant.battle.keys import series_of
from battle_assistant.battle.questions import Notice
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.sameness import Given, Reseating, outline
from battle_assistant.battle.setup_changes import setup_changes
from battle_assistant.battle.state import State
from battle_assistant.battle.told import given_in, subject_in
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_MOST_VERSIONS = 4
# The series of the procedure, and the subject within it.
Topic: TypeAlias = tuple[str, str]


@frozen
class _Moment:
    """A state that an undo or a correction left, and whether dice or a reveal had ever come."""

    state: State
    rolled: bool
    revealed: bool
    undone: Sequence[Step] = ()


def _goes_back(step: Step) -> bool:
    move = step.move
    if move.kind in ("set-up", "restart", "rule", "undo"):
        return True
    return move.kind == "answer" and any(event.kind == "shelved" for event in step.events)


def _moments(steps: Sequence[Step]) -> Iterator[_Moment]:
    history, state, rolled, revealed = History(), State(), False, False
    # The state before each tap that stands.
    before: list[State] = []
    for step in steps:
        if step.move.kind == "undo":
            if taken := history.last_tap():
                if any(one.move.kind not in ("mark", "act") for one in taken):
                    yield _Moment(state, rolled, revealed, taken)
                state = before.pop()
        else:
            if not step.joined:
                if history.steps and _goes_back(step):
                    yield _Moment(state, rolled, revealed)
                before.append(state)
                state = state.copy()
            for event in step.events:
                state.apply(event)
            rolled = rolled or step.move.source in DICE_SOURCES
            revealed = revealed or (step.move.kind == "answer" and step.move.key in state.reveals())
        history.add(step)


def _answers(battle: Battle, events: Sequence[Event]) -> Iterator[tuple[Topic, Given]]:
    keys = {event.key for event in events}
    for call in dict.fromkeys(event.procedure for event in events):
        for given in given_in(battle.look_back(call)):
            is_notice = isinstance(given.question, Notice)
            if given.move.kind == "answer" and given.move.key in keys and not is_notice:
                yield (series_of(call) or call, subject_in(call, given.question)), given


def _worth_telling(state: State) -> list[Event]:
    """Dice, revealed choices, and decisions whose dice or reveal had followed."""
    events, reveals = list(state.answers.values()), state.reveals()
    shown = [at for at, e in enumerate(events) if e.source in DICE_SOURCES or e.key in reveals]
    last = max(shown, default=-1)
    return [event for event in events[: last + 1] if not state.is_sealed(event.key)]


def _told(given: Given) -> Wording:
    said = given.question.describe(given.move.value)
    match given.move.source:
        case "app":
            return Phrase("the app's dice {faces}", faces=said)
        case "real":
            return Phrase("own dice {faces}", faces=said)
        case "counted" if isinstance(given.question, Roll):
            return Phrase("own dice {faces}", faces=given.question.describe_count(given.move.value))
    return said


def _change(versions: Sequence[Given], final: Given | None) -> Wording | None:
    first = versions[0]
    shown = [*map(_told, versions[:_MOST_VERSIONS]), "…" if versions[_MOST_VERSIONS:] else None]
    values = {
        "subject": (final or first).question.label,
        "before": Joined(shown),
        "after": _told(final) if final else Phrase("nothing"),
    }
    # Who changes sides is asked again, and may well say the same.
    if final and all(outline(_told(one), {}) == outline(_told(final), {}) for one in versions):
        return None
    if first.question.sealed_until:
        return Phrase(
            "“{subject}” changed after the reveal: first {before}, then {after}.", **values
        )
    if first.move.source in DICE_SOURCES:
        if final is None:
            return Plural(
                "“{subject}”: {before} no longer count.",
                "“{subject}”: none of these rolls counts any more: {before}.",
                len(versions),
                **values,
            )
        return Phrase("“{subject}”: {before} were replaced by {after}.", **values)
    # A decision that no longer comes up follows from another change, which is told.
    if final is None:
        return None
    return Phrase(
        "“{subject}” changed after dice were seen: first {before}, then {after}.", **values
    )


def _counterpart(given: Given, finals: Sequence[Given]) -> Given | None:
    """A roll that is made again and again can only be told from its fellows by its number."""
    same_key = (one for one in finals if one.move.key == given.move.key)
    is_numbered = len(finals) > 1 or not given.question.subject
    return next(same_key, None if is_numbered else finals[0] if finals else None)


def _still_stands(given: Given, finals: Sequence[Given]) -> bool:
    moves = ((given.move_for(one.question), one.move) for one in finals)
    return any(again is not None and again.value == final.value for again, final in moves)


def _reseating(moment: _Moment, battle: Battle) -> Reseating:
    is_same = moment.state.setup == battle.state.setup
    earlier = battle.setup if is_same else battle.rules.read_setup(moment.state.setup)
    return Reseating.between(earlier, battle.setup)


def _changed_answers(battle: Battle, moments: Sequence[_Moment]) -> Iterator[Wording]:
    standing = battle.state.answers
    finals: dict[Topic, list[Given]] = {}
    for topic, given in _answers(battle, list(standing.values())):
        finals.setdefault(topic, []).append(given)
    versions: dict[tuple[Topic, str], list[Given]] = {}
    for moment in moments:
        reseating = _reseating(moment, battle)
        gone = [
            event
            for event in _worth_telling(moment.state)
            if not (now := standing.get(reseating.key(event.key))) or now.value != event.value
        ]
        earlier = Battle(battle.rules, moment.state.copy()) if gone else battle
        for (series, subject), then in _answers(earlier, gone):
            topic, given = (reseating.key(series), reseating.key(subject)), then.after(reseating)
            known = versions.setdefault(
                (topic, "" if then.question.subject else given.move.key), []
            )
            is_new = all(one.move.value != given.move.value for one in known)
            if is_new and not _still_stands(given, finals.get(topic, ())):
                known.append(given)
    for (topic, _), known in versions.items():
        if known and (change := _change(known, _counterpart(known[0], finals.get(topic, ())))):
            yield change


def _ticks(battle: Battle) -> list[Given]:
    draw_board, marks = battle.rules.system.board, battle.state.marks
    if not (draw_board and marks) or battle.preparation.pending:
        return []
    board = draw_board(battle.preparation)
    return [
        Given(one, Move(kind="mark", key=one.key, value=marks[one.key]))
        for one in board.all_trackers()
        if one.key in marks and one is not board.turn
    ]


def _ticks_left_behind(battle: Battle, moments: Sequence[_Moment]) -> Iterator[Wording]:
    """Answers are asked again when the players change sides, but nobody asks for a tick."""
    # In a log without a restart, every tick stays where it is.
    if not battle.state.once_answered:
        return
    lost: dict[str, Given] = {}
    for moment in (one for one in moments if one.state.marks and not one.undone):
        reseating = _reseating(moment, battle)
        if reseating.changed_sides:
            for tick in _ticks(Battle(battle.rules, moment.state.copy())):
                is_set = tick.move.value != tick.question.fallback()
                if is_set and reseating.key(tick.move.key) not in battle.state.marks:
                    lost[tick.move.key] = tick
    for tick in lost.values():
        yield Phrase(
            "“{subject}”: {value} was entered before the players changed sides, and no longer "
            "counts.",
            subject=tick.question.label,
            value=tick.question.describe(tick.move.value),
        )


def _second_looks(battle: Battle, moments: Sequence[_Moment]) -> Iterator[Wording]:
    """An undo shows a hidden choice again, to whoever says that it is theirs."""
    undone = (step for moment in moments if not moment.revealed for step in moment.undone[:1])
    events = (event for step in undone for event in step.events)
    for key in dict.fromkeys(event.key for event in events if event.sealed_until):
        if key in battle.state.answers and (question := battle.question_for(key)):
            yield Phrase(
                "“{subject}” was hidden, and opened again by an undo.", subject=question.label
            )


def _changed_setups(battle: Battle, moments: Sequence[_Moment]) -> Iterator[Wording]:
    # Whatever changes the set-up begins at a moment, and the next one shows what came of it.
    setups = [moment.state.setup for moment in moments] + [battle.state.setup]
    for moment, after in zip(moments, setups[1:], strict=True):
        if (moment.rolled or moment.revealed) and moment.state.setup != after:
            for changed in setup_changes(battle.rules, moment.state.setup, after):
                yield Phrase(
                    "The set-up changed after dice or hidden choices were seen: {changes}.",
                    changes=changed,
                )


def changes_in(battle: Battle, steps: Sequence[Step]) -> list[Wording]:
    """For a battle that has ended, as it may tell a choice that is still hidden."""
    if not any(map(_goes_back, steps[1:])):
        return []
    moments = list(_moments(steps))
    return [
        *_changed_setups(battle, moments),
        *_changed_answers(battle, moments),
        *_ticks_left_behind(battle, moments),
        *_second_looks(battle, moments),
    ]
