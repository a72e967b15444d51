"""The course of a season: every round worked out from the one before. It refuses nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.findings import Finding, Part, Spot
from battle_assistant.systems.mighty_realms.season.books import Books, News
from battle_assistant.systems.mighty_realms.season.builds import build
from battle_assistant.systems.mighty_realms.season.conquests import conquer, settle_claims
from battle_assistant.systems.mighty_realms.season.decisions import Round
from battle_assistant.systems.mighty_realms.season.drop_outs import drop_out, tell_of_capitals
from battle_assistant.systems.mighty_realms.season.fronts import Attack, attacks_of
from battle_assistant.systems.mighty_realms.season.opening import (
    admit_newcomers,
    opening_findings,
    opening_state,
)
from battle_assistant.systems.mighty_realms.season.orders import Army, muster
from battle_assistant.systems.mighty_realms.season.prices import RealmRules, season_rules
from battle_assistant.systems.mighty_realms.season.resources import (
    collect_income,
    collect_loot,
    explore,
)
from battle_assistant.systems.mighty_realms.season.sheets import Rank, ranking
from battle_assistant.systems.mighty_realms.season.trades import adjust, trade
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Phrase, Refusal

# These are checked against what the battles bring.
_AFTER_THE_BATTLES: tuple[Part, ...] = ("trades", "upgrades", "steps")


@dataclass(frozen=True)
class Reckoning:
    """One round. While it is open, all but `before` shows what closing it now would bring.

    That tells of the orders, so nothing but `before` is for the players while `is_secret`.
    """

    entries: Round
    is_closed: bool
    before: World
    armies: Sequence[Army]
    attacks: Sequence[Attack]
    conquered: frozenset[str]
    # The dungeon of each player who has a die to roll.
    expeditions: Mapping[str, str]
    # The RP that each builder has paid.
    spent: Mapping[str, int]
    after: World
    news: Sequence[News]
    findings: Sequence[Finding]

    @property
    def number(self) -> int:
        return self.entries.round

    @property
    def is_secret(self) -> bool:
        return self.entries.secret and not self.is_closed

    @property
    def battles(self) -> list[Attack]:
        return [attack for attack in self.attacks if attack.defender]

    @property
    def missing(self) -> list[Finding]:
        """The outcomes and dice that it still waits for."""
        return [one for one in self.findings if one.fault.kind == "missing-outcome"]

    @property
    def listed(self) -> list[Finding]:
        """An open round may wait for outcomes, and its trades and builds with it."""
        if self.is_closed or not self.missing:
            return list(self.findings)
        known = (one for one in self.findings if one.fault.kind != "missing-outcome")
        return [one for one in known if one.spot.part not in _AFTER_THE_BATTLES]

    def findings_at(self, spot: Spot) -> list[Finding]:
        return [one for one in self.findings if one.spot == spot]


def reckon(rules: RealmRules, chronicle: Chronicle, before: World, entries: Round) -> Reckoning:
    books = Books(rules, before, entries)
    armies = muster(books)
    attacks = attacks_of(books, armies)
    conquer(books, attacks)
    conquered = frozenset(books.changed_hands)
    settle_claims(books, attacks)
    tell_of_capitals(books)
    if entries.round:
        collect_income(books)
    collect_loot(books, attacks)
    expeditions = explore(books, armies)
    admit_newcomers(books, chronicle)
    trade(books)
    adjust(books)
    spent = build(books)
    drop_out(books)
    return Reckoning(
        entries,
        chronicle.is_closed(entries.round),
        before,
        armies,
        attacks,
        conquered,
        expeditions,
        spent,
        books.state(),
        books.news,
        books.findings,
    )


@dataclass(frozen=True)
class Course:
    chronicle: Chronicle
    rules: RealmRules
    opening: World
    opening_findings: Sequence[Finding]
    rounds: Sequence[Reckoning]

    def round(self, number: int) -> Reckoning:
        return self.rounds[self.chronicle.round(number).round - self.chronicle.first_round]

    @property
    def open_round(self) -> Reckoning | None:
        return self.rounds[-1] if self.chronicle.open_round else None

    @property
    def states(self) -> list[World]:
        """The opening, and the state after each closed round."""
        return [self.opening, *(one.after for one in self.rounds if one.is_closed)]

    def state(self, after_round: int | None = None) -> World:
        """By default, after the last closed round."""
        states = self.states
        if after_round is None:
            return states[-1]
        if found := [one for one in states if one.round == after_round]:
            return found[0]
        self.chronicle.round(after_round)
        raise Refusal(Phrase("Round {round} is not closed yet.", round=after_round))

    def findings(self, up_to_round: int | None = None) -> list[Finding]:
        """Problems, warnings and what the GM has allowed."""
        rounds = (one for one in self.rounds if up_to_round is None or one.number <= up_to_round)
        return [*self.opening_findings, *(found for one in rounds for found in one.listed)]

    @property
    def problems(self) -> list[Finding]:
        return [one for one in self.findings() if one.is_problem]

    def is_final(self, state: World) -> bool:
        """Whether the campaign's last round has been played by then."""
        last = self.chronicle.last_round
        return last is not None and state.next_round > last

    def standings(self) -> dict[int, list[Rank]]:
        """The ranking after each closed round."""
        return {one.round: ranking(self.rules, one) for one in self.states if one.round is not None}


def work_out(
    chronicle: Chronicle,
    rules: RealmRules | None = None,
    complete: Callable[[Reckoning], Round] | None = None,
) -> Course:
    """`complete` may give a round further entries, once its battles are known."""
    rules = rules or season_rules(chronicle)
    state = opening = opening_state(rules, chronicle)
    rounds = []
    for entries in chronicle.rounds:
        reckoning = reckon(rules, chronicle, state, entries)
        if complete and (completed := complete(reckoning)) is not entries:
            reckoning = reckon(rules, chronicle, state, completed)
        rounds.append(reckoning)
        state = reckoning.after
    chronicle = chronicle.model_copy(update={"rounds": tuple(one.entries for one in rounds)})
    return Course(chronicle, rules, opening, opening_findings(rules, chronicle), rounds)


def no_longer_fitting(before: Course, after: Course) -> list[Finding]:
    """The problems that a correction has brought."""
    known = {(one.spot, one.fault.kind) for one in before.problems}
    return [one for one in after.problems if (one.spot, one.fault.kind) not in known]
