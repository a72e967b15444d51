"""Small hex campaigns, typed as a file has them, and what `season --json` says of them."""

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.exchange.standing import Standing, season_fields
from battle_assistant.files.documents import Document

A, L, R = "ahead", "left", "right"


def band(name, at, facing, points=1500, **more):
    return {"name": name, "points": points, "at": at, "facing": facing, **more}


def move(name, *steps, **more):
    return {"detachment": name, "steps": list(steps), **more}


def won(winner, die=None):
    return {"winner": winner, "aftermath": die}


def campaign(*rounds, ute=None, jan=None, cells=None, army="skaven", first=1, **more):
    """Ute's Klaue on C1 and Jan's Gruft on C5 face each other on plains. Rounds are closed."""
    return {
        "name": "Lustria",
        "system": "hex-campaign",
        "points": 6000,
        "map": {"grid": "hex", "size": [6, 5], "cells": cells or {}},
        "players": [
            {"player": "Ute", "army": army, "collection": 3500, "edge": "north"}
            | {"detachments": [band("Klaue", "C1", "south")] if ute is None else ute},
            {"player": "Jan", "army": "undead", "collection": 1500, "edge": "south"}
            | {"detachments": [band("Gruft", "C5", "north")] if jan is None else jan},
        ],
        "rounds": [
            {"round": number, "moves": moves, "closed": True}
            for number, moves in enumerate(rounds, start=first)
        ],
        **more,
    }


def course_of(content):
    chronicle, rulebook = read_season(Document("season.yaml", content))
    return rulebook.work_out(chronicle)


def state(content):
    course = course_of(content)
    standing = Standing(Document("", content), course, course.last_closed, course.findings())
    return season_fields(standing)


def kinds(found):
    return [one["kind"] for one in found["problems"]]


def stand(found, name):
    one = found["detachments"][name]
    return one["at"], one["facing"], one["points"], one["defeats"]
