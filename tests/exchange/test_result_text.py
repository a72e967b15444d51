"""Reading a result's pack only once changes nothing about how its file reads."""

import pytest

from battle_assistant.exchange.results import parse_result
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault
from tests.exchange.table import campaign_of, exported, fight, told

CHANGES = {
    "none": lambda text: text,
    "in a fence": lambda text: f"```json\n{text}```",
    "cut off in the pack": lambda text: text[:-500],
    "another price": lambda text: text.replace('"price": ', '"price": 1'),
    "the pack twice": lambda text: text.replace('"id": ', '"pack": {},\n "id": ', 1),
    "a key after the pack": lambda text: text.rstrip("}\n") + '}}, "id": "again"}',
    "a key twice in the pack": lambda text: text.replace('"pack": {', '"pack": {"name": 1, '),
}


def outcome(parse, text):
    try:
        return parse(text, "result.json").data
    except FileFault as fault:
        return told([fault.reason])


@pytest.mark.parametrize("change", CHANGES)
def test_a_result_reads_as_any_document_does(home, change):
    text = exported(fight(home, campaign_of()))
    parse_result(text, "an earlier file")
    changed = CHANGES[change](text)
    assert outcome(parse_result, changed) == outcome(parse_document, changed)
