"""The results of one round in a campaign that the GM has open, with the GM's word on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from battle_assistant.exchange.collecting import outcomes_in, with_outcomes
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.outgoing import Content, gm_campaign, round_file
from battle_assistant.exchange.round_report.entered import Entered
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import Report, make_report
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.season.battles import BattleId, Loot
from battle_assistant.season.by_hand import paper_for
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.edits import changed_round, with_round
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.systems.mighty_realms.season.decisions import PaperResult, RealmsOutcome


def content_of(campaign: OpenCampaign, number: int) -> Content:
    chronicle = campaign.chronicle
    return round_file(campaign.course if chronicle.has_season else chronicle, number)


class RoundDesk:
    """`refresh` brings it up to the campaign. It checks the results again only if it must."""

    results: RoundResults
    campaign: CampaignFile

    def __init__(self, home: Path, open_campaign: OpenCampaign, number: int) -> None:
        self._home, self._open, self.number = home, open_campaign, number
        self._checked_by: object = None

    def refresh(self) -> Progress:
        chronicle, content = self._open.chronicle, content_of(self._open, self.number)
        basis = ({**content, "accept": []}, chronicle.former_names, chronicle.former_players)
        if basis != self._checked_by:
            campaign = gm_campaign(chronicle, content)
            results = RoundResults(self._home, campaign)
            yield from results.load()
            self.campaign, self.results, self._checked_by = campaign, results, basis

    def report(self) -> Report:
        chronicle = self._open.chronicle
        return make_report(self._inbox(chronicle), list(self._entered(chronicle)))

    def _inbox(self, chronicle: Chronicle) -> Inbox:
        entries = chronicle.round(self.number)
        verifier = Verifier(replace(self.campaign, accepted=frozenset(entries.accept)))
        return replace(self.results.inbox(), verifier=verifier).without(entries.taken_out)

    def _entered(self, chronicle: Chronicle) -> Iterator[Entered]:
        entries, campaign = chronicle.round(self.number), self.campaign
        counted = make_report(self._inbox(chronicle)).battles if chronicle.has_season else ()
        codes = {one.code for one in counted}
        for pairing in campaign.pairings:
            occasion = BattleId.of(campaign.setup_for(pairing.stated))
            outcome = entries.outcomes.get(pairing.territory)
            if outcome and outcome.is_decided and outcome.check_code not in codes:
                summary = _summary_of_outcome(outcome)
                yield Entered(chronicle.system, occasion, summary, code=outcome.check_code)
            elif paper := paper_for(entries, pairing.stated):
                yield Entered(chronicle.system, occasion, _summary_of_paper(paper), paper.remark)

    def with_results(self, chronicle: Chronicle) -> Chronicle:
        """A season with the outcomes of the results that count.

        An outcome goes when its result is taken out or contested. It stays when the result is not
        on this device, or has stopped fitting after a correction of an earlier round.
        """
        if not chronicle.has_season:
            return chronicle
        entries, report = chronicle.round(self.number), make_report(self._inbox(chronicle))
        contested = (one for p in report.problems if p.kind == "conflict" for one in p.entries)
        accepted_before = self._open.chronicle.round(self.number).accept
        gone = {*entries.taken_out, *(one.code for one in contested), *accepted_before}
        gone -= {one.code for one in report.battles}
        kept = {place: one for place, one in entries.outcomes.items() if one.check_code not in gone}
        found = outcomes_in(report, self._open.course.round(self.number))
        updated = with_outcomes(entries.model_copy(update={"outcomes": kept}), found)
        return chronicle if updated == entries else with_round(chronicle, updated)

    def with_verdicts(
        self,
        *,
        accept: Sequence[str] = (),
        take_out: Sequence[str] = (),
        forget: Sequence[str] = (),
    ) -> Chronicle:
        """What is to `forget` is neither accepted nor taken out any longer."""
        chronicle = self._open.chronicle
        entries, decided = chronicle.round(self.number), {*accept, *take_out, *forget}
        accepted = [*(one for one in entries.accept if one not in decided), *accept]
        out = [*(one for one in entries.taken_out if one not in decided), *take_out]
        return self.with_results(
            changed_round(chronicle, self.number, accept=accepted, taken_out=out)
        )


def _paid(loot: Loot) -> dict[str, Any]:
    points = loot.model_dump(exclude_none=True)
    return {"resource_points": points} if points else {}


def _summary_of_paper(paper: PaperResult) -> dict[str, Any]:
    conquest = {"territory": "conquered"} if paper.conquered else {}
    claim = {"claim": paper.claim} if paper.claim else {}
    return {"winner": paper.winner, **conquest, **claim, **_paid(paper.resource_points)}


def _summary_of_outcome(outcome: RealmsOutcome) -> dict[str, Any]:
    is_taken = outcome.winner == "attacker" or outcome.ending == "defender-absent"
    return {
        "winner": outcome.winner,
        "complete_victory": outcome.complete_victory,
        "territory": "conquered" if is_taken else "held",
        "claim": outcome.claim or outcome.proposed_claim,
        **_paid(outcome.resource_points),
    }
