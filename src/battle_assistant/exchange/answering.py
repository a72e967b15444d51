"""The players' answers in one round of the GM's chronicle: entering them, and what to say of each.

Nothing here tells what an answer holds.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from battle_assistant.exchange.chat.packed_answers import unpacked
from battle_assistant.exchange.seals import as_bytes
from battle_assistant.season.chronicle import AnyChronicle, Round, SealedAnswer
from battle_assistant.season.fates import Fate, fates, with_counted
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.season.turns import TurnRules
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

PROBLEMS: Mapping[Fate, Wording] = {
    "late": Phrase("This code has come too late, and does not count."),
    "rival": Phrase("This code comes from a second device. Ask the player which one is his."),
    "overruled": Phrase("You have entered this yourself, so the player's code does not count."),
    "damaged": Phrase("This code is damaged or cut off. Ask for it again."),
    "foreign": Phrase("This code belongs to another campaign."),
    "newer": Phrase("This code comes from a newer version of the app. Update yours."),
    "other-key": Phrase(
        "This code is sealed for a key that this device does not have. "
        "Restore your backup, or send the round again."
    ),
    "stranger": Phrase("This code is from a player whom the campaign does not have."),
    "no-round": Phrase("This code is for a round that the campaign does not have."),
}
ILLEGAL = Phrase("This code breaks a rule. Ask the player for a new one.")
OUT_OF_DATE = Phrase("This code answers a message from before your last correction.")


def subject_of(turns: TurnRules, answer: SealedAnswer) -> Wording:
    return Joined([answer.player, turns.phases.get(answer.phase)], " · ") or answer.check_code


def with_entered(
    turns: TurnRules, chronicle: AnyChronicle, entries: Round, answer: SealedAnswer
) -> Round:
    """The round with an answer in it, which is then checked like the GM's own entries."""
    try:
        content = as_bytes(answer.content)
    except ValueError:
        content = b""
    given = unpacked(content, turns.answer_model, chronicle)
    return with_counted(
        turns.with_answer(entries, answer.phase, answer.player or "", given), answer
    )


def with_due_answers(
    turns: TurnRules, chronicle: AnyChronicle, entries: Round, now: int | None
) -> Round:
    """Enters the answers that are due, phase by phase. `now` is as for `fates`."""
    for phase in turns.phases:
        for answer, fate in fates(turns, entries, now).items():
            if (answer.phase, fate) == (phase, "is-due"):
                with suppress(Refusal):
                    entries = with_entered(turns, chronicle, entries, answer)
    return entries


def illegal_among(
    turns: TurnRules, tried: AnyReckoning, answers: Iterable[SealedAnswer]
) -> list[SealedAnswer]:
    """The answers that break a rule. `tried` is their round with all that could be entered."""
    entered = {one.check_code for one in tried.entries.answers if one.counts}
    return [
        one
        for one in answers
        if one.check_code not in entered or turns.faults_of(tried, one.phase, one.player or "")
    ]
