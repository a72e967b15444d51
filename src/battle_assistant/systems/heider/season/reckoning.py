"""One round of the campaign, phase by phase."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.battle.rolls import Roll
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome
from battle_assistant.season.course import Course
from battle_assistant.season.findings import MISSING
from battle_assistant.season.reckoning import Reckoning, RoundRules, Spoils
from battle_assistant.systems.heider.season.battles import BattlePhase, Engagement, Fighting
from battle_assistant.systems.heider.season.books import Booking, Books, Topic
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.systems.heider.season.decisions import (
    DRAW,
    Battle,
    HeiderOutcome,
    HeiderRound,
    Order,
)
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.going_back import Retreat, go_back
from battle_assistant.systems.heider.season.income import adjust, pay_income
from battle_assistant.systems.heider.season.opening import admit
from battle_assistant.systems.heider.season.orders import carry_out
from battle_assistant.systems.heider.season.pairings import pairing_of
from battle_assistant.systems.heider.season.razing import raze_and_build
from battle_assistant.systems.heider.season.supply import Supply, supply
from battle_assistant.systems.heider.season.world import World
from battle_assistant.wording import Wording


@frozen(kw_only=True)
class HeiderReckoning(Reckoning[World, HeiderRound]):
    """A Heider round, worked out.

    While something is missing, `after` is as far as the round has come. `supplied` is the world in
    which orders are given, and is no secret.
    """

    rules: HeiderRules
    supplies: Mapping[str, Supply]
    supplied: World
    orders: Mapping[str, Order]
    fighting: Fighting
    retreats: Sequence[Retreat]
    loot_rolls: Mapping[str, Roll]
    ledger: Sequence[Booking]
    news: Sequence[tuple[Topic, Wording]]

    @cached_property
    def battles(self) -> Sequence[Fixture]:
        battles = self.fighting.battles
        return [Fixture(one.id, pairing_of(self.supplied, one), one.outcome) for one in battles]

    @property
    def players(self) -> Mapping[str, SetupKeys]:
        return {
            one.player: {"faction": one.faction, **({"people": one.people} if one.people else {})}
            for one in self.before.armies.values()
        }

    @property
    def shown(self) -> World:
        """The world as the players may know it."""
        return self.supplied if self.is_secret else self.after

    def record(self, outcomes: Mapping[BattleId, Outcome | None]) -> HeiderRound:
        listed: list[Battle | None] = [*self.entries.battles]
        for battle in (one for one in self.fighting.battles if one.id in outcomes):
            entry = _entry_for(battle, outcomes[battle.id])
            if battle.position is None:
                listed.append(entry)
            else:
                listed[battle.position] = entry
        return self.entries.model_copy(update={"battles": tuple(filter(None, listed))})


HeiderCourse: TypeAlias = Course[HeiderChronicle, World, HeiderReckoning]


def _entry_for(battle: Engagement, outcome: Outcome | None) -> Battle | None:
    """The entry for a battle's outcome. It keeps the ways back for as long as they can hold."""
    old = battle.entry or Battle(players=(battle.id.attacker, battle.id.defender))
    if not isinstance(outcome, HeiderOutcome):
        return Battle(players=old.players) if battle.is_chosen else None
    winners = {"attacker": battle.id.attacker, "defender": battle.id.defender, "draw": DRAW}
    left = {battle.id.player(side): outcome.left_of(side) for side in SIDES if outcome.left}
    new = Battle(
        players=old.players,
        at=battle.squares[outcome.is_on_other and len(battle.squares) > 1],
        winner=winners.get(outcome.winner or ""),
        left=left,
        loot=outcome.loot,
        check_code=outcome.check_code,
    )
    was = battle.outcome
    is_alike = was and (was.winner, was.is_on_other) == (outcome.winner, outcome.is_on_other)
    return new.model_copy(update={"to": old.to, "allowed": old.allowed}) if is_alike else new


def reckon(
    played_by: RoundRules, chronicle: HeiderChronicle, before: World, entries: HeiderRound
) -> HeiderReckoning:
    rules = HeiderRules.of(played_by, chronicle, entries.round)
    books, is_on = Books(rules, before, entries), not before.is_over
    supplies = supply(books) if is_on else {}
    supplied = books.world.copy()
    orders = carry_out(books, supplied)
    fighting = BattlePhase(books, chronicle.name, supplied, orders).fight()
    retreats = go_back(books, fighting) if fighting.is_decided else []
    loot_rolls = {}
    if is_on and fighting.is_decided and all(one.to for one in retreats):
        loot_rolls = raze_and_build(books, supplied, fighting, [one.player for one in retreats])
        pay_income(books)
        adjust(books)
        admit(rules, chronicle, books.world, entries.round + 1)
    books.world.round = entries.round
    is_whole = not any(one.is_problem and one.fault.kind == MISSING for one in books.findings)
    return HeiderReckoning(
        entries=entries,
        is_closed=is_whole and chronicle.is_closed(entries.round),
        before=before,
        after=books.world,
        spoils=Spoils(),
        findings=books.findings,
        rules=rules,
        supplies=supplies,
        supplied=supplied,
        orders=orders,
        fighting=fighting,
        retreats=retreats,
        loot_rolls=loot_rolls,
        ledger=books.ledger,
        news=books.news,
    )


def rules_in(course: HeiderCourse, number: int | None = None) -> HeiderRules:
    """The rules of a round, by default of the one that the campaign has come to."""
    if number is None:
        number = course.rounds[-1].number if course.rounds else 0
    return HeiderRules.of(course.rules(number), course.chronicle, number)
