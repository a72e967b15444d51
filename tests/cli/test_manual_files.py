"""The files that the manual prints."""

import re

from battle_assistant.files.folders import shipped
from tests.cli.commands import lines, run, written


def first_yaml(page):
    text = (shipped("examples").parent / "docs/reference" / page).read_text(encoding="utf-8")
    return re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1]


def test_the_example_campaign_fills_in_a_whole_battle(tmp_path):
    campaign = shipped("examples") / "campaign.yaml"
    battle = written(tmp_path, "attacker: Ute\ndefender: Jan")
    (line,) = lines(run("play", battle, "--campaign", campaign, "--auto", "--json"))
    assert line["siege_points"] == {"attacker": 2000, "defender": 1500 + 500 + 500}


def test_the_references_battle_file_is_played_with_its_table_ruling(tmp_path):
    (line,) = lines(run("play", written(tmp_path, first_yaml("files.md")), "--json"))
    assert (line["winner"], line["rounds"], line["warnings"]) == ("attacker", 5, [])
