"""A result still counts when the campaign file's names are read or spelt a little otherwise."""

import pytest

from battle_assistant.exchange.round_report.report import make_report
from tests.exchange.table import campaign_of, exported, fight, inbox_of, told

CAMPAIGN = """
name: {name}
round: 2
players: [{{name: Ute, faction: skaven}}, {{name: Jan, faction: dwarfs}}]
pairings:
  - attacker: {{player: Ute, points: 1000}}
    defender: {{player: Jan, points: 1000}}
    territory:
      type: plains
      name: {place}
"""
SECOND_ATTACK = "  - {attacker: Ute, defender: Jan, territory: {name: Aue}}"


def report_of(home, played, stated, more=""):
    then, now = (
        campaign_of(CAMPAIGN.format(name=name, place=place) + more)
        for name, place in (played, stated)
    )
    return make_report(inbox_of(now, exported(fight(home, then, 0))))


def test_a_campaigns_name_that_was_mended_by_a_letter(home):
    report = report_of(home, ("Ostmrk", "Furt"), ("Ostmark", "Furt"))
    assert report.problems == []
    assert told(report.battles[0].entry.remarks) == "It calls the campaign “Ostmrk”."


@pytest.mark.parametrize(
    ("played", "stated"), [("Liga A", "Liga B"), ("Liga 1", "Liga 2"), ("Liga I", "Liga II")]
)
def test_another_group_or_season_is_another_campaign(home, played, stated):
    report = report_of(home, (played, "Furt"), (stated, "Furt"))
    assert (report.battles, report.problems[0].kind) == ([], "other-campaign")


@pytest.mark.parametrize("more", ["", SECOND_ATTACK])
def test_names_that_a_result_has_cut_off_at_their_number(home, more):
    report = report_of(home, ("Liga", "Feld"), ("Liga #3", "Feld #7"), more)
    assert [one.id.territory for one in report.battles] == ["Feld #7"]
