"""What a battle was allowed to do, and the GM should still know."""

from collections import Counter
from collections.abc import Iterator

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import DICE_SOURCES, ENDING
from battle_assistant.campaign.core import Core
from battle_assistant.campaign.replay import shown
from battle_assistant.campaign.results import Result
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def _roll_name(key: str, battle: Battle | None) -> Wording:
    """A roll that was taken back and never made again has only its key."""
    question = battle.question_for(key) if battle else None
    return question.label if question else key[:80]


def remarks_on(core: Core, result: Result | None, battle: Battle | None) -> Iterator[Wording]:
    """What is allowed, and still worth a look."""
    if battle:
        # The players have confirmed these in the set-up, as allowed by the GM.
        odd = battle.rules.system.warnings(battle.rules.pack, battle.setup)
        yield from (Phrase("Warning: {text}", text=warning) for warning in odd)
    if core.undone_rolls:
        undone = Plural("{count} undo of a roll", "{count} undos of rolls", core.undone_rolls)
        rolls = Counter(
            (move.key, str(move.value)[:80])
            for undo in (result.undos if result else ())
            for move in undo.moves
            if move.source in DICE_SOURCES
        )
        listed = (
            Joined([_roll_name(key, battle), faces, f"({times}×)" if times > 1 else None], " ")
            for (key, faces), times in rolls.items()
        )
        yield Joined([undone, Joined(listed, "; ") or None], ": ")
    if core.corrected_dice:
        mended = Plural("{count} corrected roll", "{count} corrected rolls", core.corrected_dice)
        changes = (
            Joined([_roll_name(one.key, battle), f"{one.before} → {one.after}"[:160]], " ")
            for one in (result.corrections if result else ())
            if one.dice
        )
        yield Joined([mended, Joined(changes, "; ") or None], ": ")
    for key, (value, reason, procedure) in core.table_rulings.items():
        has_run = battle and key in battle.state.outcomes
        procedure = battle.state.outcomes[key].procedure if battle and has_run else procedure
        finding = battle.look_back(procedure).finding(key) if battle and has_run else None
        yield Phrase(
            "Table ruling on {subject}: {value} ({reason})",
            subject=finding.question.label if finding else key[:80],
            value=finding.question.describe(finding.value) if finding else shown(value),
            reason=reason[:200],
        )
    defaulted = [key for key, (source, _) in core.answers.items() if source == "default"]
    ending = [one.key for one in result.answers if one.procedure == ENDING] if result else []
    if battle and not result:
        ending = [entry.question.key for entry in battle.look_back(ENDING).trail]
    if keys := [key for key in defaulted if key in ending]:
        yield Phrase("Nobody entered the ending: {keys} took the default.", keys=Joined(keys))
