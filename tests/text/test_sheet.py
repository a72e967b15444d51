import os
import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from battle_assistant.files.folders import shipped
from battle_assistant.text.sheet import sheet_html
from tests.battles import go_on, start

SIEGE = str(shipped("examples") / "siege.yaml")
# With every kind of equipment, and upgrades and artefacts all round.
FOUR_PLAYERS = """
campaign: Grenzlande
round: 3
territory: {name: Karak Dron, type: capital, river: true}
attacker:
  player: Maximiliane
  faction: orcs-and-goblins
  points: 2500
  upgrades: [workshop, temple, stables, mages-guild, training-ground]
  artefact: shallyas-defiance
  bearer: Grimgork
  veteran: Schwarzorks
  wizard_tower: true
  war_machines: {stone-thrower: 2, bolt-thrower: 2}
  ally: {player: Ole, faction: skaven, points: 750, upgrades: [temple], war_machines: {cannon: 1}}
defender:
  player: Johannes
  faction: dwarfs
  points: 2000
  upgrades: [workshop, engineers-hall, temple, mages-guild, training-ground]
  artefact: talisman-of-ulric
  veteran: Langbärte
  war_machines: {cannon: 2}
  ally: {player: Mia, faction: empire, points: 750, upgrades: [stables, temple]}
answers:
  winds: [1]
  free_machine.1: cannon
  free_machine.2: bolt-thrower
  attacker_purchases: {siege-tower: 1, battering-ram: 1, ram: 1, miners: 1, shields: 2}
  defender_purchases: {reinforced-gate: 1, reinforced-tower: 1, boiling-oil: 2, wizard-tower: 1}
  defender_sections: {boiling-oil.2: gate}
  relief_force: own
"""


def sheet_of(source, page, *options):
    done = CliRunner().invoke(commands, [*options, "sheet", str(source), "--out", str(page)])
    assert done.exit_code == 0, done.output
    return page.read_text(encoding="utf-8")


def test_a_battle_file_gives_the_briefing_with_checklist_and_packing_list(tmp_path):
    page = sheet_of(SIEGE, tmp_path / "page.html")
    for heading in ("Winds of magic", "Round by round", "Packing list", "Result for the GM"):
        assert heading in page
    assert "not to scale" in page
    assert not re.search(r"https?:|<script|<link|<img", page)


def test_a_result_file_gives_the_report(tmp_path):
    CliRunner().invoke(commands, ["play", SIEGE, "--out", str(tmp_path)])
    page = sheet_of(next(tmp_path.glob("*.battle.json")), tmp_path / "page.html")
    assert "Battle report" in page
    assert "Packing list" not in page
    assert "Result for the GM" not in page


def test_names_stay_text(home):
    page = sheet_html(go_on(start(home, attacker="<script>x</script>"), "briefing").battle)
    assert "<script>" not in page
    assert "&lt;script&gt;x" in page


def test_the_style_and_the_body_suit_a_shadow_root(home):
    battle = go_on(start(home, "city"), "briefing").battle
    parts = re.search(r"<style>(.*)</style></head>(.*)</html>", sheet_html(battle), re.DOTALL)
    assert parts
    css, body = parts.groups()
    assert re.fullmatch(r'<body>.*class="fortress".*</body>', body, re.DOTALL)
    assert "style=" not in body
    assert ":root {" not in css


def test_a_sealed_purchase_is_not_printed(home):
    session = go_on(start(home, "city"), "reveal", attacker_purchases={"siege-tower": 1})
    assert "Siege tower" not in sheet_html(session.battle)
    assert "Siege tower" in sheet_html(go_on(session, "briefing").battle)


@pytest.mark.skipif(not (shutil.which("chromium") or os.environ.get("CI")), reason="needs Chromium")
def test_a_capital_siege_of_four_players_prints_on_two_pages_in_german(tmp_path):
    page, printed = tmp_path / "page.html", tmp_path / "page.pdf"
    (tmp_path / "siege.yaml").write_text(FOUR_PLAYERS, encoding="utf-8")
    text = sheet_of(tmp_path / "siege.yaml", page, "--lang", "de")
    for part in ("Sturm auf die Mauer", "Nur eine 6 trifft", "Ergebnis für die Spielleitung"):
        assert part in text
    as_root = ["--no-sandbox"] if sys.platform == "linux" and os.getuid() == 0 else []
    options = [
        "--headless",
        *as_root,
        f"--user-data-dir={tmp_path / 'profile'}",
        f"--print-to-pdf={printed}",
    ]
    subprocess.run(
        ["chromium", *options, page.as_uri()], check=True, capture_output=True, timeout=180
    )
    assert 1 <= len(re.findall(rb"/Type /Page\b", printed.read_bytes())) <= 2
