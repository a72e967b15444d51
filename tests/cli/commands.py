import json

from click.testing import CliRunner

from battle_assistant.cli import commands
from battle_assistant.files.folders import shipped

CAMPAIGN = shipped("examples") / "campaign.yaml"
HOUSE = shipped("examples") / "house-tables.yaml"
FIELD = """\
campaign: Grenzlande
round: 3
territory: {name: Aue, type: plains}
attacker: {player: Ute, faction: skaven, points: 1000}
defender: {player: Jan, faction: dwarfs, points: 1000}
answers:
  scenario: [3, 4]
  weather: [2, 2]
  winds: [3]
  first_turn: [5, 2]
  ending: played-out
  facts: {objective: attacker}
"""


def run(*arguments, stdin=None):
    return CliRunner().invoke(commands, list(map(str, arguments)), stdin, catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def written(folder, text, name="battle.yaml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name
