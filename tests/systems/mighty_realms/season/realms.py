"""A small season to state rules in. Each realm starts with 200 RP, and its capital pays 100."""

from battle_assistant.exchange.gm_files.season_files import read_chronicle
from battle_assistant.files.documents import Document
from battle_assistant.season.course import work_out
from battle_assistant.systems.mighty_realms.season.sheets import sheet

FACTIONS = {"Ute": "skaven", "Jan": "dwarfs", "Mia": "empire"}


def land(name, kind="hills", owner=None, **more):
    return {"name": name, "type": kind, "owner": owner, **more}


def content(*rounds, lands=(), realms=None, first=1, **more):
    """Each realm has "Burg X" and the hills "Berg X". The last round is closed unless it says."""
    given = realms or {}
    own = [
        land(f"{word} {player}", kind, player)
        for player in FACTIONS
        for word, kind in (("Burg", "capital"), ("Berg", "hills"))
    ]
    return {
        "name": "Westmark",
        "realms": [
            {"player": player, "faction": faction, "capital": f"Burg {player}"}
            | given.get(player, {})
            for player, faction in FACTIONS.items()
        ],
        "territories": list({one["name"]: one for one in (*own, *lands)}.values()),
        "rounds": [{"round": n, "closed": True, **one} for n, one in enumerate(rounds, first)],
        **more,
    }


def chronicle(*rounds, **more):
    return read_chronicle(Document("season", content(*rounds, **more)))


def season(*rounds, **more):
    return work_out(chronicle(*rounds, **more))


def attack(target, points=500, **more):
    return {"points": points, "action": "attack", "target": target, **more}


def defend(target=None, points=500, **more):
    return {"points": points, "action": "defend", "target": target, **more}


def reserve(action, target=None, points=500, **more):
    """With the two main armies that come before it."""
    return [defend(), defend(), {"points": points, "action": action, "target": target, **more}]


def battle(outcome, place="Berg Jan", **more):
    """Ute attacks, and Jan defends."""
    orders = {"Ute": [attack(place)], "Jan": [defend(place)]} | more.pop("orders", {})
    return {"orders": orders, "outcomes": {place: outcome}, **more}


def kinds(course):
    return [one.fault.kind for one in course.problems]


def sheet_of(course, player):
    return sheet(course.rules, course.state(), player)


def stock(course, player):
    return sheet_of(course, player).resource_points.total


def armies(course, player):
    found = sheet_of(course, player)
    return found.army_pool.total, found.army_limit.total


def owner(course, place):
    return course.state().territories[place].owner
