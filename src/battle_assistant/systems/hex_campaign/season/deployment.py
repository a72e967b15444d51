"""Composing the armies and deploying them (sections 1.2 and 1.3)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import cast

from battle_assistant.battle.model import find_entry
from battle_assistant.frozen import frozen
from battle_assistant.season.findings import Fault, Findings, Spot
from battle_assistant.season.grid import GridCell, cell_named
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.systems.hex_campaign.season.chronicle import (
    FACINGS,
    Commander,
    HexChronicle,
    Mustered,
)
from battle_assistant.systems.hex_campaign.season.costs import Costs
from battle_assistant.systems.hex_campaign.season.world import Detachment, Stand, World
from battle_assistant.wording import Phrase, Place, Refusal, Wording

DEPLOYMENT = "deployment"


@frozen(kw_only=True)
class PlayersSpot(Spot):
    """A player's entry or, with a `position`, one of his detachments."""

    round: int | None = None
    part: str = "players"
    side: int

    def place(self, first_round: int) -> Place:
        own = () if self.position is None else ("detachments", self.position)
        return self.part, self.side, *own, *filter(None, [self.listing])


def costs_in(rules: RoundRules) -> Costs:
    return cast(Costs, rules.figures)


def _fault(message: Wording, *, can_allow: bool = True) -> Fault:
    """A fault for the players to settle before round 1. It is no reason to refuse their file."""
    return Fault(DEPLOYMENT, message, can_allow=can_allow, is_question=True)


def starting_hexes(costs: Costs, chronicle: HexChronicle, side: int) -> list[GridCell]:
    """The hexes on which a player may deploy, whoever stands there."""
    is_north = chronicle.players[side].edge == "north"
    row = 0 if is_north else max((cell.row for cell in chronicle.hexes), default=0)
    return [
        cell
        for cell, terrains in chronicle.hexes.items()
        if (cell.row == row or chronicle.is_under_way) and costs.is_passable(terrains)
    ]


def _player_faults(chronicle: HexChronicle, one: Commander) -> Iterator[Fault]:
    total, first = sum(it.points for it in one.detachments), chronicle.players[0]
    if not total:
        yield _fault(Phrase("There is no detachment yet."), can_allow=False)
    if total > chronicle.points:
        too_many = Phrase(
            "The detachments have {total} points, and the campaign allows {points}.",
            total=total,
            points=chronicle.points,
        )
        yield _fault(too_many)
    if one is not first and one.edge == first.edge:
        yield _fault(Phrase("{player} starts at this edge.", player=first.player))


def _detachment_faults(
    costs: Costs,
    chronicle: HexChronicle,
    one: Mustered,
    edge: list[GridCell],
    taken: dict[str, str],
) -> Iterator[Fault]:
    if one.points > chronicle.cap:
        too_large = Phrase(
            "It has {points} points, and the smaller collection allows {cap}.",
            points=one.points,
            cap=chronicle.cap,
        )
        yield _fault(too_large)
    if not (one.at and one.facing):
        yield _fault(Phrase("It needs a hex and a facing."), can_allow=False)
    elif (terrains := chronicle.hexes.get(cell_named(one.at))) is None:
        yield _fault(Phrase("{cell} is not on the map.", cell=one.at), can_allow=False)
    elif (other := taken.setdefault(one.at, one.name)) != one.name:
        yield _fault(Phrase("{name} stands on {cell}.", name=other, cell=one.at), can_allow=False)
    elif not costs.is_passable(terrains):
        yield _fault(Phrase("{cell} cannot be entered.", cell=one.at))
    elif cell_named(one.at) not in edge:
        yield _fault(Phrase("{cell} is not at its player's edge.", cell=one.at))


def opening_findings(rules: RoundRules, chronicle: HexChronicle) -> Findings:
    costs, findings, taken = costs_in(rules), Findings(), dict[str, str]()
    if not chronicle.map:
        findings.note(
            Spot(None, "map"), "", _fault(Phrase("This season has no map."), can_allow=False)
        )
    if len(chronicle.players) != 2:
        findings.note(
            Spot(None, "players"),
            "",
            _fault(Phrase("The campaign needs two players."), can_allow=False),
        )
    for side, commander in enumerate(chronicle.players):
        spot, edge = PlayersSpot(side=side), starting_hexes(costs, chronicle, side)
        try:
            find_entry(commander.army, costs.armies)
        except Refusal as refusal:
            unknown = Fault(DEPLOYMENT, refusal.reason, can_allow=False)
            findings.note(replace(spot, listing="army"), commander.player, unknown)
        faults = _player_faults(chronicle, commander)
        findings.passes(spot, commander.player, faults, commander.allowed)
        for position, one in enumerate(commander.detachments):
            faults = _detachment_faults(costs, chronicle, one, edge, taken)
            findings.passes(replace(spot, position=position), one.name, faults, one.allowed)
    return findings


def _stand_of(one: Mustered) -> Stand | None:
    return Stand(cell_named(one.at), FACINGS.index(one.facing)) if one.at and one.facing else None


def opening_world(rules: RoundRules, chronicle: HexChronicle) -> World:
    known, armies = costs_in(rules).armies, []
    with suppress(Refusal):
        armies = [(key := find_entry(one.army, known), known[key]) for one in chronicle.players]
    detachments = {
        one.name: Detachment(one.name, side, number, one.points, _stand_of(one), one.defeats)
        for side, commander in enumerate(chronicle.players)
        for number, one in enumerate(commander.detachments)
    }
    is_sound = not any(one.is_problem for one in opening_findings(rules, chronicle))
    return World(detachments, armies, is_sound)
