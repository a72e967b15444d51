"""A whole round as it reaches a GM: twelve battles, and all that goes wrong on the way."""

import json
import textwrap

import pytest
import yaml

from battle_assistant.exchange.round_report.formats import as_json
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.walking import deliveries
from tests.battles import go_on
from tests.exchange.table import (
    HELD,
    INVASION,
    OPEN_BATTLE,
    SUPPLY_RUN,
    TAKEN,
    campaign_of,
    chatted,
    edited,
    exported,
    fight,
)

PLAYERS = {
    "Ute": {"faction": "orcs-and-goblins", "upgrades": ["workshop"]},
    "Jan": {"faction": "dwarfs"},
    "Mia": {"faction": "empire"},
    "Björn": {"faction": "ogres", "upgrades": ["butchery"]},
    "No": {"faction": "skaven"},
    "007": {"faction": "bretonnia"},
}
PLUNDERED = {"scenario": SUPPLY_RUN, "facts": {"wagons_lost": 2, "plunder_tokens": 3}}
ROUTED = {"scenario": OPEN_BATTLE, "ending": "attacker-destroyed", "claim": "eichwald"}
STORMED = {"attacker_purchases": {"ram": 1}, "facts": {"walls_cleared": True}}
BATTLES = [
    ("Ute", "Jan", "Aue", "plains", PLUNDERED),  # sent twice
    ("Jan", "Mia", "Bruch", "hills", TAKEN),  # corrected to the defender's win
    ("Mia", "Ute", "Combe", "forest", {"ending": "defender-absent"}),
    ("Ute", "No", "Dron", "fortress", STORMED),  # sent by chat
    ("No", "Jan", "Eichwald", "forest", TAKEN),  # contested
    ("Jan", "007", "Furt", "plains", ROUTED),  # claims Eichwald too
    ("007", "Mia", "Grund", "plains", HELD),  # edited
    ("Mia", "No", "Heide", "plains", TAKEN),  # truncated
    ("No", "Björn", "Imst", "city", {"facts": {"defender_in_yard": 5}, "butchery": [1, 2, 3, 4]}),
    ("Björn", "Ute", "Joch", "hills", {"scenario": INVASION, "facts": {"markers": 1}}),
    ("007", "Björn", "Kamm", "plains", {"scenario": OPEN_BATTLE, "ending": "defender-conceded"}),
    ("Björn", "Mia", "Lohe", "plains", TAKEN),  # never sent
]


@pytest.fixture
def report(home, tmp_path):
    pairings = [
        {
            "territory": {"name": place, "type": kind},
            "attacker": {"player": attacker, "points": 1500},
            "defender": {"player": defender, "points": 1000},
        }
        for attacker, defender, place, kind, _ in BATTLES
    ]
    content = {"name": "Grenzlande", "round": 3, "players": PLAYERS, "pairings": pairings}
    campaign = campaign_of(yaml.safe_dump(content))
    sessions = {
        battle[2]: fight(home, campaign, number, battle[4]) for number, battle in enumerate(BATTLES)
    }
    files = {f"{place}.battle.json": exported(session) for place, session in sessions.items()}

    files["DOC-20261225-WA0003"] = files["Aue.battle.json"]
    sessions["Bruch"].undo()
    go_on(sessions["Bruch"], **HELD)
    files["Bruch-v2.battle.json"] = exported(sessions["Bruch"])
    del files["Dron.battle.json"], files["Lohe.battle.json"]
    lines = textwrap.wrap(chatted(sessions["Dron"]), 60)
    files["chat.txt"] = "".join(f"[25.12.26, 21:07:11] Ute: > {line}\n" for line in lines)
    files["Grund.battle.json"] = edited(
        files["Grund.battle.json"],
        lambda result: result["summary"].update(winner="attacker", territory="conquered"),
    )
    files["Heide.battle.json"] = files["Heide.battle.json"][:3000]

    (folder := tmp_path / "round").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    inbox = Inbox(Verifier(campaign))
    for delivery in deliveries([folder]):
        inbox.add_file(delivery)
    return json.loads(as_json(make_report(inbox)))


def test_a_round_of_twelve_battles_is_reported_right_in_spite_of_everything(report):
    battles = {battle["territory_name"]: battle for battle in report["battles"]}
    assert [(one["territory_name"], one["winner"]) for one in report["battles"]] == [
        ("Aue", "attacker"),
        ("Bruch", "defender"),
        ("Combe", None),
        ("Dron", "attacker"),
        ("Eichwald", "attacker"),
        ("Furt", "defender"),
        ("Imst", "defender"),
        ("Joch", "draw"),
        ("Kamm", "attacker"),
    ]
    assert len(battles["Aue"]["sources"]) == 2
    assert battles["Bruch"]["revision"] == 2
    assert "Correction: revision 2 replaces Jan wins" in battles["Bruch"]["remarks"][0]
    assert "chat.txt" in battles["Dron"]["sources"][0]

    def moves(kind):
        return [(t["territory"], t["from"], t["to"], t["contested"]) for t in report[kind]]

    assert moves("territories") == [
        ("Aue", "Jan", "Ute", False),
        ("Dron", "No", "Ute", False),
        ("Eichwald", "Jan", "No", True),
        ("Kamm", "Björn", "007", False),
    ]
    assert moves("claims") == [("eichwald", "Jan", "007", True)]

    # 3 tokens at 50; a forfeit; the Butchery's 4D6 x 10 and a single marker.
    assert report["resource_points"] == {
        **dict.fromkeys(PLAYERS, 0),
        **{"Ute": 150, "Mia": 150, "Björn": 100 + 100},
    }
    players = report["players"]
    assert [one["points"] for one in players["Björn"]["payouts"]] == [100, 100]
    assert {name: (one["wins"], one["draws"], one["losses"]) for name, one in players.items()} == {
        "Ute": (2, 1, 0),
        "Jan": (0, 0, 4),
        "Mia": (1, 0, 0),
        "Björn": (1, 1, 1),
        "No": (1, 0, 2),
        "007": (2, 0, 0),
    }

    named = [
        ("unreadable", "Heide.battle.json"),
        ("differs", "Grund.battle.json"),
        ("missing", "Grund"),
        ("missing", "Heide"),
        ("missing", "Lohe"),
        ("contested-territory", "Eichwald"),
    ]
    assert [problem["kind"] for problem in report["problems"]] == [kind for kind, _ in named]
    for problem, (_, name) in zip(report["problems"], named, strict=True):
        assert name in problem["message"]
