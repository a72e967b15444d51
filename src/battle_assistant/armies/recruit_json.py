"""New Recruit's JSON and `.ros`: a tree of selections, each with its own share of the points."""

import re
from collections.abc import Iterator

from battle_assistant.armies.json_entry import JsonEntry
from battle_assistant.armies.keywords import category_of
from battle_assistant.armies.listing import (
    Listing,
    Roster,
    another_game,
    check_unit_count,
    clean_name,
)
from battle_assistant.battle.army import Category
from battle_assistant.spelling import comparable

_OUR_GAME = re.compile(r"old[ -]?world|alte welt|\bW?H?TOW\b", re.IGNORECASE)
_OLDER_EDITION = re.compile(r"warhammer fantasy|warhammer armies|\bWH?FB\b", re.IGNORECASE)
_POINTS = frozenset({"pts", "points", "pkt", "punkte"})
_TROOP_TYPES = ("infantry", "cavalry", "chariot", "behemoth", "monstrouscreature", "warmachine")


def is_recruit_list(root: JsonEntry) -> bool:
    return bool(root.child("roster").data.keys() & {"forces", "gameSystemName"})


def read_recruit_list(root: JsonEntry) -> Roster:
    roster = root.child("roster")
    game = roster.text("gameSystemName")
    is_ours = not game or _OUR_GAME.search(game)
    if not (is_ours or _OLDER_EDITION.search(game)):
        raise another_game(game)
    forces = list(_below(roster, "forces"))
    selections = [
        (selection, force)
        for force in forces
        for selection in force.children("selections")
        if _is_unit(selection)
    ]
    check_unit_count(len(selections))
    return Roster(
        [_listing(unit, _contingent(force, forces[0])) for unit, force in selections],
        name=roster.text("name"),
        army=forces[0].text("catalogueName") if forces else "",
        points_limit=_points(roster, "costLimits"),
        stated_points=_points(roster, "costs") or None,
        edition="" if is_ours else game,
    )


def _below(entry: JsonEntry, key: str) -> Iterator[JsonEntry]:
    for child in entry.children(key):
        yield child
        yield from _below(child, key)


def _points(entry: JsonEntry, key: str = "costs") -> float:
    return sum(
        cost.number("value")
        for cost in entry.children(key)
        if _POINTS & {cost.text("name").strip().lower(), cost.text("typeId")}
    )


def _total(selection: JsonEntry) -> float:
    # A cost already covers the selection's `number`.
    return _points(selection) + sum(map(_total, selection.children("selections")))


def _is_unit(selection: JsonEntry) -> bool:
    """Settings of the list stand among the units, as upgrades that cost nothing."""
    return selection.text("type") != "upgrade" or bool(_total(selection) or _models(selection))


def _contingent(force: JsonEntry, main_force: JsonEntry) -> Category | None:
    if force is main_force:
        return None
    return "mercenaries" if "mercenar" in force.text("name").lower() else "allies"


def _listing(unit: JsonEntry, contingent: Category | None) -> Listing:
    parts = list(_below(unit, "selections"))
    headings = sorted(unit.children("categories"), key=lambda heading: not heading.flag("primary"))
    categories = [kind for heading in headings if (kind := category_of(_name(heading)))]
    troop_type = _troop_type(unit, parts)
    character = "characters" in categories or "character" in troop_type
    mounts = [part for part in parts if part.text("type") == "mount"]
    if character and mounts:
        # A mounted character has the troop type of its mount.
        troop_type = _troop_type(mounts[0], [])
    lores = [part for part in parts if part.text("group").lower().startswith("lore")]
    return Listing(
        name=unit.text("name"),
        nickname=unit.text("customName"),
        points=_total(unit),
        models=_models(unit) or 1,
        may_count_crew=unit.text("type") != "model",
        category=contingent or next(iter(categories), None),
        character=character,
        lore=_name(lores[0]) if lores else None,
        troop_type=troop_type or None,
        mount=_name(mounts[0]) if mounts else "",
        options=[_name(part) for part in parts],
        rules=[
            _name(rule)
            for part in (unit, *parts)
            for rule in (*part.children("profiles"), *part.children("rules"))
            if rule.text("typeName") not in ("Unit", "Model", "Spell")
        ],
        place=unit.place,
    )


def _name(entry: JsonEntry) -> str:
    return clean_name(entry.text("name"))


def _models(selection: JsonEntry) -> int:
    """Champions and musicians are `crew`: upgrades of models that are already counted."""
    if selection.text("type") == "model":
        return selection.count("number")
    return sum(map(_models, selection.children("selections")))


def _troop_type(selection: JsonEntry, parts: list[JsonEntry]) -> str:
    """From the profile, or else from a category such as `Heavy Cavalry`."""
    bearers = [selection, *(part for part in parts if part.text("type") == "model")]
    for bearer in bearers:
        for profile in bearer.children("profiles"):
            for line in profile.children("characteristics"):
                if line.text("name").lower() == "troop type" and line.text("$text"):
                    return comparable(clean_name(line.text("$text")))
    names = (_name(heading) for bearer in bearers for heading in bearer.children("categories"))
    # Longer names are limits that only speak of troop types.
    short = (comparable(name) for name in names if len(name.split()) <= 2)
    return next((name for name in short if name.endswith(_TROOP_TYPES)), "")
