"""Small Heider campaigns for tests of the rules.

     A       B       C       D       E       F       G
1    forest  .       .       hill    .       .       .
2    .       NORTH   wall    village tower   wall    EAST      (all road)
3    .       wall    .       water   forest* .       .         (* a forest centre)
4    .       tower   road    bridge  road    village .         (road from B3 to F4)
5    .       .       .       water   .       .       SOUTH
"""

import json

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import parse_document
from battle_assistant.text.language import say


def _road(**keys):
    return {"ground": "road", **keys}


def campaign(*rounds, ute="alliance", jan="horde", cells=None, armies=None, more=(), **top):
    """Ute's capital is B2, and Jan's G2. `armies` and `cells` add keys, and `more` further armies.

    A round is its orders by player, where a square is a move, beside its other keys.
    """
    land = {
        "A1": "forest",
        "D1": {"hill": True},
        "B2": {"site": "capital", "faction": ute},
        "C2": _road(site="wall-square", faction=ute),
        "B3": _road(site="wall-square", faction=ute),
        "D2": _road(site="village-square"),
        "E2": _road(site="tower-square"),
        "F2": _road(site="wall-square", faction=jan),
        "G2": {"site": "capital", "faction": jan},
        "D3": "water",
        "E3": {"ground": "forest", "site": "forest-centre"},
        "B4": _road(site="tower-square"),
        "C4": "road",
        "D4": {"ground": "water", "bridge": True},
        "E4": "road",
        "F4": _road(site="village-square"),
        "D5": "water",
    }
    for third in {one["faction"] for one in more} - {ute, jan}:
        land["G5"] = {"site": "capital", "faction": third}
    for name, keys in (cells or {}).items():
        old = land.get(name, {})
        land[name] = {**({"ground": old} if isinstance(old, str) else old), **keys}
    listed = [{"player": "Ute", "faction": ute}, {"player": "Jan", "faction": jan}, *more]
    return {
        "name": "Moor",
        "system": "heider",
        "map": {"grid": "square", "size": [7, 5], "cells": land},
        "armies": [one | (armies or {}).get(one["player"], {}) for one in listed],
        "rounds": [_round(number, one) for number, one in enumerate(rounds, start=1)],
        **top,
    }


def _round(number, given):
    orders = {
        name: {"move": one} if isinstance(one, str) else one
        for name, one in given.items()
        if name[0].isupper()
    }
    rest = {key: one for key, one in given.items() if key not in orders}
    return {"round": number, "orders": orders, "closed": True, **rest}


def read(content):
    return read_season(parse_document(json.dumps(content), "moor.json"))


def play(*rounds, **opening):
    chronicle, rulebook = read(campaign(*rounds, **opening))
    return rulebook.work_out(chronicle)


def battle(winner, at=None, to=None, **left):
    return {"players": [*left], "at": at, "winner": winner, "left": left, "to": to}


def built(course, square):
    found = course.world().structures.get(square)
    return found and (found.type, found.owner)


def army(course, player="Ute"):
    return course.world().armies[player]


def problems(course):
    return [(one.fault.kind, say(one.message, "en")) for one in course.problems]


def kinds(course):
    return [kind for kind, _message in problems(course)]
