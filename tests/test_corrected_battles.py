"""What a correction owes the players, tried on random battles of every rule system."""

import os
import random
from collections import Counter

import pytest

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, Move
from battle_assistant.battle.logged import LoggedBattle
from battle_assistant.battle.play import Asked
from battle_assistant.battle.questions import Form, Notice
from battle_assistant.battle.rolls import Roll
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.systems import DEFAULT_SYSTEM, SYSTEM_IDS
from battle_assistant.text.language import say
from tests.wandering import any_setup, change_something, earlier_entries, go_on

# CONTRACT_BATTLES=300 pytest tests/test_corrected_battles.py searches further.
BATTLES = int(os.environ.get("CONTRACT_BATTLES", "3"))
CHANGES = 5

each_battle = pytest.mark.parametrize(
    ("system", "seed"),
    [
        (system, seed)
        for system in SYSTEM_IDS
        for seed in range(BATTLES * (4 if system == DEFAULT_SYSTEM else 1))
    ],
)


def corrected(system, seed, folder):
    """A session after each tap, from its first change on, with the battle before that change."""
    chance, rules = random.Random(f"corrected/{system}/{seed}"), shipped_rules(system)
    session = OpenBattle.start(Shelf(folder), rules, any_setup(rules, chance), str(seed))
    session.save.stay_open()
    befores = []
    for _ in range(CHANGES):
        for _ in range(chance.randrange(3 if befores else 10, 40)):
            if session.battle.summary is None:
                go_on(session, chance)
                if befores and len(session.history.last_tap()) > 1:
                    yield session, befores
        befores.append(session.battle)
        change_something(session, chance)
        yield session, befores
    session.save.close()


def rounds_of(history):
    moves = []
    for step in history.standing:
        if step.move.kind == "restart":
            moves.clear()
        elif step.move.kind in ("mark", "act"):
            moves.append(step.move)
    return moves


def next_of(rounds, board):
    """In their order, but a roll that is due is made in its own turn, whoever has begun."""
    if board is None:
        return rounds.pop(0)
    due = [move for move in rounds if move.key in [action.call for action in board.due]]
    possible = (m for m in rounds if m.kind == "mark" or m.key == ENDING or board.action(m.key))
    move = next(possible)
    move = due[0] if due and move.key in ("turn", ENDING) else move
    rounds.remove(move)
    return move


def played_straight(battle, rounds):
    """A new battle that is told the same, each thing at its own time."""
    straight, state = Battle.begin(battle.rules, battle.state.setup)[0], battle.state
    rulings = {key: one for key, one in state.outcomes.items() if one.reason}
    while True:
        found = [e.question.key for e in earlier_entries(straight) if not isinstance(e, Asked)]
        asked = [offer.question for offer in straight.offers] + [straight.question]
        answer = next((state.answers[q.key] for q in asked if q and q.key in state.answers), None)
        if ruled := next((rulings.pop(key) for key in found if key in rulings), None):
            move = Move(kind="rule", key=ruled.key, value=ruled.value, reason=ruled.reason)
        elif answer:
            move = Move(kind="answer", key=answer.key, value=answer.value, source=answer.source)
        elif rounds:
            move = next_of(rounds, straight.board)
        else:
            return straight
        straight = straight.after(move)[0]


def as_it_stands(battle):
    state = battle.state
    return (
        {key: (one.value, one.source) for key, one in state.answers.items()},
        {key: (one.value, one.reason) for key, one in state.outcomes.items()},
        state.marks,
        set(state.finished),
        battle.question and battle.question.key,
    )


@each_battle
def test_a_corrected_battle_equals_one_played_that_way_from_the_start(system, seed, tmp_path):
    for session, _ in corrected(system, seed, tmp_path):
        straight = played_straight(session.battle, rounds_of(session.history))
        assert as_it_stands(session.battle) == as_it_stands(straight)
        assert not session.battle.state.shelved


def in_words(question, value):
    """An answer as a player would retell it: what was asked, and who threw or chose what."""
    if isinstance(question, Roll):
        owners = (say(question.owner_of(at) or "", "en") for at in range(len(value)))
        told = str(sorted(Counter(zip(owners, value, strict=True)).items()))
    elif isinstance(question, Form):
        # Each side's fields stand in the order of the sides.
        told = str(sorted(in_words(field, value[field.key]) for field in question.fields))
    else:
        told = say(question.describe(value), "en")
    # A renamed player gains an apostrophe.
    return f"{say(question.label, 'en')} / {question.by} / {told}".replace("'", "").replace('"', "")


def retold(battle):
    answers, board = battle.state.answers, battle.rules.system.board
    asked = [entry for entry in earlier_entries(battle) if isinstance(entry, Asked)]
    told = {
        entry.question.key: in_words(entry.question, entry.value)
        for entry in asked
        if entry.question.key in answers and not isinstance(entry.question, Notice)
    }
    trackers = board(battle.preparation).all_trackers() if battle.state.marks else ()
    marked = (one for one in trackers if one.key in battle.state.marks and one.key != "turn")
    return told, {one.key: say(one.label, "en").replace("'", "") for one in marked}


@each_battle
def test_no_answer_moves_to_another_subject(system, seed, tmp_path):
    for session, befores in corrected(system, seed, tmp_path):
        tap = session.history.last_tap()
        own = {step.move.key for step in tap if step.kept is None}
        repeated = {step.move.key for step in tap if step.kept is not None}
        if session.battle is not befores[-1] and not repeated:
            repeated = befores[-1].state.answers.keys() | befores[-1].state.marks.keys()
            if tap and tap[0].move.kind not in ("set-up", "rule") and len(tap) > 1:
                continue  # Several of the app's dice in one tap.
        earlier = [retold(battle) for battle in befores]
        for kind, now in enumerate(retold(session.battle)):
            known = {words for one in earlier for words in one[kind].values()}
            moved = {key: now[key] for key in now.keys() & repeated - own if now[key] not in known}
            assert moved == {}


@each_battle
def test_a_restart_that_changes_nothing_loses_nothing(system, seed, tmp_path):
    for session, _ in corrected(system, seed, tmp_path):
        battle = session.battle
        logged = LoggedBattle.of(battle.rules, session.history.standing)
        again = logged.tap(Move(kind="restart", value=battle.state.setup))[0].battle
        assert as_it_stands(again) == as_it_stands(battle)


@each_battle
def test_a_reopened_save_still_knows_what_waits_to_be_repeated(system, seed, tmp_path):
    for session, _ in corrected(system, seed, tmp_path):
        if (question := session.battle.question) and question.key != ENDING:
            reopened = OpenBattle.resume(session.save.path)
            reopened.save = type("NoSave", (), {"append": lambda *_, **__: None})()
            for one in (reopened, session):
                go_on(one, random.Random(seed))
            assert as_it_stands(reopened.battle) == as_it_stands(session.battle)
