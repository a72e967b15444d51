"""One round of the season, phase by phase."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from battle_assistant.battle.partial import SetupKeys
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome
from battle_assistant.season.course import Course
from battle_assistant.season.findings import Finding
from battle_assistant.season.reckoning import Reckoning, RoundRules, Spoils
from battle_assistant.systems.mighty_realms.season.attacks import Attack, attacks_of, pairing_of
from battle_assistant.systems.mighty_realms.season.books import Books, News
from battle_assistant.systems.mighty_realms.season.builds import build
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.claims import settle_claims
from battle_assistant.systems.mighty_realms.season.conquests import conquer
from battle_assistant.systems.mighty_realms.season.decisions import (
    RealmsOutcome,
    RealmsRound,
    Trade,
)
from battle_assistant.systems.mighty_realms.season.drop_outs import drop_out, tell_of_capitals
from battle_assistant.systems.mighty_realms.season.fronts import Engagement, Front, fronts_of
from battle_assistant.systems.mighty_realms.season.opening import admit_newcomers
from battle_assistant.systems.mighty_realms.season.orders import OrderedArmy, muster
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.resources import collect, explore
from battle_assistant.systems.mighty_realms.season.trades import adjust, trade
from battle_assistant.systems.mighty_realms.season.world import World


@frozen(kw_only=True)
class RealmsReckoning(Reckoning[World, RealmsRound]):
    rules: RealmRules
    armies: Sequence[OrderedArmy]
    attacks: Sequence[Attack]
    fronts: Sequence[Front]
    engagements: Sequence[Engagement]
    called_off: Sequence[Engagement]
    conquered: frozenset[str]
    # The dungeon of each player who has a die to roll.
    expeditions: Mapping[str, str]
    # The RP that each builder has paid.
    spent: Mapping[str, int]
    # Those that have taken effect.
    trades: Sequence[Trade]
    news: Sequence[News]

    @cached_property
    def battles(self) -> Sequence[Fixture]:
        return [
            Fixture(one.id, pairing_of(one.attack), one.outcome, one in self.called_off)
            for one in self.engagements
        ]

    @property
    def players(self) -> Mapping[str, SetupKeys]:
        battles = () if self.is_secret else self.engagements
        armies = [army for one in battles for army in one.attack.armies]
        fighting = {army.player for army in armies}
        bare = {army.player for army in armies if not (army.is_reserve or army.order.artefact)}
        return {
            player: self._force(player, is_bare=player in bare)
            for player in self.before.realms
            if player in fighting or not self.before.is_out(player)
        }

    def _force(self, player: str, *, is_bare: bool) -> SetupKeys:
        realm, grounds = self.before.realms[player], self.rules.pack.territories
        held = (grounds[one.type] for one in self.before.held_by(player) if one.type in grounds)
        return {
            "faction": realm.faction,
            "upgrades": list(realm.upgrades),
            # The players' app would hand a listed artefact to an army whose order names none.
            "artefacts": [] if is_bare else list(realm.artefacts),
            "wizard_tower": any(one.wizard_tower for one in held),
            "capital_lost": self.before.capital_lost(player),
        }

    def record(self, outcomes: Mapping[BattleId, Outcome | None]) -> RealmsRound:
        by_place: dict[str, list[RealmsOutcome | None]] = {
            place: [*listed] for place, listed in self.entries.outcomes.items()
        }
        for battle in (one for one in self.engagements if one.id in outcomes):
            entry = battle.entry_for(outcomes[battle.id], self.before)
            listed = by_place.setdefault(battle.id.territory, [])
            if battle.position is None:
                listed.append(entry)
            else:
                listed[battle.position] = entry
        kept = {place: tuple(filter(None, left)) for place, left in by_place.items() if any(left)}
        return self.entries.model_copy(update={"outcomes": kept})

    @property
    def listed(self) -> list[Finding]:
        """The findings that are told. Those on trades and builds wait for the battles."""
        later = ("trades", "builds") if self.missing and not self.is_closed else ()
        return [one for one in super().listed if one.spot.part not in later]


RealmsCourse: TypeAlias = Course[RealmsChronicle, World, RealmsReckoning]


def reckon(
    rules: RoundRules, chronicle: RealmsChronicle, before: World, entries: RealmsRound
) -> RealmsReckoning:
    books = Books(RealmRules.of(rules), before, entries)
    armies = muster(books)
    attacks = attacks_of(books, armies)
    fronts = fronts_of(chronicle.name, entries, attacks)
    battles = [battle for front in fronts for battle in front.battles]
    called_off = conquer(books, fronts)
    conquered = frozenset(books.changed_hands)
    settle_claims(books, battles)
    tell_of_capitals(books)
    collect(books, battles)
    expeditions = explore(books, armies)
    admit_newcomers(books, chronicle)
    trade(books)
    adjust(books)
    spent = build(books)
    drop_out(books)
    return RealmsReckoning(
        entries=entries,
        is_closed=chronicle.is_closed(entries.round),
        before=before,
        after=books.world(),
        spoils=Spoils(books.transfers, books.claims, books.payments),
        findings=books.findings,
        rules=books.rules,
        armies=armies,
        attacks=attacks,
        fronts=fronts,
        engagements=battles,
        called_off=called_off,
        conquered=conquered,
        expeditions=expeditions,
        spent=spent,
        trades=books.trades,
        news=books.news,
    )
