"""What a kind of campaign gives the core if its players take their own turns.

In each phase of the open round, the GM sends all that is public, and some players owe an answer.
Where players have secrets from each other, each also gets a message with a part of his own.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NewType, TypeVar

from battle_assistant.battle.model import Model
from battle_assistant.battle.panels import Panel
from battle_assistant.frozen import frozen
from battle_assistant.season.chronicle import AnyChronicle, Round
from battle_assistant.season.findings import Finding
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.wording import Wording

# The campaign as every player may know it: a chronicle that opens with the open round. It is
# worked out like any other, so a player's device has the GM's own checks. A message takes no other.
View = NewType("View", AnyChronicle)


_Entry = TypeVar("_Entry", bound=Model)


def without_reason(entry: _Entry) -> _Entry:
    """An entry for the players: the GM's exception holds, but his reason stays his own."""
    return entry.model_copy(update={"allowed": "GM"}) if getattr(entry, "allowed", "") else entry


def only_as_allowed(entries: Sequence[_Entry], old: Sequence[_Entry]) -> tuple[_Entry, ...]:
    """A player's entries with no exceptions but those in the `old` ones, each used once."""

    def bare(entry: _Entry) -> _Entry:
        return entry.model_copy(update={"allowed": ""})

    left, kept = [one for one in old if one != bare(one)], []
    for one in map(bare, entries):
        at = next((at for at, other in enumerate(left) if bare(other) == one), None)
        kept.append(one if at is None else left.pop(at))
    return tuple(kept)


def _findings_on_orders(reckoning: AnyReckoning, _phase: str, player: str) -> list[Finding]:
    return [o for o in reckoning.findings if (o.spot.part, o.spot.name) == ("orders", player)]


@frozen(kw_only=True)
class PrivateRules:
    """What one player knows and the others must not. It goes out as a `model`, and as no more."""

    model: type[Model]
    # Takes a course, the player, and a closed round's number or the one before the first.
    of: Callable[[Any, str, int], Model]
    # The view as he knows it. Takes the public one, his name, what he knows, and whether that is
    # of the view's own round.
    laid_over: Callable[[View, str, Any, bool], View]
    told: Callable[[Any], Sequence[Wording]]


@frozen(kw_only=True)
class TurnRules:
    """How the players of one kind of campaign answer, phase by phase.

    Where a function takes two names, they are the phase and the player.
    """

    # In their order, which sealed codes rely on.
    phases: Mapping[str, Wording]
    phase_of: Callable[[Any], str]
    # Who owes an answer in a reckoning's phase.
    asked: Callable[[Any], Sequence[str]]
    view: Callable[[Any], View]
    private: PrivateRules | None = None

    answer_model: type[Model]
    # What a round's entries hold of a player's answer. None if they hold nothing.
    answer_in: Callable[[Any, str, str], Model | None]
    # The entries with another answer, or with none. Refuses what is no answer in this phase.
    with_answer: Callable[[Any, str, str, Any], Round]
    # As `with_draft`, where a draft may hold more than the player's answer.
    carried_over: Callable[[Any, Any, Any, str, str], Round] | None = None
    # All findings of a reckoning that concern a player's answer.
    findings_on: Callable[[Any, str, str], Sequence[Finding]] = _findings_on_orders
    # From a view's course: the bytes that every answer is filled up to, and must fit into. Without
    # it, answers are short enough for one block.
    room: Callable[[Any], int] | None = None

    # From a view's course: the message's readable lines, and the JSON and the text of `turn`.
    told: Callable[[Any], Sequence[Wording]]
    fields: Callable[[Any, str], Mapping[str, object]]
    panels: Callable[[Any, str], Sequence[Panel]]

    def with_draft(
        self, known: Round, draft: Round, entries: Round, phase: str, player: str
    ) -> Round:
        """A new message's entries with what the player has drafted on the `known` ones."""
        if self.carried_over:
            return self.carried_over(known, draft, entries, phase, player)
        return self.with_answer(entries, phase, player, self.answer_in(draft, phase, player))

    def position_of(self, phase: str) -> int:
        return list(self.phases).index(phase)

    def now_in(self, reckoning: AnyReckoning) -> int:
        """The position of a round's phase, which for a closed one lies behind the last."""
        is_over = reckoning.is_closed
        return len(self.phases) if is_over else self.position_of(self.phase_of(reckoning))

    def deadline(self, reckoning: AnyReckoning) -> str:
        """One that was set in an earlier phase has passed."""
        entries = reckoning.entries
        holds = entries.deadline_of in ("", self.phase_of(reckoning))
        return str(entries.deadline) if holds else ""

    def faults_of(self, reckoning: AnyReckoning, phase: str, player: str) -> list[Finding]:
        """What makes a player's answer illegal, as far as it is up to him."""
        findings = self.findings_on(reckoning, phase, player)
        return [one for one in findings if one.is_problem and not one.fault.awaits_others]
