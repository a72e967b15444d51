"""House tables in the app: which rules a new battle gets, and a line that says so."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.battle.system import Rules
from battle_assistant.rulebooks import changed_parts, current_rules, shipped_rules
from battle_assistant.text.language import _
from battle_assistant.tui.gm.kept import kept_campaign
from battle_assistant.tui.widgets.labels import Aside
from battle_assistant.wording import Joined

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


def rules_for_new_battle(app: "BattleAssistant", system_id: str) -> Rules:
    campaign = kept_campaign(app)
    if campaign and campaign.rules.system.id == system_id:
        return campaign.rules
    return current_rules(system_id)


def house_notice(rules: Rules) -> Iterator[Widget]:
    if rules is not shipped_rules(rules.system.id) and (parts := changed_parts(rules)):
        yield Aside(_("The house tables change: {parts}.", parts=Joined(parts)), id="house")
