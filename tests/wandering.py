"""Plays any rule system at random, knowing only the kinds of question."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, is_dataclass

from battle_assistant.battle.events import ENDING, SUMMARY
from battle_assistant.battle.play import Asked
from battle_assistant.battle.questions import Choice, Flag, Form, Number, Several, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Joined, Phrase, Plural, Refusal
from tests.outcome_keys import is_declared

PLAYERS = {"attacker": "Ute", "defender": "Jan", "attacker.ally": "Ole", "defender.ally": "Mia"}


def _any_value(question, chance):
    match question:
        case Roll():
            faces = []
            while die := question.next_die(faces):
                faces.append(chance.choice(die.sides))
            return faces
        case Choice():
            return chance.choice([one.id for one in question.options if not one.locked])
        case Several():
            return [one.id for one in question.options if not one.locked and chance.random() < 0.4]
        case Number():
            near = [question.fallback() + step * question.step for step in (-1, 0, 1, 2)]
            ends = [question.low, min(question.high, 200)] if question.high != 30 else []
            return chance.choice([*near, *ends, *question.presets])
        case Flag():
            return chance.random() < 0.4
        case Words():
            return chance.choice(["", "Grünau", "[b]Ax[/], <Trolls>"])
        case Form():
            return {field.key: answer_to(field, chance) for field in question.fields}
        case Purchase():
            return {ware.option.id: chance.randrange(2) for ware in question.on_sale}
    return question.fallback()


def answer_to(question, chance):
    """An answer that the question accepts. Its default must always be one."""
    for _ in range(4):
        with suppress(Refusal):
            return question.read(_any_value(question, chance))
    return question.read(question.fallback())


def _filled_in(rules, chance):
    draft = SetupDraft(rules, {})
    while True:
        pages = draft.pages
        draft.values |= {
            f"{page.force}.player": PLAYERS[page.force] for page in pages if page.force
        }
        allies = [Flag(page.ally, "") for page in pages if page.ally]
        asked = [*(field for page in pages for field in (*page.fields, *page.more)), *allies]
        field = next((one for one in asked if one.key not in draft.values), None)
        if field is None:
            return draft.setup()
        is_usual = chance.random() < 0.25
        draft.values[field.key] = field.fallback() if is_usual else answer_to(field, chance)


def any_setup(rules, chance):
    """What the set-up screen can produce."""
    for _ in range(20):
        with suppress(Refusal):
            rules.read_setup(setup := _filled_in(rules, chance))
            return setup
    raise AssertionError("the set-up pages give no set-up that is accepted")


def earlier_entries(battle):
    """Every entry on the way, in all procedures that have left something on record."""
    state = battle.state
    calls = dict.fromkeys(e.procedure for e in (*state.answers.values(), *state.outcomes.values()))
    return [entry for call in calls for entry in battle.look_back(call).trail]


def go_on(session, chance):
    """Answer what is asked, or do something that the round screen offers."""
    battle = session.battle
    if question := battle.question:
        if isinstance(question, Roll) and chance.random() < 0.5:
            return session.roll(question.key)
        return session.answer(question.key, answer_to(question, chance))
    board = battle.board
    assert board, "a battle that has not ended has a question or a round screen"
    actions = [
        a.call for a in (*board.due, *board.on_demand) if a.call not in battle.state.finished
    ]
    trackers = [field for field in board.all_trackers() if field is not board.turn]
    kind = chance.random()
    if kind < 0.3 and actions:
        return session.act(chance.choice(actions), app_dice=chance.random() < 0.5)
    if kind < 0.65 and trackers:
        tracker = chance.choice(trackers)
        return session.mark(tracker.key, answer_to(tracker, chance))
    if kind < 0.92 and board.next_turn:
        return session.mark(board.turn.key, battle.state.marks.get(board.turn.key, 0) + 1)
    return session.act(ENDING)


def _altered(battle, chance):
    """The same set-up with the players swapped, one renamed, or one field changed."""
    setup, kind = deepcopy(battle.state.setup), chance.random()
    if kind < 0.15:
        setup["attacker"], setup["defender"] = setup["defender"], setup["attacker"]
    elif kind < 0.3:
        sides = setup["attacker"], setup["defender"]
        sides[0]["player"], sides[1]["player"] = sides[1]["player"], sides[0]["player"]
    elif kind < 0.45:
        setup["attacker"]["player"] += "'"
    else:
        draft = SetupDraft(battle.rules, {}, setup)
        field = chance.choice([field for page in draft.pages for field in page.fields])
        draft.values[field.key] = answer_to(field, chance)
        setup = draft.setup()
    try:
        battle.rules.read_setup(setup)
    except Refusal:
        return battle.state.setup
    return setup


def change_something(session, chance):
    """Correct an answer or the set-up, give a table ruling, or end early."""
    battle, kind = session.battle, chance.random()
    entries = earlier_entries(battle)
    answers = [
        e for e in entries if isinstance(e, Asked) and e.question.key in battle.state.answers
    ]
    upshots = [entry for entry in entries if not isinstance(entry, Asked)]
    if kind < 0.4 and answers:
        question = chance.choice(answers).question
        session.answer(question.key, answer_to(question, chance))
    elif kind < 0.65 and upshots:
        question = chance.choice(upshots).question
        session.rule(question.key, answer_to(question, chance), "agreed at the table")
    elif kind < 0.7 and battle.can_end:
        session.act(ENDING)
    elif kind < 0.95:
        session.change_setup(_altered(battle, chance))
    else:
        session.change_setup(any_setup(battle.rules, chance))


def texts_in(shown):
    """Every wording in panels, boards or questions, in each language."""
    if isinstance(shown, Phrase | Plural | Joined) or hasattr(shown, "in_language"):
        yield from (say(shown, language) for language in LANGUAGES)
    elif isinstance(shown, list | tuple):
        for part in shown:
            yield from texts_in(part)
    elif is_dataclass(shown):
        for field in fields(shown):
            yield from texts_in(getattr(shown, field.name))


def everything_shown(battle):
    system, play, question = battle.rules.system, battle.preparation, battle.question
    shown = [
        system.headline(play),
        system.briefing(play),
        system.paper(play),
        battle.board,
        question,
    ]
    if question and question.context:
        shown.append(question.context())
    if preview := getattr(question, "preview", None):
        shown.append(preview(question.fallback()))
    if battle.summary is not None:
        shown.append(system.result(play))
    shown += [entry.line() for entry in earlier_entries(battle) if not isinstance(entry, Asked)]
    return list(texts_in(shown))


def undeclared_outcomes(battle):
    pack = battle.rules.pack
    return [key for key in battle.state.outcomes if key != SUMMARY and not is_declared(key, pack)]
