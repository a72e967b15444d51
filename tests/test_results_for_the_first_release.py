"""The first release takes an unknown field, in a revision that it knows, for an edit."""

import json
from pathlib import Path

import pytest

from battle_assistant.rulebooks import shipped_rules, stored_pack
from battle_assistant.systems import SYSTEM_IDS

RELEASED = Path(__file__).parent / "old_files" / "1"
AT_FIRST_REVISION = [key for key in SYSTEM_IDS if shipped_rules(key).pack.revision == 1]


def fields_of_entries(pack):
    return {
        (name, field)
        for name, part in pack.items()
        if isinstance(part, dict)
        for entry in part.values()
        if isinstance(entry, dict)
        for field in entry
    }


@pytest.mark.parametrize("system", AT_FIRST_REVISION)
def test_the_tables_in_a_result_gain_no_field_without_a_new_revision(system):
    released = json.loads((RELEASED / system / "result.battle.json").read_bytes())["pack"]
    today = stored_pack(shipped_rules(system).pack)
    assert today.keys() <= released.keys()
    assert fields_of_entries(today) <= fields_of_entries(released)
