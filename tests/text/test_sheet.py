import os
import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from battle_assistant.files.folders import shipped
from battle_assistant.text.sheet import sheet_html, sheet_parts
from tests.battles import go_on, start

SIEGE = str(shipped("examples") / "siege.yaml")


def sheet_of(source, page, *options):
    done = CliRunner().invoke(commands, [*options, "sheet", str(source), "--out", str(page)])
    assert done.exit_code == 0, done.output
    return page.read_text(encoding="utf-8")


def test_a_battle_file_gives_the_briefing_with_checklist_and_packing_list(tmp_path):
    page = sheet_of(SIEGE, tmp_path / "page.html")
    for heading in ("Weather and magic", "Round by round", "Packing list", "not to scale"):
        assert heading in page
    assert not re.search(r"https?:|<script|<link|<img", page)


def test_a_result_file_gives_the_report(tmp_path):
    CliRunner().invoke(commands, ["play", SIEGE, "--out", str(tmp_path)])
    page = sheet_of(next(tmp_path.glob("*.battle.json")), tmp_path / "page.html")
    assert "Battle report" in page
    assert "Packing list" not in page


def test_names_stay_text(home):
    page = sheet_html(go_on(start(home, attacker="<script>x</script>"), "briefing").battle)
    assert "<script>" not in page
    assert "&lt;script&gt;x" in page


def test_the_parts_are_those_of_the_page_and_suit_a_shadow_root(home):
    battle = go_on(start(home, "city"), "briefing").battle
    css, body = sheet_parts(battle)
    assert f"<style>{css}</style></head>{body}</html>" in sheet_html(battle)
    assert re.fullmatch(r'<body>.*class="fortress".*</body>', body, re.DOTALL)
    assert "style=" not in body
    assert ":root {" not in css


def test_a_sealed_purchase_is_not_printed(home):
    session = go_on(start(home, "city"), "reveal", attacker_purchases={"siege-tower": 1})
    assert "Siege tower" not in sheet_html(session.battle)
    assert "Siege tower" in sheet_html(go_on(session, "briefing").battle)


@pytest.mark.skipif(not (shutil.which("chromium") or os.environ.get("CI")), reason="needs Chromium")
def test_a_capital_siege_prints_on_two_pages_in_german(tmp_path):
    page, printed = tmp_path / "page.html", tmp_path / "page.pdf"
    sheet_of(SIEGE, page, "--lang", "de")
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
