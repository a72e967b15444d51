"""Whether a higher revision goes on from a lower one, as a true correction does.

A log only grows, so a correction has passed through the moment of every earlier export.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from battle_assistant.battle.events import Step
from battle_assistant.battle.history import History
from battle_assistant.battle.state import State
from battle_assistant.exchange.result_essentials import RECOMPUTED, Essentials, essential_setup
from battle_assistant.frozen import frozen

# How many of the earlier finishes a chat code names.
MOMENTS_CARRIED = 6
DIGEST_LENGTH = 6


@frozen
class Lineage:
    """The moments at which a battle stood finished.

    `moments` are digests of the last of them, and end with the result's own. `count` is how many
    there were, which a chat code may not say. Only a file has `logs`, a hash of its log at each.
    """

    moments: tuple[str, ...]
    count: int | None = None
    logs: tuple[str, ...] = ()
    # Whether its log says when a step was taken, which only the app notes.
    is_timed: bool = False


def _digest(setup: Any, answers: Mapping[str, object], marks: Any, undos: int, summary: Any) -> str:
    """A moment's hash. It covers only essentials, so that a chat code need not carry its own."""
    content = json.dumps([setup, answers, marks, undos, summary], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:DIGEST_LENGTH]


def _finishes(log: Sequence[Step]) -> Iterator[tuple[str, str]]:
    history, states, so_far = History(), [State()], hashlib.sha256()
    for step, following in zip(log, [*log[1:], None], strict=False):
        history.add(step)
        so_far.update(json.dumps([step.move.model_dump(), step.at], sort_keys=True).encode())
        if step.move.kind == "undo":
            del states[len(history.standing) + 1 :]
        else:
            states.append(states[-1].copy())
            for event in step.events:
                states[-1].apply(event)
        state = states[-1]
        if state.summary is not None and not (following and following.joined):
            answers = {
                key: (one.source, one.value)
                for key, one in state.answers.items()
                if one.procedure in RECOMPUTED
            }
            setup = essential_setup(state.setup) if isinstance(state.setup, dict) else None
            moment = _digest(setup, answers, state.marks, len(history.undone), state.summary)
            yield moment, so_far.hexdigest()[:16]


def lineage_of_log(log: Sequence[Step]) -> Lineage:
    finishes = list(_finishes(log)) or [("", "")]
    moments, logs = zip(*finishes, strict=True)
    return Lineage(moments, len(moments), logs, any(step.at for step in log))


def lineage_of_code(essentials: Essentials, earlier: Sequence[str], count: int | None) -> Lineage:
    own = _digest(
        essentials.setup, essentials.answers, essentials.marks, essentials.undos, essentials.summary
    )
    return Lineage((*earlier, own), count)


def continues(later: Essentials, its: Lineage, earlier: Essentials, theirs: Lineage) -> bool:
    # A battle keeps the tables that it began with.
    if (later.rules_revision, later.tables) != (earlier.rules_revision, earlier.tables):
        return False
    if its.logs and theirs.logs:
        return theirs.logs[-1] in its.logs
    if its.count is not None and theirs.count is not None:
        steps_on = its.count - theirs.count
        if steps_on < 0:
            return False
        if shared := its.moments[: max(len(its.moments) - steps_on, 0)]:
            pairs = zip(reversed(shared), reversed(theirs.moments), strict=False)
            return all(one == other for one, other in pairs)
    elif its.count == len(its.moments) or (its.count and theirs.moments[-1] in its.moments):
        return theirs.moments[-1] in its.moments
    return _may_continue(later, its, earlier, theirs)


def _may_continue(later: Essentials, its: Lineage, earlier: Essentials, theirs: Lineage) -> bool:
    """For a code that does not name the moment: nothing in it may speak against it."""
    goes_back = its.moments[-1] != theirs.moments[-1] and its.moments[-1] in theirs.moments
    if goes_back or later.undos < earlier.undos or later.undone_rolls < earlier.undone_rolls:
        return False
    if later.undos == earlier.undos and later.corrected_dice < earlier.corrected_dice:
        return False
    return later.setup != earlier.setup or not _has_other_app_dice(later, earlier)


def _has_other_app_dice(later: Essentials, earlier: Essentials) -> bool:
    """Whether the app's dice differ for a question, as they never do within one battle."""
    for key, (source, faces) in later.answers.items():
        earlier_source, before = earlier.answers.get(key, ("", None))
        if not (isinstance(faces, list) and isinstance(before, list)):
            continue
        if source == earlier_source == "app" and len(faces) == len(before) and faces != before:
            return True
    return False
