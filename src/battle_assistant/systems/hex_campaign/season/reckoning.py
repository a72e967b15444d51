"""A round of the hex campaign: the first player's moves, then the second's, each battle at once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TypeAlias, cast

from battle_assistant.battle.model import SIDES, opponent
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome
from battle_assistant.season.course import Course
from battle_assistant.season.findings import NO_OUTCOME, Fault, Findings, Spot
from battle_assistant.season.reckoning import Reckoning, RoundRules, Spoils
from battle_assistant.spelling import unknown
from battle_assistant.systems.hex_campaign.pack import HexPack
from battle_assistant.systems.hex_campaign.season.chronicle import (
    HexChronicle,
    HexOutcome,
    HexRound,
    Move,
)
from battle_assistant.systems.hex_campaign.season.clashes import Clash
from battle_assistant.systems.hex_campaign.season.deployment import costs_in
from battle_assistant.systems.hex_campaign.season.movement import Marching, Way, illegal
from battle_assistant.systems.hex_campaign.season.world import Detachment, Stand, World
from battle_assistant.wording import Phrase, Place, Refusal

_STRAY = Phrase("Its outcome is that of a battle which this move does not bring about.")


class BattleSpot(Spot):
    """The spot of a move's outcome. A fault there leaves the move itself standing."""

    def place(self, first_round: int) -> Place:
        return *super().place(first_round), "battle"


@frozen
class March:
    """A move that has taken effect, at its `position` in the round.

    A battle has a `place`, which tells it from others on its hex, and a whole `outcome` or none.
    """

    position: int
    marching: Marching
    way: Way
    clash: Clash | None = None
    place: str = ""
    outcome: HexOutcome | None = None


@frozen
class MarchingGround:
    """What one round's moves are made on and by."""

    rules: RoundRules
    chronicle: HexChronicle
    number: int

    def marching(self, world: World, name: str) -> Marching | None:
        """A detachment that is about to move. None if it is not on the map."""
        if not ((one := world.detachments.get(name)) and one.stand):
            return None
        return Marching(costs_in(self.rules), self.chronicle.hexes, world, one, one.stand)

    def clash(self, marching: Marching, arrives: Stand) -> Clash | None:
        if not marching.enemy_at(arrives):
            return None
        pack, chronicle = cast(HexPack, self.rules.battle.pack), self.chronicle
        shared = chronicle.term("setup", self.number)[0]
        return Clash(pack, shared, chronicle.player_names, marching, arrives)


@frozen(kw_only=True)
class HexReckoning(Reckoning[World, HexRound]):
    """A round of moves, worked out up to the first battle without an outcome.

    `moments` are the worlds before each move that it has come to.
    """

    ground: MarchingGround
    marches: Sequence[March]
    moments: Sequence[World]

    @cached_property
    def fought(self) -> Mapping[BattleId, tuple[March, Clash]]:
        name, found = self.ground.chronicle.name, {}
        for one in self.marches:
            if clash := one.clash:
                attacker, defender = map(clash.setup.player, SIDES)
                found[BattleId(name, self.number, attacker, defender, one.place)] = one, clash
        return found

    @property
    def battles(self) -> Sequence[Fixture]:
        return [
            Fixture(battle, clash.pairing(march.place), march.outcome)
            for battle, (march, clash) in self.fought.items()
        ]

    @property
    def players(self) -> Mapping[str, SetupKeys]:
        return {name: {} for name in self.ground.chronicle.player_names}

    @property
    def is_cut_short(self) -> bool:
        return len(self.moments) < len(self.entries.moves)

    @property
    def turn(self) -> int:
        """The side whose turn it is."""
        return max([self.entries.second_turn, *(o.marching.detachment.side for o in self.marches)])

    def record(self, outcomes: Mapping[BattleId, Outcome | None]) -> HexRound:
        moves = [*self.entries.moves]
        for battle, outcome in outcomes.items():
            if battle not in self.fought:
                raise Refusal(Phrase("What this page showed is no longer in the campaign."))
            march, clash = self.fought[battle]
            entry = _entered(clash, outcome) if outcome else None
            moves[march.position] = moves[march.position].model_copy(update={"battle": entry})
        return self.entries.model_copy(update={"moves": tuple(moves)})


HexCourse: TypeAlias = Course[HexChronicle, World, HexReckoning]


def _entered(clash: Clash, outcome: Outcome) -> HexOutcome:
    """The outcome with whom it is against, and whether its points are other than its die's."""
    entry = HexOutcome.read({**dict(outcome), "against": clash.detachment("defender").name})
    if entry.check_code and entry.winner in SIDES and entry.loser_points is not None:
        with suppress(Refusal):
            if clash.left_of(opponent(entry.winner), entry)[0] != entry.loser_points:
                return entry.model_copy(update={"ruled": True})
    return entry


def _absent(world: World, move: Move) -> Fault:
    why = Phrase("It is destroyed.")
    is_known = move.detachment in world.detachments
    return illegal(
        why if is_known else unknown(move.detachment, world.detachments), can_allow=False
    )


def _out_of_turn(world: World, one: Detachment, earlier: Sequence[March]) -> Iterator[Fault]:
    moved = [march.marching.detachment for march in earlier]
    if world.winner is not None:
        yield illegal(Phrase("The campaign is over."), can_allow=False)
    if any(other.side > one.side for other in moved):
        yield illegal(Phrase("Its player's turn is over, as the other has begun to move."))
    if any(other.name == one.name for other in moved):
        yield illegal(Phrase("It has moved in this round already."))


def _place(at: Stand, earlier: Sequence[March]) -> str:
    count = sum(bool(one.clash) and one.way.end.at == at.at for one in earlier)
    return f"{at.at.name} ({count + 1})" if count else at.at.name


def reckon(
    rules: RoundRules, chronicle: HexChronicle, before: World, entries: HexRound
) -> HexReckoning:
    ground, world, findings = MarchingGround(rules, chronicle, entries.round), before, Findings()
    marches, moments, is_whole = list[March](), list[World](), before.is_deployed
    for position, move in enumerate(entries.moves):
        if not is_whole:
            break
        moments.append(world)
        spot, name = Spot(entries.round, "moves", position=position), move.detachment
        if not (marching := ground.marching(world, name)):
            findings.note(spot, name, _absent(world, move))
            continue
        way = marching.way_of(move.steps)
        faults = [*_out_of_turn(world, marching.detachment, marches), *marching.faults(way)]
        if not findings.passes(spot, name, faults, move.allowed):
            continue
        clash, outcome = ground.clash(marching, way.end), move.battle
        spot = BattleSpot(entries.round, "moves", position=position)
        if outcome and not (clash and clash.is_settled_by(outcome)):
            findings.note(spot, name, illegal(_STRAY, can_allow=False))
            outcome = None
        if not clash:
            world = world.with_(replace(marching.detachment, stand=way.end))
            marches.append(March(position, marching, way))
            continue
        try:
            world = clash.after(outcome or HexOutcome())
        except Refusal as lack:
            findings.note(spot, name, replace(NO_OUTCOME, message=lack.reason))
            outcome, is_whole = None, False
        marches.append(March(position, marching, way, clash, _place(way.end, marches), outcome))
    return HexReckoning(
        entries=entries,
        is_closed=is_whole and chronicle.is_closed(entries.round),
        before=before,
        after=replace(world, round=entries.round),
        spoils=Spoils(),
        findings=findings,
        ground=ground,
        marches=marches,
        moments=moments,
    )
