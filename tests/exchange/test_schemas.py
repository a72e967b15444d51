import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from battle_assistant.exchange.checking import kind_of
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from tests.exchange.table import EXAMPLE, campaign_of, exported, fight
from tools.schemas import FOLDER, schemas

HOUSE = (shipped("examples") / "house-tables.yaml").read_text(encoding="utf-8")


def faults(kind, content):
    schema = json.loads((FOLDER / f"{kind}.schema.json").read_bytes())
    return [error.message for error in Draft202012Validator(schema).iter_errors(content)]


def test_the_published_schemas_are_current():
    published = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.json")}
    stale = [name for name, text in schemas().items() if published.pop(name, None) != text]
    assert not (stale or published), "run python tools/schemas.py"


@pytest.mark.parametrize("path", sorted(shipped("examples").glob("*.yaml")), ids=lambda p: p.stem)
def test_every_example_fits_its_schema(path):
    assert faults(kind_of(read_document(path)), yaml.safe_load(path.read_bytes())) == []


@pytest.mark.parametrize(
    "text",
    [
        "{name: A, system: tournament, players: [{name: Ute}], rounds: [{round: 1}]}",
        "{name: A, players: [], rounds: [{round: 1, pairings: [{attacker: B, defender: C}]}]}",
        "{name: A, rounds: [{round: 1, outcomes: {Aue: [{attacker: B}, {owner: C}]}}]}",
        "{name: A, rounds: [{round: 1, house_tables: {season: {start: {army_pool: 9}}}}]}",
    ],
    ids=["tournament", "by hand", "several attackers", "tables of a round"],
)
def test_each_kind_of_season_fits_the_schema(text):
    assert faults("season", yaml.safe_load(text)) == []


def test_a_result_fits_its_schema(home):
    assert faults("result", json.loads(exported(fight(home, campaign_of(), 0, {})))) == []


def test_house_tables_fit_inside_a_campaign_file():
    tables = yaml.safe_load(HOUSE)
    del tables["system"]
    tables["equipment"] |= {"miners": "remove", "ram": {"needs": "remove"}}
    assert faults("campaign", {**yaml.safe_load(EXAMPLE), "house_tables": tables}) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("campaign", EXAMPLE.replace("upgrades:", "upgrade:")),
        ("campaign", EXAMPLE.replace("points: 2000", "points: 0")),
        ("campaign", EXAMPLE.replace("undecided: draw", "undecided: maybe")),
        ("house-tables", HOUSE.replace("price:", "prize:")),
        ("house-tables", HOUSE.replace("kind: markers", "kind: flags")),
        ("season", "{name: A, players: [], realms: []}"),
        ("season", "{name: A, system: tournament, realms: []}"),
        ("season", "{name: A, players: [], rounds: [{round: 1, orders: {}}]}"),
        ("season", "{name: A, rounds: [{round: 1, house_tables: {season: {prices: 1}}}]}"),
        ("battle", "attacker: {player: Ute}"),
        ("result", "format: battle-assistant-result"),
    ],
    ids=range(11),
)
def test_a_wrong_file_does_not_fit(kind, text):
    assert faults(kind, yaml.safe_load(text))
