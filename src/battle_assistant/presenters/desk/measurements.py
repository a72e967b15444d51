"""The group's own measurements for each scenario, which go out with every round."""

from collections.abc import Mapping
from functools import partial

from battle_assistant.battle.model import Entry
from battle_assistant.battle.questions import Words
from battle_assistant.battle.system import Rules
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.parts import Group, Page, Text
from battle_assistant.presenters.patterns import entry
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase

_LONGEST_MEASUREMENTS = 2000


def measured_scenarios(rules: Rules) -> Mapping[str, Entry]:
    has_them = "measurements" in rules.system.setup_model.model_fields
    return getattr(rules.pack, "scenarios", {}) if has_them else {}


class Measurements(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._scenarios = measured_scenarios(editing.battle_rules)

    def content(self) -> Page:
        given = self.chronicle.terms().measurements
        advice = _(
            "The rules' diagrams are missing, so the app gives no distances. "
            "Write down your group's, and the players see them when they deploy."
        )
        buttons = [
            entry(f"scenario-{key}", one.name, given.get(key) or _("none"), partial(self._ask, key))
            for key, one in self._scenarios.items()
        ]
        return Page(
            _("Measurements"),
            body=[Text("advice", advice, "aside"), Group("scenarios", buttons, "tiles", 37)],
            bar=[self.done_button()],
        )

    def _ask(self, key: str) -> None:
        text = " ".join(self.chronicle.terms().measurements.get(key, "").split())
        advice = Phrase("Such as the table's size and the depth of the deployment zones.")
        words = Words(key, self._scenarios[key].name, text, _LONGEST_MEASUREMENTS, help=advice)
        self.app.open(Prompt(self.app, words, partial(self._set, key)))

    async def _set(self, key: str, text: str) -> None:
        given = {k: v for k, v in {**self.chronicle.terms().measurements, key: text}.items() if v}
        words = Phrase("Measurements changed: {scenario}", scenario=self._scenarios[key].name)
        await self.editing.change_term("measurements", given, words)
