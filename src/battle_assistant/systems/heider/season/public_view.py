"""The campaign as every player may know it. What is not named here does not go out.

It opens with the round before the open one, so that a player sees what has happened.
"""

from typing import Any

from battle_assistant.season.chronicle import Terms
from battle_assistant.season.turns import View, without_reason
from battle_assistant.systems.heider.season.chronicle import (
    CITY,
    OPEN_GROUND,
    Cell,
    Entrant,
    HeiderChronicle,
    SeasonSwitches,
)
from battle_assistant.systems.heider.season.opening import first_structure
from battle_assistant.systems.heider.season.reckoning import HeiderCourse, HeiderReckoning
from battle_assistant.systems.heider.season.world import MapArmy


def public_view(course: HeiderCourse) -> View:
    chronicle, rounds = course.chronicle, course.rounds[-2:]
    first = rounds[0]
    armies, land = first.before.armies, first.before.land
    cells = {name: _cell(first, name) for name in land.cells}
    content = {
        "name": chronicle.name,
        "last_round": chronicle.last_round,
        "starting_gold": chronicle.starting_gold,
        **chronicle.terms(first.number)._asdict(),
        **chronicle.switches(first.number)._asdict(),
        "former_players": chronicle.former_players,
        "map": chronicle.map and chronicle.map.model_copy(update={"seed": "", "cells": cells}),
        "armies": [
            _entrant(armies[o.player]) if o.player in armies else o for o in chronicle.armies
        ],
        "rounds": [*map(_entries, rounds)],
    }
    return View(HeiderChronicle.read(content))


def _cell(reckoning: HeiderReckoning, name: str) -> Cell:
    """A square as the round finds it, stating only what the rules would not put there."""
    world, keys = reckoning.before, ("ground", "hill", "bridge", "site", "faction")
    cell = OPEN_GROUND.model_copy(update={key: getattr(world.land[name], key) for key in keys})
    now: dict[str, Any] = {"wall": name in world.walls}
    if (built := world.structures.get(name)) != first_structure(reckoning.rules, cell):
        now["empty"] = not built
        if built and built.type != CITY:
            now |= {"structure": built.type, "owner": built.owner, "supplies": built.supplies}
    return cell.model_copy(update=now)


def _entrant(army: MapArmy) -> Entrant:
    keys = army._asdict()
    return Entrant(won=keys.pop("has_won"), **keys)


def _entries(reckoning: HeiderReckoning) -> dict[str, object]:
    entries = reckoning.entries
    terms = {key: getattr(entries, key) for key in (*Terms._fields, *SeasonSwitches._fields)}
    public = {"round": entries.round, "secret": reckoning.is_secret, **terms}
    if reckoning.is_secret:
        return public
    fought = sorted(reckoning.fighting.battles, key=lambda one: one.position or 0)
    return public | {
        "orders": {player: without_reason(one) for player, one in reckoning.orders.items()},
        "battles": [
            without_reason(one.entry).model_copy(update={"check_code": ""})
            for one in fought
            if one.entry
        ],
        "loot": {player: entries.loot.get(player) for player in reckoning.loot_rolls},
        "adjustments": entries.adjustments,
    }
