"""Plays a battle file with nobody at the screen."""

from functools import cached_property, partial
from pathlib import Path
from typing import Any

from battle_assistant.battle.panels import Panel
from battle_assistant.battle.rolls import odds_table
from battle_assistant.battle.script import Run
from battle_assistant.exchange.gm_files.battle_files import BattleFile
from battle_assistant.exchange.results import (
    Result,
    id_from_identity,
    make_result,
    result_stem,
    write_result,
)
from battle_assistant.files.errors import FileFault
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks.house import playable
from battle_assistant.session.app_dice import new_seed, throw
from battle_assistant.spelling import likely, quoted
from battle_assistant.wording import Joined, Phrase, Wording


@frozen
class Played:
    file: BattleFile
    run: Run

    @property
    def figures(self) -> dict[str, Any]:
        battle = self.run.battle
        return dict(battle.summary or battle.rules.system.figures(battle.preparation))

    @property
    def waits_for(self) -> Wording | None:
        question = self.run.battle.question
        if question is None:
            return None
        waiting = Phrase(
            "The battle waits for the answer {key}: {label}",
            key=quoted(question.key),
            label=question.label,
        )
        meant = (key for key in self.run.unused if likely(key, [question.key]))
        typo = likely(question.key, self.run.unused) or next(meant, None)
        hint = Phrase("(Is {name} meant for it?)", name=quoted(typo)) if typo else None
        return FileFault(self.file.document.name, Joined([waiting, hint], " ")).reason

    @cached_property
    def result(self) -> Result:
        battle = self.run.battle
        return make_result(
            battle, self.run.history, id_from_identity(battle.setup), self.file.envelope.revision
        )

    def write(self, folder: Path) -> Path:
        return write_result(self.result, result_stem(self.run.battle.setup), folder)


def play_file(
    file: BattleFile, *, auto: bool = False, seed: int | None = None, to_the_end: bool = True
) -> Played:
    """With one seed, each battle still has dice of its own, and the same ones every time."""
    playable(file.rules)
    if not auto:
        return Played(file, file.play(None, to_the_end=to_the_end))
    with file.document.blamed():
        battle_id = id_from_identity(file.rules.read_setup(file.setup))
    dice = partial(throw, new_seed() if seed is None else f"{seed}/{battle_id}")
    return Played(file, file.play(dice, to_the_end=to_the_end))


def odds_of(file: BattleFile) -> tuple[dict[str, object], list[Panel]]:
    """The chances as fractions by name, and as panels, for the battle up to its briefing."""
    play_file(file)  # Refuses an impossible answer that lies beyond the briefing, too.
    battle = play_file(file, auto=True, seed=0, to_the_end=False).run.battle
    system, tables = battle.rules.system, battle.rules.pack.tables
    figures, panels = system.odds(battle.preparation) if system.odds else ({}, [])
    # A further table is left out: whether it comes up depends on the dice.
    further = {row.then for table in tables.values() for row in table.rows.values()}
    rolled_on = [key for key in battle.state.answers if key in tables and key not in further]
    by_table = {
        key: {row: tables[key].chance_of(row) for row, _ in tables[key].in_order()}
        for key in rolled_on
    }
    return {**figures, "tables": by_table}, [
        *(odds_table(tables[key]) for key in rolled_on),
        *panels,
    ]
