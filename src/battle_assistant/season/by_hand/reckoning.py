"""A round of pairings by hand, worked out. Its world is each player's tally so far."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeAlias

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome, Pairing, Party, Site
from battle_assistant.season.by_hand.chronicle import PairedChronicle, PairedOutcome, PairedRound
from battle_assistant.season.course import Course
from battle_assistant.season.findings import (
    NO_OUTCOME,
    STRAY,
    Fault,
    Findings,
    Spot,
    outcome_without_battle,
)
from battle_assistant.season.reckoning import (
    Payment,
    Reckoning,
    RoundRules,
    Spoils,
    Tally,
    Transfer,
    tallied,
)
from battle_assistant.spelling import quoted, unknown
from battle_assistant.wording import Phrase, battle_title

# The best first.
Tallies: TypeAlias = Sequence[Tally]


@frozen(kw_only=True)
class PairedReckoning(Reckoning[Tallies, PairedRound]):
    chronicle: PairedChronicle
    fixtures: Sequence[Fixture]

    @property
    def battles(self) -> Sequence[Fixture]:
        return self.fixtures

    @property
    def players(self) -> Mapping[str, SetupKeys]:
        present = (one for one in self.chronicle.players if one.plays_in(self.number))
        return {one.name: self.entries.forces.get(one.name, one.force) for one in present}

    def record(self, outcomes: Mapping[BattleId, Outcome | None]) -> PairedRound:
        named = {
            battle.key: outcome_for(battle, outcome) if outcome else None
            for battle, outcome in outcomes.items()
        }
        return self.entries.with_outcomes(named)


PairedCourse: TypeAlias = Course[PairedChronicle, Tallies, PairedReckoning]


def outcome_for(battle: BattleId, outcome: Outcome) -> PairedOutcome:
    players = {"attacker": battle.attacker, "defender": battle.defender}
    return PairedOutcome.read({**dict(outcome), **players, "territory": battle.territory})


def unpaired_fixture(battle: BattleId, outcome: Outcome) -> Fixture:
    """A battle that only its result tells of. That may name anybody, so nothing is checked."""
    attacker, defender = (Party.model_construct(player=battle.player(side)) for side in SIDES)
    site = Site.model_construct(name=battle.territory)
    pairing = Pairing(attacker=attacker, defender=defender, territory=site)
    return Fixture(battle, pairing, outcome, is_paired=False)


def spoils_of(battles: Iterable[Fixture]) -> Spoils:
    """What the outcomes say of themselves, as there is no map to check them by."""
    transfers, claims, payments = [], [], []
    for one in battles:
        battle, outcome = one.id, one.outcome
        if not isinstance(outcome, PairedOutcome):
            continue
        if outcome.conquered:
            transfers.append(Transfer(battle.territory, battle.defender, battle.attacker, battle))
        if outcome.claim:
            claims.append(Transfer(outcome.claim, battle.attacker, battle.defender, battle))
        paid = ((side, outcome.resource_points.of(side)) for side in SIDES)
        payments += [
            Payment(battle.player(side), points, battle) for side, points in paid if points
        ]
    return Spoils(transfers, claims, payments)


def opening_findings(_rules: RoundRules, chronicle: PairedChronicle) -> Findings:
    """The slips in a typed file that would make its standings wrong."""
    findings, players = Findings(), dict.fromkeys(chronicle.player_names)
    for entries, part in product(chronicle.rounds, ("pairings", "paper_results", "results")):
        seen = set()
        for position, one in enumerate(getattr(entries, part)):
            names = Counter(one.players if part == "pairings" else ())
            causes = [unknown(name, [*players]) for name in names if name not in players]
            causes += [
                Phrase("{player} is in this battle twice.", player=quoted(name))
                for name in names
                if names[name] > 1
            ]
            if one.key in seen:
                causes += [Phrase("This battle is listed twice. Give each its own territory name.")]
            seen.add(one.key)
            spot = Spot(entries.round, part, position=position)
            findings.passes(spot, "", (Fault(STRAY, cause) for cause in causes))
    return findings


def reckon(
    _rules: RoundRules, chronicle: PairedChronicle, before: Tallies, entries: PairedRound
) -> PairedReckoning:
    name, number, outcomes, findings = chronicle.name, entries.round, entries.outcomes, Findings()
    battles = [
        Fixture(one.id_in(name, number), one, outcomes.get(one.key)) for one in entries.pairings
    ]
    paired = {one.key for one in entries.pairings}
    # The GM may go on without a battle, as no later round depends on it.
    unplayed = replace(NO_OUTCOME, is_warning=True)
    for position, battle in enumerate(battles):
        if battle.is_awaited:
            findings.note(Spot(number, "pairings", position=position), battle.id.title, unplayed)
    for part, listed in (("paper_results", entries.paper_results), ("results", entries.results)):
        for position, one in enumerate(listed):
            if one.key in paired:
                continue
            names = (one.attacker or "", one.defender or "", one.territory)
            if one.check_code and (not paired or one.check_code in entries.accept):
                battles.append(unpaired_fixture(BattleId(name, number, *names), one))
            else:
                fault = outcome_without_battle(battle_title(*names))
                findings.note(Spot(number, part, position=position), "", fault)
    spoils = spoils_of(battles)
    return PairedReckoning(
        entries=entries,
        is_closed=chronicle.is_closed(number),
        before=before,
        after=tallied(before, battles, spoils.payments),
        spoils=spoils,
        findings=findings,
        chronicle=chronicle,
        fixtures=battles,
    )
