import json

from click.testing import CliRunner

from battle_assistant.cli.army import army
from battle_assistant.text.language import speaking
from tests.armies.test_text_lists import REGULAR


def run(tmp_path, text, *flags, language="en"):
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="utf-8")
    with speaking(language):
        return CliRunner().invoke(army, [str(path), *flags], catch_exceptions=False)


def test_json_gives_the_total_and_the_units_in_any_language(tmp_path):
    output = run(tmp_path, REGULAR, "--json").stdout
    read = json.loads(output)
    fields = ("name", "points", "models", "wizard_level", "war_machine")
    assert read["points"] == 1020
    assert [tuple(unit[field] for field in fields) for unit in read["units"]] == [
        ("Seer", 220, 1, 3, None),
        ("Marsh Riders", 700, 20, 0, None),
        ("Marsh Cannon", 100, 1, 0, "cannon"),
    ]
    assert run(tmp_path, REGULAR, "--json", language="de").stdout == output


def test_guesses_are_shown_with_a_question_mark(tmp_path):
    lines = run(tmp_path, REGULAR).stdout.splitlines()
    assert lines[1:4] == [
        "   220  Seer: general, character, level 3 wizard, Illusion",
        "   700  20 Marsh Riders: cavalry?",
        "   100  Marsh Cannon: cannon?",
    ]
    assert "Marsh Cannon: Kanone?" in run(tmp_path, REGULAR, language="de").stdout


def test_a_total_that_differs_is_a_warning_beside_the_result(tmp_path):
    result = run(tmp_path, REGULAR.replace("[700 pts]", "[710 pts]"), "--json")
    assert (result.exit_code, json.loads(result.stdout)["points"]) == (0, 1030)
    assert "states 1020 points" in result.stderr


def test_a_line_that_was_not_taken_is_named_beside_the_result(tmp_path):
    result = run(tmp_path, "90 - 10 Levy\n12 Archers\n80 - Mortar", "--json")
    assert (result.exit_code, json.loads(result.stdout)["points"]) == (0, 170)
    assert "Line 2 was not taken as a unit: “12 Archers”" in result.stderr
