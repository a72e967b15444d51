"""The set-up's fields that a GM settles once, for all battles of a campaign."""

from typing import Any

from battle_assistant.battle.questions import Flag, Question
from battle_assistant.battle.system import Rules

SWITCHES = "rulings."


def shared_fields(rules: Rules) -> list[Question[Any]]:
    """The switches, and the set-up's own yes-or-no keys that describe no single battle."""
    pages = rules.system.setup_pages(rules.pack, {})
    particular = [p for page in pages for n in page.needs if n.asked != "later" for p in n.paths]
    return [
        field
        for page in pages
        for field in page.all_fields
        if field.key.startswith(SWITCHES)
        or (isinstance(field, Flag) and "." not in field.key and field.key not in particular)
    ]
