import pytest

from battle_assistant.battle.panels import Section
from battle_assistant.text.drawings import fortress_rows


def fortress(walls, **marks):
    counts = {"wall": walls, "gate": 1, "tower": 4}
    return [
        Section(f"{kind}-{number}", kind, number, **marks)
        for kind, count in counts.items()
        for number in range(1, count + 1)
    ]


def drawn(sections, room):
    return ["".join(text for text, _ in row) for row in fortress_rows(sections, room)]


@pytest.mark.parametrize("walls", range(1, 17))
def test_every_section_is_drawn_once_within_a_phones_width(walls):
    rows = drawn(fortress(walls, oil=True, breached=True), 38)
    assert max(map(len, rows)) <= 38
    labels = [f"W{number}●" for number in range(1, walls + 1)] + ["Gate", "T1", "T2", "T3", "T4"]
    assert [label for label in labels if "".join(rows).count(label) != 1] == []
