"""What the players keep track of during the rounds, and who would win by it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.board import Trackers, once_flag
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Fortress, Line, Section, notes
from battle_assistant.battle.questions import Choice, Flag, Number, Option, Question
from battle_assistant.battle.sides import side_options
from battle_assistant.battle.turns import Turn
from battle_assistant.systems.mighty_realms.facts import territory_of
from battle_assistant.systems.mighty_realms.keys import (
    GATE_CONTROL,
    Piece,
    arrived_mark,
    breached_mark,
    halted_mark,
    held_mark,
    lost_mark,
    tokens_mark,
    tower_contact_mark,
    wagon_mark,
)
from battle_assistant.systems.mighty_realms.objectives import (
    BOTH_END_IT,
    NOBODY,
    UNDECIDED,
    Facts,
    as_facts,
    fact_fields,
    verdict,
)
from battle_assistant.systems.mighty_realms.pack.effects import Once
from battle_assistant.systems.mighty_realms.pack.scenario import Objective, Scenario, Storm, Wagons
from battle_assistant.systems.mighty_realms.rounds import doubts
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import (
    breached_by_rolls,
    numbered,
    pieces_of,
    section_name,
)
from battle_assistant.systems.mighty_realms.siege.machines import lost_with_towers
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_ARRIVED, has_relief
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.siege.wall_rules import section_rules
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades
from battle_assistant.wording import Phrase, Wording

# Only one of these can have happened, as each ends a siege.
_RIVALS = {"relief_entered": "walls_cleared", "walls_cleared": "relief_entered"}


def tracked_facts(play: RealmsPlay, objective: Objective) -> Facts:
    marks = play.state.marks
    if not isinstance(objective, Wagons):
        return as_facts({one.key: one.fallback() for one in fact_fields(play, objective, marks)})
    wagons = [
        (marks.get(wagon_mark(number)), marks.get(tokens_mark(number), 0))
        for number in range(1, objective.wagons + 1)
    ]
    whole = [
        fate for fate, tokens in wagons if fate != "destroyed" and tokens < objective.tokens_each
    ]
    taken = sum(tokens for _, tokens in wagons)
    return {
        "wagons_lost": len(wagons) - len(whole),
        "wagons_escaped": whole.count("escaped"),
        "plunder_tokens": max(0, taken - marks.get("tokens_lost", 0)),
    }


def is_marked(play: RealmsPlay, scenario: Scenario, facts: Facts) -> bool:
    """Whether anything has happened that counts for the objective."""
    return facts != {one.key: one.fallback() for one in fact_fields(play, scenario.objective, {})}


def settled(play: RealmsPlay, scenario: Scenario, turn: Turn) -> dict[str, object]:
    """The trackers that follow by themselves: a wagon without tokens, an ally who needs no roll."""
    values: dict[str, object] = {}
    if isinstance(objective := scenario.objective, Wagons):
        for number in range(1, objective.wagons + 1):
            if play.state.marks.get(tokens_mark(number), 0) >= objective.tokens_each:
                values[wagon_mark(number)] = "destroyed"
    for side in SIDES:
        last = turn.round if side == turn.side or not turn.opens_round else turn.round - 1
        own = (one for one in scenario.arrivals if one.ally and one.side in (side, None))
        if any(one.round <= last and not one.needs for one in own):
            values[arrived_mark(side)] = True
    return values


def standing(play: RealmsPlay, scenario: Scenario, facts: Facts) -> Wording:
    found = verdict(scenario.objective, facts)
    winner = found.winner
    if winner == UNDECIDED:
        winner = "draw" if play.setup.switches.undecided == "draw" else "defender"
    if winner == "draw":
        return Phrase("As it stands: a draw")
    player = play.setup.attacker.player if winner == "attacker" else play.setup.defender.player
    if found.at_once:
        return Phrase("{player} has won: this ends the battle", player=player)
    if found.complete:
        return Phrase("As it stands: {player} wins a complete victory", player=player)
    return Phrase("As it stands: {player} wins", player=player)


def _wagons(play: RealmsPlay, objective: Wagons) -> list[Question[Any]]:
    fates = [
        Option("on-table", Phrase("on table")),
        Option("escaped", Phrase("escaped")),
        Option("destroyed", Phrase("destroyed")),
    ]
    wagons: list[Question[Any]] = []
    plunder: list[Question[Any]] = []
    for number in range(1, objective.wagons + 1):
        name = Phrase("Wagon {number}", number=number)
        taken = Phrase("Tokens taken from wagon {number}", number=number)
        fate = partial(doubts.wagon_fate, play, objective, number)
        tokens = partial(doubts.wagon_tokens, play, objective, number)
        wagons.append(Choice(wagon_mark(number), name, fates, doubt=fate))
        plunder.append(Number(tokens_mark(number), taken, high=objective.tokens_each, doubt=tokens))
    return [replace(one, about=play.setup.defender.player) for one in (*wagons, *plunder)]


def _storm(play: RealmsPlay, fields: list[Question[Any]], facts: Facts) -> list[Question[Any]]:
    def guarded(field: Question[Any]) -> Question[Any]:
        if not isinstance(field, Flag):
            return field
        is_too_late = facts.get(_RIVALS[field.key]) and not facts.get(field.key)
        doubt = partial(doubts.relief_entered, play) if field.key == "relief_entered" else None
        return replace(field, locked=BOTH_END_IT if is_too_late else field.locked, doubt=doubt)

    return [guarded(one) for one in fields if one.key != "relief_entered" or has_relief(play)]


def _in_short(play: RealmsPlay, field: Question[Any]) -> Question[Any]:
    """Below the goal, a tracker need not repeat it."""
    player = play.setup.player(field.side or "attacker")
    labels = {
        f"{field.side}_through": Phrase("{player} has broken through", player=player),
        f"{field.side}_in_yard": Phrase("{player} in the courtyard", player=player),
        "relief_entered": Phrase("Relief unit (5+) through the gate"),
        "walls_cleared": Phrase("Walls and towers cleared"),
    }
    return replace(field, label=labels.get(field.key, field.label))


def _objective(play: RealmsPlay, objective: Objective, facts: Facts) -> Trackers:
    if isinstance(objective, Wagons):
        return Trackers(Phrase("Wagons"), _wagons(play, objective))
    fields = [_in_short(play, one) for one in fact_fields(play, objective, {})]
    if isinstance(objective, Storm):
        fields = _storm(play, fields, facts)
    return Trackers(Phrase("Objective"), fields)


def _fortress(play: RealmsPlay, sections: Sequence[Section]) -> Trackers:
    parts = partial(_section_trackers, play, sections)
    return Trackers(Phrase("Fortress"), [], [Fortress(None, sections)], parts)


def _section_trackers(play: RealmsPlay, sections: Sequence[Section]) -> list[Trackers]:
    breached = breached_by_rolls(play)
    holders = [*side_options(play.setup), Option(NOBODY, Phrase("Nobody"))]
    label = Phrase("The gate is controlled by")
    control = Choice(GATE_CONTROL, label, side_options(play.setup), "defender")
    fallen = {
        tower.id: Phrase(
            "{machine} fell with {tower}.", machine=one.name, tower=section_name(tower)
        )
        for one, tower in lost_with_towers(play)
    }
    return [
        Trackers(
            section_name(section),
            [
                Flag(breached_mark(section.id), Phrase("Breached"), section.id in breached),
                Choice(held_mark(section.id), Phrase("Held by"), holders, NOBODY),
                *([control] if section.kind == "gate" else []),
            ],
            notes(None, [Line(fallen[section.id], tone="warning")] if section.id in fallen else []),
            section=section.id,
            rules=partial(section_rules, play, sections, section),
        )
        for section in sections
    ]


def moving_engines(play: RealmsPlay) -> dict[Piece, Wording]:
    """The siege engines that roll for their move, with their names."""
    engines, items = in_service(play, "attacker"), play.pack.equipment
    return {
        piece: numbered(item.name, piece, engines)
        for piece in pieces_of(engines)
        if (item := items[piece.kind]).moves_by or item.movement
    }


def is_lost(play: RealmsPlay, kind: str) -> bool:
    """Whether every siege engine of this kind has been marked as lost."""
    own = [piece for piece in moving_engines(play) if piece.kind == kind]
    return bool(own) and all(play.state.marks.get(lost_mark(piece)) for piece in own)


def _troops(play: RealmsPlay, scenario: Scenario) -> Trackers:
    """What is marked rarely. Most of it stops rolls from coming up."""
    fields: list[Question[Any]] = [
        Flag(key, label, about=play.setup.attacker.player, side="attacker")
        for piece, name in moving_engines(play).items()
        for key, label in (
            (halted_mark(piece), Phrase("{engine} is at the wall", engine=name)),
            (lost_mark(piece), Phrase("{engine} is lost", engine=name)),
        )
    ]
    if isinstance(objective := scenario.objective, Wagons):
        lost, most = Phrase("Tokens lost with their unit"), objective.wagons * objective.tokens_each
        doubt, owner = partial(doubts.tokens_lost, play, objective), play.setup.defender.player
        fields.append(Number("tokens_lost", lost, high=most, doubt=doubt, about=owner))
    if has_relief(play):
        early = partial(doubts.arrived, play, play.pack.siege.relief.from_round)
        label = Phrase("The relief force has arrived")
        owner = play.setup.defender.player
        fields.append(Flag(RELIEF_ARRIVED, label, about=owner, doubt=early, side="defender"))
    for side in SIDES:
        ally = play.setup.main(side).ally
        rounds = [
            a.round for a in scenario.arrivals if a.ally and a.needs and a.side in (side, None)
        ]
        if ally and rounds:
            label = Phrase("{player} has arrived", player=ally.player)
            early = partial(doubts.arrived, play, min(rounds))
            fields.append(
                Flag(arrived_mark(side), label, about=scenario.name, doubt=early, side=side)
            )
        if territory_of(play).contact_dispel:
            label = Phrase(
                "A wizard of {player}'s side touches the tower", player=play.setup.player(side)
            )
            fields.append(Flag(tower_contact_mark(side), label, side=side))
    return Trackers(Phrase("More to mark"), fields, kept="away")


def _once_a_battle(play: RealmsPlay) -> Trackers:
    fields = [
        once_flag(f"used.{path}.{key}", army.player, upgrade.name, side, upgrade.words(play.pack))
        for path, side, army in play.setup.armies()
        for key, upgrade in acting_upgrades(play, army).items()
        if upgrade.having(Once)
    ]
    return Trackers(Phrase("Once a battle"), fields, kept="at-hand")


def trackers(
    play: RealmsPlay, scenario: Scenario, sections: Sequence[Section], facts: Facts
) -> list[Trackers]:
    groups = [
        *([_fortress(play, sections)] if sections else []),
        _objective(play, scenario.objective, facts),
        _troops(play, scenario),
        _once_a_battle(play),
    ]
    return [group for group in groups if group.fields or group.parts]
