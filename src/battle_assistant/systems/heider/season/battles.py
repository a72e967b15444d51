"""The battle phase: who meets whom, in which order they fight, and what each battle leaves."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from battle_assistant.battle.model import SIDES
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId
from battle_assistant.season.findings import MISSING, NO_OUTCOME, Fault, outcome_without_battle
from battle_assistant.systems.heider.season.books import Books
from battle_assistant.systems.heider.season.decisions import (
    Battle,
    HeiderOutcome,
    Order,
    Survivors,
)
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.wording import Joined, Phrase, battle_title, listed


@frozen
class Engagement:
    """One battle, with the armies as they enter it. Its `entry` stands at `position`.

    It has two `squares` if the armies wanted to cross the edge between them.
    """

    id: BattleId
    attacker: MapArmy
    defender: MapArmy
    squares: Sequence[str]
    entry: Battle | None
    position: int | None
    # The GM has chosen this pair among several.
    is_chosen: bool
    outcome: HeiderOutcome | None

    @property
    def square(self) -> str:
        return self.squares[bool(self.outcome and self.outcome.is_on_other)]


class Crowd(NamedTuple):
    """More than two armies that have met, and the pairs of which the GM must choose the next."""

    squares: Sequence[str]
    pairs: Sequence[tuple[str, str]]


@dataclass
class Fighting:
    """A round's battles and crowds. `began` has each army's square as the battles begin."""

    battles: list[Engagement] = field(default_factory=list)
    crowds: list[Crowd] = field(default_factory=list)
    began: dict[str, str] = field(default_factory=dict)

    @property
    def is_decided(self) -> bool:
        return not self.crowds and all(one.outcome for one in self.battles)


class BattlePhase:
    def __init__(
        self, books: Books, campaign: str, supplied: World, orders: Mapping[str, Order]
    ) -> None:
        self._orders = orders
        self._books, self._campaign, self._supplied = books, campaign, supplied
        self._unused = dict(enumerate(books.entries.battles))
        # Who has lost or drawn, and so fights no more.
        self._leaving: set[str] = set()
        self._fighting = Fighting()

    def fight(self) -> Fighting:
        """Works out the battles, those on an edge first, as they decide who stands where."""
        books, undecided = self._books, set[str]()
        books.topic = "battle"
        began = self._fighting.began
        began |= {one.player: one.at for one in books.world.armies.values() if one.at}
        for edge, players, pairs in self._crossings():
            if battle := self._fight_next(edge, pairs):
                began |= dict.fromkeys(players, battle.square)
                for player in (one for one in players if books.world.armies[one].at):
                    books.put(player, battle.square)
            else:
                undecided.update(edge)
        by_square: dict[str, list[str]] = defaultdict(list)
        for player, square in began.items():
            by_square[square].append(player)
        for square, players in by_square.items():
            while square not in undecided and (pairs := self._enemies_among(players)):
                if not self._fight_next([square], pairs):
                    undecided.add(square)
        self._note_strays(undecided)
        return self._fighting

    def _enemies_among(self, players: Sequence[str]) -> list[tuple[str, str]]:
        armies = (self._books.world.armies[one] for one in players if one not in self._leaving)
        pairs = combinations([one for one in armies if one.at], 2)
        return [(one.player, other.player) for one, other in pairs if one.faction != other.faction]

    def _crossings(self) -> Iterator[tuple[Sequence[str], list[str], list[tuple[str, str]]]]:
        """Each edge on which enemies meet, all who cross it, and the pairs that could fight."""
        orders = self._orders
        by_edge: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for player, army in self._supplied.armies.items():
            if army.at and player in orders and (target := orders[player].move):
                by_edge[tuple(sorted((army.at, target)))].append(player)
        for edge, players in by_edge.items():
            pairs = self._enemies_among(players) if players[1:] else []
            if opposed := [one for one in pairs if orders[one[0]].move != orders[one[1]].move]:
                yield edge, players, opposed

    def _fight_next(
        self, squares: Sequence[str], pairs: Sequence[tuple[str, str]]
    ) -> Engagement | None:
        """Gives the battle if it has its outcome."""
        books, place = self._books, "/".join(squares)
        position, pair = next(
            (
                (position, pair)
                for position, entry in self._unused.items()
                for pair in pairs
                if {*pair} == {*entry.players} and entry.at in (None, *squares)
            ),
            (None, pairs[0]),
        )
        if position is None and pairs[1:]:
            players = listed(dict.fromkeys(player for pair in pairs for player in pair))
            ask = Phrase("{players} meet. The GM says who fights first.", players=players)
            question = Fault(MISSING, ask, can_allow=False, is_question=True)
            books.findings.note(books.spot("battles"), place, question)
            self._fighting.crowds.append(Crowd(squares, pairs))
            return None
        entry = None if position is None else self._unused.pop(position)
        # The sort is stable, so of two that came, the first in `armies` attacks.
        attacker, defender = sorted(map(books.world.armies.__getitem__, pair), key=self._footing)
        title = BattleId(
            self._campaign, books.entries.round, attacker.player, defender.player, place
        )
        faults = [*_faults(entry, (attacker, defender), squares)]
        spot, allowed = books.spot("battles", position=position), entry.allowed if entry else ""
        is_whole = books.findings.passes(spot, title.title, faults, allowed)
        outcome = _outcome_in(entry, title, squares) if entry and is_whole else None
        battle = Engagement(
            title, attacker, defender, squares, entry, position, bool(pairs[1:]), outcome
        )
        self._fighting.battles.append(battle)
        if outcome:
            self._count_losses(battle, outcome)
        return battle if outcome else None

    def _footing(self, army: MapArmy) -> int:
        """Sorts the defender last: one that has stood there, else a new one, else any."""
        if army.player in self._orders and self._orders[army.player].target:
            return 0
        return 2 if self._supplied.armies[army.player].at else 1

    def _count_losses(self, battle: Engagement, outcome: HeiderOutcome) -> None:
        books, least = self._books, self._books.rules.pack.army.least_points
        books.tell(Joined([battle.id.title, outcome.told(battle.id)], ": "))
        for side, army in zip(SIDES, (battle.attacker, battle.defender), strict=True):
            left, player = outcome.left_of(side), army.player
            losses = Phrase("Battle on {square}", square=battle.square)
            books.book(player, "points", left - army.points, losses)
            if outcome.winner == side:
                books.world.armies[player] = books.world.armies[player]._replace(has_won=True)
            else:
                self._leaving.add(player)
            if left < max(least, 1):
                books.remove(player, Phrase("Under {least} points", least=least))
                books.tell(Phrase("{player}'s army is destroyed.", player=player))

    def _note_strays(self, undecided: set[str]) -> None:
        """Notes entries without a battle, unless an undecided one may yet bring theirs about."""
        met = [{one.id.attacker, one.id.defender} for one in self._fighting.battles]
        for position, entry in self._unused.items():
            may_come = any(self._fighting.began.get(one) in undecided for one in entry.players)
            if {*entry.players} in met or not may_come:
                one, other = entry.players
                fault = outcome_without_battle(battle_title(one, other, entry.at or ""))
                self._books.findings.note(self._books.spot("battles", position=position), "", fault)


def _faults(
    entry: Battle | None, armies: Sequence[MapArmy], squares: Sequence[str]
) -> Iterator[Fault]:
    if not (entry and entry.winner):
        yield NO_OUTCOME
        return
    if squares[1:] and not entry.at:
        yield Fault(MISSING, Phrase("On which of the two squares was it fought?"), can_allow=False)
    for army in armies:
        if (left := entry.left.get(army.player)) is None:
            ask = Phrase("How many points has {player} left?", player=army.player)
            yield Fault(MISSING, ask, can_allow=False)
        elif left > army.points:
            too_many = Phrase(
                "{player} cannot have {left} of {points} points left.",
                player=army.player,
                left=left,
                points=army.points,
            )
            yield Fault(MISSING, too_many)


def _outcome_in(entry: Battle, battle: BattleId, squares: Sequence[str]) -> HeiderOutcome:
    attacker, defender = battle.attacker, battle.defender
    # Its parts are checked, and a long campaign has hundreds.
    return HeiderOutcome.model_construct(
        winner="draw" if entry.is_drawn else "attacker" if entry.winner == attacker else "defender",
        left=Survivors.model_construct(
            attacker=entry.left[attacker], defender=entry.left[defender]
        ),
        is_on_other=entry.at not in (None, squares[0]),
        loot=entry.loot,
        check_code=entry.check_code,
    )
