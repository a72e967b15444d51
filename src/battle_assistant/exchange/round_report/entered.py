"""Battles that count on the GM's word, with no dice behind them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.round_report.counting import Problem
from battle_assistant.exchange.round_report.entries import Entry
from battle_assistant.season.battles import BattleId
from battle_assistant.wording import Phrase, Wording

EnteredStatus: TypeAlias = Literal["entered-by-gm", "taken-earlier"]
# Stands where a result has its check code.
GM = "GM"


@dataclass(frozen=True)
class Entered:
    """With a `code`, a season has taken it from a result that the report no longer counts."""

    system: str
    occasion: BattleId
    summary: Mapping[str, Any]
    remark: str = ""
    code: str = ""

    @property
    def status(self) -> EnteredStatus:
        return "taken-earlier" if self.code else "entered-by-gm"

    @property
    def origin(self) -> Wording:
        if self.code:
            return Phrase("taken earlier from the result {code}", code=self.code)
        return Phrase("entered by the GM")

    @property
    def outcome(self) -> Wording:
        return self.occasion.who_won(self.summary.get("winner")) or Phrase("Not played")


def overruling(
    campaign: CampaignFile,
    entered: Sequence[Entered],
    entries: list[Entry],
    problems: list[Problem],
) -> tuple[list[Entry], list[Problem]]:
    """What is left of the results and their problems, as the GM's entry settles its battle."""
    settled = {
        id(pairing): one for one in entered if (pairing := one.occasion.pairing_in(campaign))
    }

    def word_on(entry: Entry) -> Entered | None:
        return settled.get(id(entry.checked.occasion.pairing_in(campaign)))

    def is_settled(problem: Problem) -> bool:
        words = [word_on(entry) for entry in problem.entries]
        return id(problem.pairing) in settled or bool(words and all(words))

    left = [problem for problem in problems if not is_settled(problem)]
    for entry in entries:
        word, winner = word_on(entry), entry.checked.essentials.summary.get("winner")
        if word and word.summary.get("winner") != winner:
            message = Phrase(
                "{battle}: the GM's entry holds, but a result has another outcome: {result}.",
                battle=word.occasion.title,
                result=entry.label,
            )
            left.append(Problem("overruled", message, [entry]))
    return [entry for entry in entries if not word_on(entry)], left
