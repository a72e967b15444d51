"""What the last tap rolled and what came of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import DICE_SOURCES, Step
from battle_assistant.battle.panels import Line, Shown, Throw, notes
from battle_assistant.battle.play import Asked, Upshot
from battle_assistant.battle.questions import Briefing, Flag
from battle_assistant.battle.rolls import Roll, odds_table
from battle_assistant.battle.tiles import figure_of
from battle_assistant.text.language import _


def _entries(
    battle: Battle, steps: Sequence[Step], leaving_out: Collection[str]
) -> list[Asked | Upshot]:
    events = [
        event for step in steps for event in step.events if event.procedure not in leaving_out
    ]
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


def recap(battle: Battle, steps: Sequence[Step], leaving_out: Collection[str] = ()) -> list[Shown]:
    """One roll is drawn large, with its table; several are listed."""
    if any(step.move.kind in ("set-up", "rule", "restart") for step in steps):
        return []
    entries = _entries(battle, [step for step in steps if step.kept is None], leaving_out)
    rolls = [
        (one.question, one.value)
        for one in entries
        if isinstance(one, Asked) and isinstance(one.question, Roll)
    ]
    upshots = [entry for entry in entries if isinstance(entry, Upshot)]
    answers = battle.state.answers
    if counted := [pair for pair in rolls if answers[pair[0].key].source == "counted"]:
        told = [Line(roll.describe_count(faces), roll.label) for roll, faces in counted]
        return [*notes(_("Just now"), [*told, *map(Upshot.line, upshots)], icon="roll")]
    if len(rolls) == 1:
        roll, faces = rolls[0]
        lines = list(map(_outcome, upshots))
        table = None
        if roll.table and len(faces) == len(roll.table.rolled) and len(roll.table.rows) > 1:
            table = odds_table(roll.table, roll.table.row_for(sum(faces)), titled=False)
        title = _("Rolled: {roll}", roll=roll.label)
        return [Throw(title, roll.thrown(faces), lines, table, roll.owners, roll.needs)]
    explained = {upshot.roll.key for upshot in upshots if upshot.roll}
    bare = [
        Line("", roll.label, dice=roll.thrown(faces))
        for roll, faces in rolls
        if roll.key not in explained
    ]
    return [*notes(_("Just now"), [*bare, *map(Upshot.line, upshots)], icon="roll")]
