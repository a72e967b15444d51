"""What a finished battle came to, for people."""

from collections.abc import Sequence

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Figure, Line, Notes, Panel, notes
from battle_assistant.battle.tiles import whose
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Wording, signed


@frozen(kw_only=True)
class Payout:
    """Resource points for one player. `reason` is the stored id, and `words` say it."""

    side: Side
    player: str
    points: int
    reason: str
    words: Wording
    capital_lost: bool = False

    def line(self) -> Line:
        amount, label = signed(self.points), whose(Phrase("Resource points"), self.player)
        figure = Figure(label, amount, self.words, "resource-points", self.side)
        return Line(Joined([amount, " (", self.words, ")"], ""), self.player, figures=[figure])


@frozen
class Conclusion:
    """`verdict` says who won, and `details` stand right below it."""

    verdict: Wording
    details: Sequence[Line] = ()
    panels: Sequence[Panel] = ()
    payouts: Sequence[Payout] = ()
    payout_remarks: Sequence[Line] = ()

    def without_verdict(self) -> list[Panel]:
        """For a page that has the verdict as its heading."""
        return [*notes(None, self.details), *self.panels, *self._paid()]

    def with_verdict(self) -> list[Panel]:
        lines = [Line(self.verdict, tone="strong"), *self.details]
        return [Notes(None, lines), *self.panels, *self._paid()]

    def other_lines(self) -> list[Line]:
        """All but the verdict and the payouts."""
        further = [line for one in self.panels if isinstance(one, Notes) for line in one.lines]
        return [*self.details, *further]

    def _paid(self) -> list[Panel]:
        lines = [*(payout.line() for payout in self.payouts), *self.payout_remarks]
        return notes(Phrase("Resource points"), lines, icon="resource-points")
