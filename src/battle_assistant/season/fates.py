"""Which of a player's sealed answers holds. Screens and commands both ask here."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from battle_assistant.season.chronicle import Round, SealedAnswer, Unusable
from battle_assistant.season.results import with_verdicts
from battle_assistant.season.turns import TurnRules

# Of those that hold, one that `is-due` has yet to be entered, and one that `waits` has come before
# its phase. The GM is asked about the next three: one that has come after its phase, one from a
# second device, and one where he has entered something himself.
Fate: TypeAlias = (
    Literal["counts", "is-due", "waits", "late", "rival", "overruled", "settled"] | Unusable
)
HOLDING: Sequence[Fate] = ("counts", "is-due", "waits")


def fates(turns: TurnRules, entries: Round, now: int | None) -> dict[SealedAnswer, Fate]:
    """The fate of each of a round's answers.

    `now` is the position of the round's phase. With None, no answer waits for its own.
    """
    found: dict[SealedAnswer, Fate] = dict.fromkeys(entries.answers, "settled")
    groups: dict[tuple[str, str], list[SealedAnswer]] = defaultdict(list)
    for one in entries.answers:
        if one.check_code in entries.taken_out:
            continue
        if one.fault or not one.player or one.phase not in turns.phases:
            found[one] = one.fault or "damaged"
            continue
        groups[one.phase, one.player].append(one)
        # Whoever has sent a whole one since need not be asked for it again.
        for earlier in entries.answers[: entries.answers.index(one)]:
            if earlier.fault and (earlier.player, earlier.phase) == (one.player, one.phase):
                found[earlier] = "settled"
    for (phase, player), answers in groups.items():
        is_early = now is not None and turns.position_of(phase) > now
        is_overruled = _is_overruled(entries, answers, turns.answer_in(entries, phase, player))
        latest = _latest_by_device(answers).values()
        found |= {o: "late" if o.late else "overruled" if is_overruled else "rival" for o in latest}
        if not is_overruled and (holding := _holding(entries, answers)):
            found[holding] = "counts" if holding.counts else "waits" if is_early else "is-due"
    return found


def _latest_by_device(answers: Sequence[SealedAnswer]) -> dict[str, SealedAnswer]:
    return {one.device: one for one in sorted(answers, key=lambda one: one.written)}


def _is_overruled(entries: Round, answers: Sequence[SealedAnswer], entered: object) -> bool:
    """Whether what the round has of the player is the GM's own entry, and holds."""
    if not entered or any(one.counts for one in answers):
        return False
    # Accepting a secret answer removes the GM's entry, so one that is there is his later word.
    return entries.secret or all(one.check_code not in entries.accept for one in answers)


def _holding(entries: Round, answers: Sequence[SealedAnswer]) -> SealedAnswer | None:
    """The answer that holds: the latest from the device the GM chose, or else from the first."""
    accepted = [one for one in answers if one.check_code in entries.accept]
    counted = [one for one in answers if one.counts]
    valid = [*accepted, *counted, *(one for one in answers if not one.late)]
    return _latest_by_device(valid)[valid[0].device] if valid else None


def alike(entries: Round, answer: SealedAnswer) -> list[SealedAnswer]:
    """All readable answers that this one's player has sent in its phase."""
    own = answer.player, answer.phase
    return [one for one in entries.answers if not one.fault and (one.player, one.phase) == own]


def with_accepted(entries: Round, answer: SealedAnswer) -> Round:
    """The GM's word for one answer, which sets those from the player's other devices aside."""
    rivals = [one.check_code for one in alike(entries, answer) if one.device != answer.device]
    return with_verdicts(entries, accept=[answer.check_code], take_out=rivals)


def with_counted(entries: Round, answer: SealedAnswer) -> Round:
    """Notes which answer the round's entries now hold. That also ends the GM's accepting one."""
    others = alike(entries, answer)
    answers = (
        one.model_copy(update={"counts": one == answer}) if one in others else one
        for one in entries.answers
    )
    accept = (code for code in entries.accept if all(code != one.check_code for one in others))
    return entries.model_copy(update={"answers": tuple(answers), "accept": tuple(accept)})
