"""Small invented lists in the builders' formats."""

import json

import pytest

from battle_assistant.armies import parse_army
from battle_assistant.files.errors import FileFault
from battle_assistant.text.language import say


def entry(name, points=0, **keys):
    return {"name_en": name, "points": points, **keys}


def chosen(name, points=0, **keys):
    return entry(name, points, active=True, **keys)


def items(*selected):
    return [{"name_en": "Trinkets", "selected": list(selected)}]


def builder_json(**keys):
    return json.dumps({"name": "Test", "army": "empire-of-man", "points": 500, **keys}, indent=1)


def builder_unit(unit, section="core", **keys):
    (read,) = parse_army(builder_json(**{section: [unit]}, **keys), "list").units
    return read


def selection(name, points=0, *parts, kind="upgrade", number=1, **keys):
    costs = [{"name": "pts", "typeId": "points", "value": points}]
    return {
        "name": name,
        "type": kind,
        "number": number,
        "costs": costs,
        "selections": list(parts),
        **keys,
    }


def recruit_unit(name, category, troop_type, *parts, **keys):
    line = {"name": "Troop Type", "$text": troop_type}
    return selection(
        name,
        0,
        *parts,
        kind="unit",
        categories=[{"name": "Faction: Anyone"}, {"name": category, "primary": True}],
        profiles=[{"name": name, "typeName": "Unit", "characteristics": [line]}],
        **keys,
    )


def recruit_json(*units, others=(), **keys):
    force = {"name": "Main Force", "catalogueName": "High Elf Realms", "selections": list(units)}
    return json.dumps({"roster": {"name": "Test", "forces": [force, *others], **keys}}, indent=1)


def refusal(text, language="en"):
    with pytest.raises(FileFault) as fault:
        parse_army(text, "list")
    return say(fault.value.reason, language)
