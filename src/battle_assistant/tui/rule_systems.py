"""Which rule system a new battle, or the look-up, starts with."""

from typing import TYPE_CHECKING

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.system import Rules
from battle_assistant.rulebooks import system_names
from battle_assistant.systems import DEFAULT_SYSTEM, SYSTEM_IDS
from battle_assistant.tui.gm.house import rules_for_new_battle
from battle_assistant.wording import Phrase

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


def system_choice() -> Choice:
    options = [Option(key, name) for key, name in system_names().items()]
    return Choice("system", Phrase("Rule system"), options)


def rules_of(app: "BattleAssistant", system_id: str) -> Rules:
    return rules_for_new_battle(app, system_id)


def current_rules(app: "BattleAssistant") -> Rules:
    remembered = app.preferences.get("system", DEFAULT_SYSTEM)
    return rules_of(app, remembered if remembered in SYSTEM_IDS else DEFAULT_SYSTEM)
