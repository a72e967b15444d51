"""The round report: outcomes, territories, resource points and standings.

Every summary has a `winner`. Its `territory`, `claim`, `resource_points` and `payouts` are used
where a rule system has them.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from battle_assistant.battle.conclusion import Payout
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.exchange.gm_files.roster import CampaignFile, round_title
from battle_assistant.exchange.round_report.counting import Problem, count
from battle_assistant.exchange.round_report.entered import GM, Entered, overruling
from battle_assistant.exchange.round_report.entries import Entry
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.map_checks import Unclaimable, carried_twice
from battle_assistant.exchange.verification.comparing import part_of, text_of
from battle_assistant.exchange.verification.verifying import Checked
from battle_assistant.season.battles import BattleId
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Phrase, Wording


@dataclass(frozen=True)
class Fought:
    """A battle that counts. Its `occasion` has the names as the campaign file spells them."""

    entry: Entry
    occasion: BattleId

    @property
    def code(self) -> str:
        return self.entry.code

    @property
    def summary(self) -> Mapping[str, Any]:
        return self.entry.checked.essentials.summary


@dataclass(frozen=True)
class Transfer:
    """A territory that is conquered, or claimed."""

    territory: str
    loser: str
    gainer: str
    battle: Fought | Entered
    contested: bool = False


@dataclass(frozen=True)
class Payment:
    """`words` say the `reason`, without the points."""

    points: int
    reason: str
    words: Wording
    capital_lost: bool
    battle: Fought | Entered


@dataclass
class Standing:
    player: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    payments: list[Payment] = field(default_factory=list)

    @property
    def resource_points(self) -> int:
        return sum(payment.points for payment in self.payments)


@dataclass(frozen=True)
class Report:
    campaign: str
    round: int | None
    battles: list[Fought]
    conquests: list[Transfer]
    claims: list[Transfer]
    standings: list[Standing]
    problems: list[Problem]
    skipped: list[str]
    entered: Sequence[Entered] = ()

    @property
    def title(self) -> Wording:
        return Joined(
            [Phrase("Round report"), round_title(self.campaign, self.round) or None], " · "
        )

    @property
    def has_resource_points(self) -> bool:
        return any("resource_points" in one.summary for one in self.counted)

    @property
    def counted(self) -> list[Fought | Entered]:
        return [*self.battles, *self.entered]


def make_report(inbox: Inbox, entered: Sequence[Entered] = ()) -> Report:
    campaign = inbox.verifier.campaign
    entries, problems = count(inbox)
    if campaign and entered:
        entries, problems = overruling(campaign, entered, entries, problems)
    players = campaign.players.items() if campaign else ()
    standings = {key: Standing(player.name) for key, player in players}
    battles = [_fought(entry, campaign, standings) for entry in entries]
    pairings = campaign.pairings if campaign else ()
    order = {(one.attacker, one.defender, one.territory): at for at, one in enumerate(pairings)}
    battles.sort(key=lambda one: order.get(_sides_and_place(one.occasion), len(order)))
    counted: list[Fought | Entered] = [*battles, *entered]
    for battle in counted:
        _score(battle, standings)
    one_round = campaign is not None
    conquests, claims = _transfers(
        counted, Unclaimable(inbox, entries), problems, one_round=one_round
    )
    problems += carried_twice((battle.entry for battle in battles), one_round=one_round)
    names = {name_key(one.occasion.campaign): one.occasion.campaign for one in battles}
    rounds = {one.occasion.round for one in battles}
    return Report(
        campaign.name if campaign else names.popitem()[1] if len(names) == 1 else "",
        campaign.round if campaign else rounds.pop() if len(rounds) == 1 else None,
        battles,
        conquests,
        claims,
        sorted(standings.values(), key=lambda s: (-s.wins, -s.draws, s.losses, name_key(s.player))),
        problems,
        inbox.skipped,
        entered,
    )


def _sides_and_place(occasion: BattleId) -> tuple[str, str, str]:
    return occasion.attacker, occasion.defender, occasion.territory


def _fought(entry: Entry, campaign: CampaignFile | None, standings: dict[str, Standing]) -> Fought:
    occasion = entry.checked.occasion
    attacker, defender = (
        standings.setdefault(name_key(name), Standing(name)).player
        for name in (occasion.attacker, occasion.defender)
    )
    pairing = occasion.pairing_in(campaign) if campaign else None
    territory = (pairing.territory if pairing else "") or occasion.territory
    return Fought(
        entry, replace(occasion, attacker=attacker, defender=defender, territory=territory)
    )


def _score(battle: Fought | Entered, standings: Mapping[str, Standing]) -> None:
    winner = battle.summary.get("winner")
    for side in SIDES:
        standing = standings[name_key(battle.occasion.player(side))]
        standing.wins += winner == side
        standing.draws += winner == "draw"
        standing.losses += winner in SIDES and winner != side
        standing.payments += _payments(battle, side)


def _payments(battle: Fought | Entered, side: Side) -> Iterator[Payment]:
    total = part_of(battle.summary, "resource_points").get(side)
    if not isinstance(total, int):
        return
    if isinstance(battle, Entered):
        yield from [Payment(total, battle.status, battle.origin, False, battle)] if total else ()
        return
    checked = battle.entry.checked
    conclusion = checked.conclusion
    listed = conclusion.payouts if conclusion else _stated_payouts(checked, side)
    payouts = [payout for payout in listed if payout.side == side]
    for payout in payouts:
        yield Payment(payout.points, payout.reason, payout.words, payout.capital_lost, battle)
    if rest := total - sum(payout.points for payout in payouts):
        yield Payment(rest, "", "", False, battle)


def _stated_payouts(checked: Checked, side: Side) -> list[Payout]:
    """What a result that could not be recomputed says of itself, as far as it can be read."""
    listed = checked.essentials.summary.get("payouts")
    return [
        Payout(
            side=side,
            player=checked.occasion.player(side),
            points=stated["points"],
            reason=text_of(stated, "reason"),
            words=text_of(stated, "reason"),
            capital_lost=bool(stated.get("capital_lost")),
        )
        for stated in (listed if isinstance(listed, list) else ())
        if isinstance(stated, dict)
        and stated.get("side") == side
        and isinstance(stated.get("points"), int)
    ]


def _transfers(
    battles: list[Fought | Entered],
    unclaimable: Unclaimable,
    problems: list[Problem],
    *,
    one_round: bool,
) -> tuple[list[Transfer], list[Transfer]]:
    conquests, claims = [], []
    for battle in battles:
        summary, sides = battle.summary, battle.occasion
        if summary.get("territory") == "conquered":
            conquests.append(Transfer(sides.territory, sides.defender, sides.attacker, battle))
        if claim := text_of(summary, "claim"):
            if problem := unclaimable.problem_with(claim, sides, battle.code):
                problems.append(problem)
            else:
                claims.append(Transfer(claim, sides.attacker, sides.defender, battle))

    def place(transfer: Transfer) -> Hashable:
        occasion = transfer.battle.occasion
        when = None if one_round else (name_key(occasion.campaign), occasion.round)
        return when, name_key(transfer.territory)

    wanted: dict[Hashable, list[Transfer]] = defaultdict(list)
    for transfer in (*conquests, *claims):
        if transfer.territory:
            wanted[place(transfer)].append(transfer)
    problems += [_contest(rivals) for rivals in wanted.values() if len(rivals) > 1]

    def marked(transfers: list[Transfer]) -> list[Transfer]:
        return [replace(one, contested=len(wanted.get(place(one), ())) > 1) for one in transfers]

    return marked(conquests), marked(claims)


def _contest(rivals: list[Transfer]) -> Problem:
    message = Phrase(
        "{territory} is claimed more than once, and the GM decides: {players}.",
        territory=rivals[0].territory,
        players=Joined(f"{one.gainer} ({one.battle.code or GM})" for one in rivals),
    )
    return Problem("contested-territory", message)
