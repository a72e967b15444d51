"""Which result holds for a battle. Screens and commands both ask here, and nowhere else."""

from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias

from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.chronicle import Round
from battle_assistant.season.reckoning import AnyReckoning

# What becomes of a result. With the last three, the recorded outcome holds and the GM is told.
Fate: TypeAlias = Literal["recorded", "no-news", "overruled", "late-correction", "rival"]


@frozen
class Arrival:
    """A result that has passed the check. It `corrects` the results with these check codes.

    `known_as` is its battle too, unless another result has got that recorded under other names.
    """

    battle: BattleId
    known_as: BattleId
    outcome: Outcome
    corrects: Collection[str]


def fate_of(arrival: Arrival, recorded: Outcome | None, reckoning: AnyReckoning) -> Fate:
    """What becomes of a result that arrives for a battle.

    It is recorded if the battle has no outcome, if the GM accepts it, or if it corrects an open
    round's.
    """
    new = arrival.outcome
    if recorded is None:
        return "recorded"
    if not recorded.check_code:
        return "no-news" if new.winner == recorded.winner else "overruled"
    if new.check_code == recorded.check_code:
        return "no-news"
    is_correction = recorded.check_code in arrival.corrects
    if new.check_code in reckoning.entries.accept or (is_correction and not reckoning.is_closed):
        return "recorded"
    if new.gist == recorded.gist:
        return "no-news"
    return "late-correction" if is_correction else "rival"


def with_results(
    reckoning: AnyReckoning, arrivals: Iterable[Arrival], withdrawn: Collection[str] = ()
) -> Round:
    """The round's entries with the results that hold.

    An outcome goes if its result is taken out, or is among the `withdrawn` check codes. It stays
    if its result is merely not at hand, or has stopped fitting after some other change.
    """
    entries: Round = reckoning.entries
    recorded, gone = reckoning.outcomes, {*entries.taken_out, *withdrawn}
    changes: dict[BattleId, Outcome | None] = {
        battle: None for battle, outcome in recorded.items() if outcome.check_code in gone
    }
    corrected: set[str] = set()
    for arrival in arrivals:
        holding = changes.get(arrival.known_as, recorded.get(arrival.known_as))
        if fate_of(arrival, holding, reckoning) == "recorded":
            changes |= {arrival.known_as: None, arrival.battle: arrival.outcome}
            corrected |= {*arrival.corrects}
    if not changes:
        return entries
    # Were it still accepted, a corrected result could push its correction aside.
    accepted = tuple(code for code in entries.accept if code not in corrected)
    recorded_round: Round = reckoning.record(changes)
    return recorded_round.model_copy(update={"accept": accepted})


def with_verdicts(
    entries: Round,
    *,
    accept: Collection[str] = (),
    take_out: Collection[str] = (),
    forget: Collection[str] = (),
) -> Round:
    """The round with the GM's word on results. Those to `forget` are neither accepted nor out."""
    decided = {*accept, *take_out, *forget}
    accepted = (*(one for one in entries.accept if one not in decided), *accept)
    out = (*(one for one in entries.taken_out if one not in decided), *take_out)
    return entries.model_copy(update={"accept": accepted, "taken_out": out})
