"""Which of a player's sealed answers holds. Screens and commands both ask here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from battle_assistant.season.chronicle import Answer, Round, Unusable
from battle_assistant.season.results import with_verdicts
from battle_assistant.season.turns import TurnRules

# Of those that hold, one that `is-due` has yet to be entered, and one that `waits` has come before
# its phase. The GM is asked about the next three: one that has come after its phase, one from a
# second device, and one where he has entered something himself.
Fate: TypeAlias = (
    Literal["counts", "is-due", "waits", "late", "rival", "overruled", "settled"] | Unusable
)
HOLDING: Sequence[Fate] = ("counts", "is-due", "waits")


def fates(turns: TurnRules, entries: Round, now: int | None) -> dict[Answer, Fate]:
    """`now` is the position of the round's phase. With None, no answer is early or late."""
    found: dict[Answer, Fate] = dict.fromkeys(entries.answers, "settled")
    groups: dict[tuple[str, str], list[Answer]] = defaultdict(list)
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
        is_typed = turns.answer_in(entries, phase, player) is not None
        steps_ahead = 0 if now is None else turns.position_of(phase) - now
        found.update(_fates_of_one_player(entries, answers, steps_ahead, is_typed=is_typed))
    return found


def _fates_of_one_player(
    entries: Round, answers: Sequence[Answer], steps_ahead: int, *, is_typed: bool
) -> Iterator[tuple[Answer, Fate]]:
    """A later answer from the same device replaces an earlier one, until the phase is over."""
    latest = {one.device: one for one in sorted(answers, key=lambda one: one.written)}
    by_code = {one.check_code: one for one in answers}
    accepted = [by_code[code] for code in entries.accept if code in by_code]
    counted = [one for one in answers if one.counts]
    chosen = next(iter([*accepted[-1:], *counted]), None)
    # Accepting a secret answer removes the GM's entry, so one that is there is his later word.
    is_overruled = is_typed and not counted and (entries.secret or not accepted)
    if steps_ahead < 0 or is_overruled:
        holding = None if is_overruled else chosen
    else:
        holding = latest[(chosen or answers[0]).device]
    if holding:
        yield holding, "counts" if holding.counts else "waits" if steps_ahead > 0 else "is-due"
    for one in latest.values():
        if one is not holding:
            yield one, "late" if steps_ahead < 0 else "overruled" if is_overruled else "rival"


def alike(entries: Round, answer: Answer) -> list[Answer]:
    """All that its player has sent in its phase."""
    own = answer.player, answer.phase
    return [one for one in entries.answers if not one.fault and (one.player, one.phase) == own]


def with_accepted(entries: Round, answer: Answer) -> Round:
    """The GM's word for one answer, which sets those from the player's other devices aside."""
    rivals = [one.check_code for one in alike(entries, answer) if one.device != answer.device]
    return with_verdicts(entries, accept=[answer.check_code], take_out=rivals)


def with_counted(entries: Round, answer: Answer) -> Round:
    """Notes which answer the round's entries now hold. That also ends the GM's accepting one."""
    others = alike(entries, answer)
    answers = (
        one.model_copy(update={"counts": one == answer}) if one in others else one
        for one in entries.answers
    )
    accept = (code for code in entries.accept if all(code != one.check_code for one in others))
    return entries.model_copy(update={"answers": tuple(answers), "accept": tuple(accept)})
