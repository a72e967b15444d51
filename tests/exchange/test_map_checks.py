"""What a round's results mean for artefacts, claims and capitals."""

import pytest

from battle_assistant.exchange.chat.codes import chat_code
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file
from tests.exchange.table import OPEN_BATTLE, campaign_of, checked, inbox_of, told

BLADE = {"artefact": "griffon-blade"}
ROUTED = {"scenario": OPEN_BATTLE, "ending": "attacker-destroyed", "claim": "altdorf"}
STORMED = {"facts": {"walls_cleared": True}}


def code(place, kind="plains", answers=None, attacker=None, defender=None, number=1):
    battle = {
        "round": number,
        "territory": {"name": place, "type": kind},
        "attacker": {"player": "Ute", "faction": "skaven", "points": 1000, **(attacker or {})},
        "defender": {"player": "Jan", "faction": "dwarfs", "points": 1000, **(defender or {})},
        "answers": answers or {},
    }
    played = play_file(read_battle_file(Document("battle", battle)), auto=True, seed=1)
    return chat_code(played.result)


def problems(report, kind):
    return told(one.message for one in report.problems if one.kind == kind)


@pytest.mark.parametrize(("side", "player"), [("attacker", "Ute"), ("defender", "Jan")])
def test_an_artefact_cannot_be_in_two_battles_of_a_round(side, player):
    sent = code("Aue", attacker=BLADE), code("Bruch", **{side: BLADE})
    report = make_report(inbox_of(None, *sent))
    assert len(report.battles) == 2
    for words in ("only once", "by Ute in Ute against Jan · Aue", f"by {player} in Ute against"):
        assert words in problems(report, "artefact-twice")


@pytest.mark.parametrize(
    "second",
    [
        {"attacker": BLADE, "number": 2},
        {"attacker": BLADE, "answers": {"ending": "not-played"}},
        {"defender": {**BLADE, "reserve": True}},
    ],
)
def test_an_artefact_that_was_not_carried_twice_in_a_round_is_no_problem(second):
    report = make_report(inbox_of(None, code("Aue", attacker=BLADE), code("Bruch", **second)))
    assert not problems(report, "artefact-twice")


@pytest.mark.parametrize("kind", ["city", "capital", "fortress", "village"])
@pytest.mark.parametrize("named_by", ["campaign file", "result"])
def test_a_complete_victory_wins_no_stronghold(kind, named_by):
    claiming = code("Aue", answers=ROUTED)
    if named_by == "result":
        inbox = inbox_of(None, claiming, code("Altdorf", kind))
    else:
        pairings = f"""
          - {{attacker: Ute, defender: Jan}}
          - {{attacker: Jan, defender: Ute, territory: {{name: Altdorf, type: {kind}}}}}"""
        inbox = inbox_of(
            campaign_of(f"name: X\nplayers: [Ute, Jan]\npairings:{pairings}"), claiming
        )
    report = make_report(inbox)
    assert report.battles[0].entry.checked.essentials.summary["claim"] == "altdorf"
    assert len(report.spoils.claims) == (kind == "village")
    assert ("Jan claims altdorf" in problems(report, "impossible-claim")) == (kind != "village")


@pytest.mark.parametrize(
    ("battle", "loses", "regains"),
    [
        ({}, True, False),
        ({"answers": {}}, False, False),
        ({"kind": "city"}, False, False),
        ({"defender": {"capital_lost": True}}, False, False),
        ({"attacker": {"capital_lost": True}}, True, True),
    ],
)
def test_a_capital_that_falls_tells_what_its_realm_loses(battle, loses, regains):
    sent = code("Altdorf", **{"kind": "capital", "answers": STORMED, **battle})
    remarks = told(checked(None, sent).remarks)
    assert ("Jan loses a capital" in remarks) == ("army of up to 2000 points" in remarks) == loses
    assert ("If Ute has won back their own capital" in remarks) == regains
