"""The round report: outcomes, territories, resource points and standings."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, TypeAlias

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.exchange.gm_files.roster import round_title
from battle_assistant.exchange.round_report.counting import Problem, count
from battle_assistant.exchange.round_report.entries import ListedResult
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.map_checks import checked_spoils
from battle_assistant.exchange.verification.comparing import text_of
from battle_assistant.exchange.verification.verifying import STATUS_NAMES, Checked
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome
from battle_assistant.season.by_hand.chronicle import PairedOutcome
from battle_assistant.season.by_hand.reckoning import spoils_of, unpaired_fixture
from battle_assistant.season.reckoning import Payment, Spoils, Tally, Transfer, tallied
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Phrase, Wording

EnteredStatus: TypeAlias = Literal["entered-by-gm", "taken-earlier"]


@frozen
class Fought:
    """A battle that counts. `entry` is its result, if that is at hand and still fits."""

    id: BattleId
    outcome: Outcome
    entry: ListedResult | None

    @property
    def code(self) -> str:
        return self.outcome.check_code

    @property
    def status(self) -> EnteredStatus:
        """Where the outcome of a battle without an `entry` comes from."""
        return "taken-earlier" if self.code else "entered-by-gm"

    @property
    def origin(self) -> Wording:
        if self.entry:
            return STATUS_NAMES[self.entry.checked.status]
        if self.code:
            return Phrase("taken earlier from the result {code}", code=self.code)
        return Phrase("entered by the GM")

    @property
    def verdict(self) -> Wording:
        return self.entry.checked.outcome if self.entry else self.outcome.told(self.id)

    @property
    def remarks(self) -> list[Wording]:
        return self.entry.remarks if self.entry else [*filter(None, [self.outcome.remark])]


@frozen
class Report:
    campaign: str
    round: int | None
    system: str
    battles: list[Fought]
    spoils: Spoils
    contested: Collection[Transfer]
    standings: list[Tally]
    problems: list[Problem]
    skipped: list[str]

    @property
    def title(self) -> Wording:
        return Joined(
            [Phrase("Round report"), round_title(self.campaign, self.round) or None], " · "
        )

    @property
    def has_resource_points(self) -> bool:
        results = (one.entry.checked.essentials.summary for one in self.battles if one.entry)
        return bool(self.spoils.payments) or any("resource_points" in one for one in results)

    @cached_property
    def _codes(self) -> Mapping[BattleId | None, str]:
        return {one.id: one.code for one in self.battles}

    def code_of(self, battle: BattleId | None) -> str:
        return self._codes.get(battle, "")

    def payments_to(self, player: str) -> list[Payment]:
        return [one for one in self.spoils.payments if one.player == player]

    def summary_of(self, fought: Fought) -> dict[str, Any]:
        """Stands in for the summary of a result, where the GM has entered the outcome."""
        battle, spoils = fought.id, self.spoils
        left_out = {*SIDES, "check_code", "remark", "territory", "conquered"}
        summary = {
            "winner": None,
            **fought.outcome.model_dump(exclude=left_out, exclude_defaults=True),
        }
        taken = (one.territory for one in spoils.transfers if one.battle == battle)
        summary["territory"] = "conquered" if battle.territory in taken else "held"
        paid = {one.player: one.points for one in spoils.payments if one.battle == battle}
        if paid:
            summary["resource_points"] = {side: paid.get(battle.player(side), 0) for side in SIDES}
        return summary


def make_report(inbox: Inbox) -> Report:
    """The report on results alone, as if the GM had paired them by hand and recorded them all."""
    campaign, (entries, problems) = inbox.verifier.campaign, count(inbox)
    spellings = {key: one.name for key, one in campaign.players.items()} if campaign else {}
    order = {one.key: at for at, one in enumerate(campaign.pairings)} if campaign else {}
    battles, results = [], {}
    for entry in entries:
        battle, summary = entry.checked.battle_id, entry.checked.essentials.summary
        attacker, defender = (
            spellings.setdefault(name_key(name), name) for name in map(battle.player, SIDES)
        )
        pairing = campaign and campaign.pairing_of(battle)
        place = (pairing and pairing.place) or battle.territory
        battle = replace(battle, attacker=attacker, defender=defender, territory=place)
        battles.append(unpaired_fixture(battle, PairedOutcome.of_result(summary, entry.code)))
        results[entry.code] = entry
    battles.sort(key=lambda one: order.get(one.id.key, len(order)))
    return report_on(inbox, battles, results, spoils_of(battles), problems, checks_the_map=True)


def report_on(
    inbox: Inbox,
    battles: Sequence[Fixture],
    results: Mapping[str, ListedResult],
    spoils: Spoils,
    problems: list[Problem],
    *,
    checks_the_map: bool,
) -> Report:
    """Draws a report from a round's account. Its `results`, by check code, only add detail."""
    campaign = inbox.verifier.campaign
    fought = [
        Fought(one.id, one.outcome, results.get(one.outcome.check_code))
        for one in battles
        if one.outcome
    ]
    players = (Tally(one.name) for one in campaign.players.values()) if campaign else ()
    standings = tallied(players, battles, spoils.payments)
    spoils, contested = replace(spoils, payments=[*_itemised(fought, spoils)]), list[Transfer]()
    if checks_the_map:
        counted = {one.id: one.entry for one in fought if one.entry}
        spoils, contested, found = checked_spoils(inbox, counted, spoils)
        problems = [*problems, *found]
    names = {name_key(one.id.campaign): one.id.campaign for one in fought}
    rounds = {one.id.round for one in fought}
    return Report(
        campaign.name if campaign else names.popitem()[1] if len(names) == 1 else "",
        campaign.round if campaign else rounds.pop() if len(rounds) == 1 else None,
        campaign.rules.system.id if campaign else "",
        fought,
        spoils,
        contested,
        standings,
        problems,
        inbox.skipped,
    )


def _itemised(battles: Sequence[Fought], spoils: Spoils) -> Iterator[Payment]:
    """The payments, each split into its result's payouts where it is paid as that result says."""
    paid: dict[tuple[BattleId, str], list[Payment]] = defaultdict(list)
    for payment in spoils.payments:
        paid[payment.battle, payment.player].append(payment)
    for fought, side in ((one, side) for one in battles for side in SIDES):
        player = fought.id.player(side)
        payments = paid[fought.id, player]
        rest = sum(one.points for one in payments)
        if not fought.entry or rest != fought.outcome.resource_points.of(side):
            for one in payments:
                yield replace(one, words=one.words or fought.origin, reason=fought.status)
            continue
        yield from (payouts := _payouts(fought.entry.checked, fought.id, side))
        if rest := rest - sum(one.points for one in payouts):
            yield Payment(player, rest, fought.id)


def _payouts(checked: Checked, battle: BattleId, side: Side) -> list[Payment]:
    player = battle.player(side)
    if checked.conclusion:
        own = (one for one in checked.conclusion.payouts if one.side == side)
        return [Payment(player, p.points, battle, p.words, p.reason, p.capital_lost) for p in own]
    # A result that could not be recomputed is taken at its word, as far as that can be read.
    listed = checked.essentials.summary.get("payouts")
    return [
        Payment(
            player,
            stated["points"],
            battle,
            words=text_of(stated, "reason"),
            reason=text_of(stated, "reason"),
            capital_lost=bool(stated.get("capital_lost")),
        )
        for stated in (listed if isinstance(listed, list) else ())
        if isinstance(stated, dict)
        and stated.get("side") == side
        and isinstance(stated.get("points"), int)
    ]
