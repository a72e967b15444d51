"""A small season to state rules in. Each realm starts with 200 RP, and its capital pays 100."""

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.files.documents import Document
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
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
    return read_season(Document("season", content(*rounds, **more)))[0]


def work_out(chronicle):
    return Rulebook(Document("season", {})).work_out(chronicle)


def rules_of(course):
    return RealmRules.of(course.rules(course.chronicle.latest_round))


def outgoing(course, number):
    return OutgoingRound(course.chronicle, course.round(number))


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
    return sheet(course, course.world(), player)


def stock(course, player):
    return sheet_of(course, player).resource_points.total


def armies(course, player):
    found = sheet_of(course, player)
    return found.army_pool.total, found.army_limit.total


def owner(course, place):
    return course.world().territories[place].owner
