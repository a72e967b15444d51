"""Checks that have failed, each tied to the entry that it concerns."""

from collections.abc import Iterable

from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Place, Wording

# The kinds of fault that every campaign has. Each adds its own.
MISSING, STRAY, RESULT, ANSWER = "missing-outcome", "stray-entry", "result", "sealed-code"


@frozen
class Spot:
    """Where an entry stands in the chronicle. `round` is None for the campaign's opening.

    `part` is the key in that round, `name` the player or place that the entry is filed under, and
    `listing` one of several lists under that name.
    """

    round: int | None
    part: str
    name: str | None = None
    position: int | None = None
    listing: str | None = None

    def place(self, first_round: int) -> Place:
        """The keys down to the entry in the season file."""
        within = () if self.round is None else ("rounds", self.round - first_round)
        keys = (self.part, self.name, self.listing, self.position)
        return (*within, *(key for key in keys if key is not None))


@frozen
class Fault:
    """What is wrong with an entry, or missing from it.

    `can_allow` is false where the entry could have no effect, such as an attack on nothing. One
    that `is_question` is nobody's mistake: the rules leave this decision to the GM. One
    that `awaits_others` may go away with an answer that another player has yet to send.
    """

    kind: str
    message: Wording
    can_allow: bool = True
    is_warning: bool = False
    is_question: bool = False
    awaits_others: bool = False


@frozen
class Finding:
    """A fault at its spot. `subject` names the entry, and `allowed` is the GM's reason, if any."""

    spot: Spot
    subject: Wording
    fault: Fault
    allowed: str = ""

    @property
    def is_problem(self) -> bool:
        return not (self.allowed or self.fault.is_warning)

    @property
    def message(self) -> Wording:
        reason = Phrase("The GM allows it: {reason}", reason=self.allowed) if self.allowed else None
        return Joined([Joined([self.subject, self.fault.message], ": "), reason], " ")


class Findings(list[Finding]):
    def passes(
        self, spot: Spot, subject: Wording, faults: Iterable[Fault], allowed: str = ""
    ) -> bool:
        """Notes an entry's faults, and says whether it takes effect."""
        found = [Finding(spot, subject, one, allowed if one.can_allow else "") for one in faults]
        self.extend(found)
        return not any(one.is_problem for one in found)

    def note(self, spot: Spot, subject: Wording, fault: Fault) -> None:
        self.append(Finding(spot, subject, fault))


NO_OUTCOME = Fault(MISSING, Phrase("The battle has no outcome yet."), can_allow=False)


def outcome_without_battle(title: Wording) -> Fault:
    message = Phrase(
        "This is the outcome of {battle}. The round has no such battle, so it has no effect.",
        battle=title,
    )
    return Fault(STRAY, message, can_allow=False)
