"""The example battle files finish on their own answers."""

from pathlib import Path

import pytest

from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.files.documents import read_document

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("field-battle", {"weather": "heavy-rain", "first_turn": "defender", "winner": "defender"}),
        (
            "siege",
            {
                "siege_points": {"attacker": 2000, "defender": 2500},
                "machines_lost": {"attacker": 1, "defender": 0},
                "breaches": 2,
                "territory": "conquered",
            },
        ),
    ],
)
def test_an_example_finishes_as_its_comments_say(name, expected):
    file = read_battle_file(read_document(EXAMPLES / f"{name}.yaml"))
    run = file.play(None, to_the_end=True)
    assert {key: run.battle.summary[key] for key in expected} == expected
    assert file.warnings(run) == []
