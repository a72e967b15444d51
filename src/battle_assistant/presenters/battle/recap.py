"""What the last tap rolled and what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import DICE_SOURCES, Step
from battle_assistant.battle.history import History, has_reveal
from battle_assistant.battle.panels import Line, Panel, Shown, Throw, notes
from battle_assistant.battle.play import Asked, Upshot
from battle_assistant.battle.questions import Briefing, Flag, Notice
from battle_assistant.battle.rolls import Counted, Roll, odds_table
from battle_assistant.battle.tiles import figure_of
from battle_assistant.text.language import _


def _entries(battle: Battle, steps: Sequence[Step]) -> list[Asked | Upshot]:
    events = [event for step in steps for event in step.events]
    keys = {step.move.key for step in steps if step.move.source in DICE_SOURCES}
    decided = {event.key for event in events if event.kind == "decided"}
    procedures = dict.fromkeys(
        event.procedure for event in events if event.kind in ("answered", "decided")
    )

    def is_news(entry: Asked | Upshot) -> bool:
        if isinstance(entry, Asked):
            return entry.question.key in keys
        # Facts that merely follow from a roll, such as the number of rounds, wait for the briefing.
        return entry.question.key in decided and bool(
            entry.roll or (isinstance(entry.question, Flag) and entry.value)
        )

    return [
        entry for call in procedures for entry in battle.look_back(call).trail if is_news(entry)
    ]


def _outcome(upshot: Upshot) -> Line:
    """Beside the large dice that it came from. A yes or no is a sentence, and no figure."""
    is_fact = isinstance(upshot.question, Flag)
    figures = [] if is_fact else [replace(figure_of(upshot), dice=())]
    return replace(upshot.line(), dice=(), tone="strong", figures=figures)


def so_far(battle: Battle, steps: Sequence[Step]) -> list[Shown]:
    """On the way to the briefing: what was rolled before the last tap."""
    trail = battle.preparation.trail
    if battle.current is not battle.preparation or any(
        isinstance(one.question, Briefing) for one in trail
    ):
        return []
    latest = {event.key for step in steps for event in step.events}
    earlier = [
        one for one in battle.preparation.upshots if one.dice and one.question.key not in latest
    ]
    lines = [replace(one.line(), tone="aside") for one in earlier]
    return [*notes(_("So far"), lines, folds="lines", icon="log")]


def just_asked(battle: Battle, steps: Sequence[Step]) -> list[Asked]:
    """What the players answered in these steps, without what a correction only repeated."""
    own = [step.move.key for step in steps if step.kept is None and step.move.kind == "answer"]
    answers = battle.state.answers
    calls = dict.fromkeys(answers[key].procedure for key in own if key in answers)
    trail = (entry for call in calls for entry in battle.look_back(call).trail)
    return [one for one in trail if isinstance(one, Asked) and one.question.key in own]


def reopened(battle: Battle, history: History) -> list[Panel]:
    """At a reveal and just after it: whose hidden choice was made more than once."""
    reveals = battle.state.reveals()
    is_next = battle.question is not None and battle.question.key in reveals
    if not (is_next or has_reveal(history.last_tap(), battle.state)):
        return []
    told = {
        question.by: _("{player}'s choice was opened again after the reveal.", player=question.by)
        if was_revealed
        else _("{player}'s choice was hidden, and then opened again.", player=question.by)
        for key, was_revealed in history.reopened(reveals).items()
        if (question := battle.question_for(key)) and question.by
    }
    return notes(None, [Line(sentence, tone="warning") for sentence in told.values()])


def recap(battle: Battle, steps: Sequence[Step]) -> list[Shown]:
    """The rolls, and the notices that are read in passing."""
    if any(step.move.kind in ("set-up", "rule") for step in steps):
        return []
    own = [step for step in steps if step.kept is None and step.move.kind != "restart"]
    asked = (one.question for one in just_asked(battle, [step for step in own if step.joined]))
    passed = (one.context for one in asked if isinstance(one, Notice) and one.in_passing)
    panels = [panel for context in passed if context for panel in context()]
    return [*_rolled(battle, _entries(battle, own)), *panels]


def _rolled(battle: Battle, entries: Sequence[Asked | Upshot]) -> list[Shown]:
    """One roll is drawn large, with its table; several are listed."""
    rolls = [
        (one.question, one.value)
        for one in entries
        if isinstance(one, Asked) and isinstance(one.question, Roll)
    ]
    upshots = [entry for entry in entries if isinstance(entry, Upshot)]
    if len(rolls) == 1:
        roll, faces = rolls[0]
        lines = list(map(_outcome, upshots))
        if battle.state.answers[roll.key].source == "counted":
            faces, lines = Counted(faces), [*lines, Line(roll.describe_count(faces))]
        table = None
        if roll.table and len(faces) == len(roll.table.rolled) and len(roll.table.rows) > 1:
            table = odds_table(roll.table, roll.table.row_for(sum(faces)), titled=False)
        title = _("Rolled: {roll}", roll=roll.label)
        dice = [(roll.die_at(at), face) for at, face in enumerate(roll.seen(faces))]
        return [Throw(title, dice, lines, table, roll.owners, roll.needs, roll.key, is_over=True)]
    explained = {upshot.roll.key for upshot in upshots if upshot.roll}
    bare = [
        Line("", roll.label, dice=roll.thrown(faces))
        for roll, faces in rolls
        if roll.key not in explained
    ]
    return [*notes(_("Just now"), [*bare, *map(Upshot.line, upshots)], icon="roll")]
