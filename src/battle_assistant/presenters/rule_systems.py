"""Choosing a rule system, and the line that says what house tables change in it."""

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.system import Rules
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Text
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.rulebooks import changed_parts, shipped_rules, system_names, system_purpose
from battle_assistant.session.kept_campaign import rules_for_new_battle
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase


async def pick_rules(app: Navigator, current: Rules) -> Rules | None:
    options = [Option(key, name, system_purpose(key)) for key, name in system_names().items()]
    choice = Choice("system", Phrase("Rule system"), options)
    system_id = await app.ask(ChoicePicker(app, choice, current.system.id))
    return rules_for_new_battle(app.preferences, system_id) if system_id else None


def house_notice(rules: Rules) -> list[Text]:
    if rules is shipped_rules(rules.system.id) or not (parts := changed_parts(rules)):
        return []
    return [Text("house", _("The house tables change: {parts}.", parts=Joined(parts)), "aside")]
