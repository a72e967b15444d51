"""Choosing a rule system, and the line that says what house tables change in it."""

from collections.abc import Iterator

from textual.widget import Widget

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.system import Rules
from battle_assistant.rulebooks import changed_parts, shipped_rules, system_names
from battle_assistant.text.language import _
from battle_assistant.tui.widgets.labels import Aside
from battle_assistant.wording import Joined, Phrase


def system_choice() -> Choice:
    options = [Option(key, name) for key, name in system_names().items()]
    return Choice("system", Phrase("Rule system"), options)


def house_notice(rules: Rules) -> Iterator[Widget]:
    if rules is not shipped_rules(rules.system.id) and (parts := changed_parts(rules)):
        yield Aside(_("The house tables change: {parts}.", parts=Joined(parts)), id="house")
