"""The manual's commands run, its links lead somewhere, and its buttons are the app's."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from babel.messages.pofile import read_po

from battle_assistant.cli import commands
from tests.cli.commands import lines, run, written

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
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
    assert run("army", "marsh-watch.txt").stdout in text_of(ROOT / "docs/reference/army-lists.md")


def test_the_python_example_runs(desk, capsys):
    shutil.rmtree("results")
    exec(re.search(r"```python\n(.*?)```", text_of(ROOT / "docs" / "api.md"), re.S)[1])
    assert ".battle.json" in capsys.readouterr().out


def anchors_of(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"```.*?```", "", text_of(page), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w\- ]", "", one.lower()).replace(" ", "-") for one in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.fixture(scope="module")
def messages():
    catalogues = (ROOT / "src/battle_assistant/locale/de").glob("*.po")
    return [one for path in catalogues for one in read_po(text_of(path).splitlines())]


@pytest.mark.parametrize("guide", ["players.md", "players.de.md", "gm.md", "gm.de.md"])
def test_a_guides_bold_words_are_the_apps_own(messages, guide):
    texts = (one.string if ".de." in guide else one.id for one in messages)
    own = {re.sub(r"\{\w+\}", "0", text) for text in texts if isinstance(text, str)}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(text_of(ROOT / "docs" / guide).split()))
    assert {re.sub(r"\d+", "0", words) for words in bold} - own <= {"Mighty Realms"}
