"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from battle_assistant.cli import commands
from tests.cli.commands import lines, run, written

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(
    r"(?:^|^\$ |`)(?:battle-assistant|python run\.py) ((?!test)[a-z][^`#\n]*)", re.M
)
MARSH_WATCH = """===
Marsh Watch [1020 pts]
Warhammer: The Old World, Empire of Man
===

++ Characters [220 pts] ++

Seer [220 pts]
- General
- Level 3 Wizard
- Illusion

++ Core Units [800 pts] ++

20 Marsh Riders [700 pts]

Marsh Cannon [100 pts]
"""


def text_of(page):
    return page.read_text(encoding="utf-8")


SHOWN = sorted({found.strip() for page in PAGES for found in COMMAND.findall(text_of(page))})


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The files that the manual speaks of, with every battle of the round reported."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy("examples/campaign.yaml", "campaign.yaml")
    written(tmp_path, MARSH_WATCH, "marsh-watch.txt")
    pairings = [
        "attacker: Ute\ndefender: Jan",
        "attacker: Mia\ndefender: Björn",
        "attacker: {player: Björn, points: 1000}\ndefender: {player: Ute, points: 1000}",
    ]
    files = [written(tmp_path, text, f"{number}.yaml") for number, text in enumerate(pairings)]
    options = ["--campaign", "campaign.yaml", "--auto", "--seed", 1, "--out", "results", "--json"]
    written(tmp_path, lines(run("play", *files, *options))[0]["chat_code"], "chat.txt")
    return tmp_path


@pytest.mark.parametrize("command", SHOWN)
def test_a_command_of_the_manual_runs(desk, command):
    arguments = shlex.split(command)
    if arguments[0] == "tablet":
        # The tablet's own tests build and serve a site. Here the arguments must be accepted.
        (desk / "site").mkdir()
        group = commands.get_command(click.Context(commands), "tablet")
        assert group.commands[arguments[1]].make_context(arguments[1], arguments[2:]).params
    else:
        done = run(*arguments)
        assert done.exit_code == 0, done.output


def test_the_army_list_example_prints_what_the_manual_shows(desk):
    assert run("army", "marsh-watch.txt").stdout in text_of(ROOT / "docs" / "army-lists.md")


def test_the_python_example_runs(desk, capsys):
    shutil.rmtree("results")
    exec(re.search(r"```python\n(.*?)```", text_of(ROOT / "docs" / "api.md"), re.S)[1])
    assert ".battle.json" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
