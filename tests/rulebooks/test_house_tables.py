from fractions import Fraction

import pytest

from battle_assistant.files.errors import FileFault
from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks import changed_parts, current_rules, shipped_rules
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.text.language import say
from tests.exchange.table import checked, exported, finish, start
from tests.refusals import refused

SYSTEM = "mighty-realms"
EXAMPLE = shipped("examples") / "house-tables.yaml"
VILLAGE = {
    "territory": {"type": "village"},
    "attacker": {"player": "Ute", "faction": "skaven", "points": 1000},
    "defender": {"player": "Jan", "faction": "dwarfs", "points": 1000},
}


@pytest.fixture
def lay(home):
    def write(text, name="house.yaml"):
        (home / "house-tables").mkdir(parents=True, exist_ok=True)
        (home / "house-tables" / name).write_text(text, encoding="utf-8")
        return current_rules(SYSTEM)

    return write


def test_the_manual_shows_the_example_as_it_is_shipped():
    manual = (shipped("examples").parent / "docs/reference/house-tables.md").read_text(
        encoding="utf-8"
    )
    body = EXAMPLE.read_text(encoding="utf-8").partition("\n\n")[2]
    assert body in manual


@pytest.mark.parametrize(("markers", "winner", "paid"), [(3, "attacker", 0), (1, "draw", 50)])
def test_the_worked_village_example_is_played_and_verified(home, lay, markers, winner, paid):
    rules = lay(EXAMPLE.read_text(encoding="utf-8"))
    assert rules.pack.equipment["siege-tower"].price == 800
    assert rules.pack.tables["weather"].chance_of("hail") == Fraction(5, 36)
    answers = {"weather": [3, 3], "facts": {"markers": markers}}
    session = finish(start(home, rules, VILLAGE), answers)
    summary = session.battle.summary
    assert (summary["scenario"], summary["weather"], summary["rounds"]) == (
        "village-raid",
        "hail",
        5,
    )
    assert (summary["winner"], summary["resource_points"]["attacker"]) == (winner, paid)
    assert checked(None, exported(session)).status == "verified"


def test_a_battle_under_way_keeps_its_rules(home, lay):
    session = start(home, lay("forfeit_payout: 200"), VILLAGE)
    assert lay("forfeit_payout: 300").pack.forfeit_payout == 300
    resumed = finish(OpenBattle.resume(session.save.path), {"ending": "defender-absent"})
    assert resumed.battle.summary["resource_points"]["attacker"] == 200


def test_only_what_is_written_changes_and_the_shipped_rules_stay(lay):
    rules = lay("Equipment:\n  Belagerungsturm: {Price: 1.200 Pkte.}\n  ram: {price: }")
    assert changed_parts(rules) == ["equipment"]
    tower = rules.pack.equipment["siege-tower"]
    assert (tower.price, tower.needs, rules.pack.equipment["ram"].price) == (1200, "workshop", 150)
    assert shipped_rules(SYSTEM).pack.equipment["siege-tower"].price == 1000


def test_text_in_one_language_replaces_both_and_changes_no_fact(lay):
    rules = lay("tables: {weather: {rows: {fog: {name: {de: Waschküche}}}}}")
    assert say(rules.pack.tables["weather"].rows["fog"].name, "en") == "Waschküche"
    assert changed_parts(rules) == []


def test_rows_and_keys_can_be_removed(lay):
    rows = "tables: {Wetter: {rows: {Nebel: entfernen, mud: {roll: 2-3}}}}\n"
    pack = lay(rows + "equipment: {ram: {needs: remove}}").pack
    assert (pack.tables["weather"].row_for(2), pack.equipment["ram"].needs) == ("mud", None)


def test_another_kind_of_objective_replaces_the_old_one_whole(lay):
    pack = lay("scenarios: {village: {objective: {Kind: Markers, markers: 2}}}").pack
    assert pack.scenarios["village"].objective.markers == 2


def test_later_files_win_and_a_fault_is_blamed_on_its_own_file(lay):
    lay("forfeit_payout: 1\nequipment: {ram: {price: 1}}", "a.yaml")
    pack = lay("forfeit_payout: 2", "b.yaml").pack
    assert (pack.forfeit_payout, pack.equipment["ram"].price) == (2, 1)
    with refused("A whole number is needed") as raised:
        lay("equipment: {ram: {price: x}}", "a.yaml")
    assert raised.value.file.endswith("a.yaml")


WEATHER = "tables:\n  weather:\n    rows:\n      fog: {roll: 2}\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (WEATHER + "      clear: {roll: 4-5}", 3, "No row covers 6"),
        (WEATHER + "      clear: {roll: 4-7}", 5, "thunderstorm and clear overlap at 7"),
        (WEATHER + "      hail: {roll: 6, name: Hail}", 5, "overlap at 6"),
        (WEATHER + "      night: {roll: 12-13}", 5, "cannot roll 13"),
        (WEATHER + "      Nacht:\n        then: nigt", 6, "Did you mean “night”?"),
        (WEATHER + "      Nebel: {roll: 2}", 5, "twice"),
        (WEATHER + "      hail: remove", 5, "nothing here"),
        ("equipment:\n  ram:\n    prize: 5", 3, "Did you mean “price”?"),
        ("equipment:\n  siege-towr:\n    price: 5", 2, "Did you mean “siege-tower”?"),
        ("# ours\nequipmnt: {}", 2, "Did you mean “equipment”?"),
        ("territories:\n  village:\n    scenario: vilage", 3, "Did you mean “village”?"),
        ("scenarios:\n  village:\n    objective:\n      kind: flags", 3, "markers"),
        ("scenarios:\n  village: remove", 2, "“village” is not known"),
        ("system: mighty-realms\nrevision: 2", 2, "cannot change"),
        ("# ours\nsystem: chess", 2, "not known"),
    ],
)
def test_a_fault_names_file_line_and_cause(lay, text, line, cause):
    with pytest.raises(FileFault) as raised:
        lay(text)
    assert raised.value.file.endswith("house.yaml")
    assert cause in say(raised.value.reason)
    assert raised.value.line == line
