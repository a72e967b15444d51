"""A small campaign with pairings by hand."""

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import Document
from tests.systems.mighty_realms.season.realms import work_out

PLAYERS = ("Ada", "Ben", "Cem", "Dia")


def played(*battles):
    """A round of battles, each as attacker, defender and, once it is fought, the winning side."""
    sides = [dict(zip(("attacker", "defender", "winner"), one, strict=False)) for one in battles]
    return {
        "pairings": [{key: one[key] for key in ("attacker", "defender")} for one in sides],
        "paper_results": [one for one in sides if "winner" in one],
    }


def content(*rounds, players=PLAYERS, system="tournament", **more):
    """The last round is closed unless it says."""
    return {
        "name": "Winterliga",
        "system": system,
        "players": [{"name": one} if isinstance(one, str) else one for one in players],
        "rounds": [{"round": n, "closed": True, **one} for n, one in enumerate(rounds, 1)],
        **more,
    }


def chronicle(*rounds, **more):
    return read_season(Document("league", content(*rounds, **more)))[0]


def league(*rounds, **more):
    return work_out(chronicle(*rounds, **more))
