"""The group's own rulings and measurements, which go out with every round."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from battle_assistant.battle.model import Entry
from battle_assistant.battle.questions import Question, Words
from battle_assistant.battle.system import Rules
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.season.edits import changed
from battle_assistant.season.prices import rules_of
from battle_assistant.session.stated import SWITCHES, shared_fields
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_LONGEST_MEASUREMENTS = 2000
# For the switches whose fields do not explain themselves.
_EXPLAINED: Mapping[str, Wording] = {
    "rulings.butchery_in_capital": Phrase(
        "The rules name only cities and fortresses. With this, a capital counts as a city."
    ),
    "rulings.village_scenario": Phrase(
        "The rules give a village no scenario of its own. This one is played there."
    ),
    "secret_orders": Phrase("Each player enters their order at the table, hidden from the other."),
}


def measured_scenarios(rules: Rules) -> Mapping[str, Entry]:
    has_them = "measurements" in rules.system.setup_model.model_fields
    return getattr(rules.pack, "scenarios", {}) if has_them else {}


class Rulings(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._fields = shared_fields(rules_of(editing.chronicle))

    def page(self) -> Page:
        advice = _("They hold for every round. A result that was played by others does not count.")
        cards = (
            Group(f"ruling-{at}", [*self._card(one)], "card") for at, one in enumerate(self._fields)
        )
        return self.framed(
            _("Rulings"), [Text("advice", advice, "aside"), *cards], [self.done_button()]
        )

    def _place(self, field: Question[Any]) -> tuple[str, str]:
        part = "rulings" if field.key.startswith(SWITCHES) else "setup"
        return part, field.key.removeprefix(SWITCHES)

    def _card(self, field: Question[Any]) -> Iterator[Part]:
        part, key = self._place(field)
        value = getattr(self.editing.chronicle, part).get(key, field.fallback())
        options = getattr(field, "options", ())
        why = _EXPLAINED.get(field.key)
        is_spread = bool(options) and not why
        yield control(self.app, field, value, partial(self._set, field), spread=is_spread)
        if why:
            yield Text(f"why-{field.key}", say(why), "aside")

    def _set(self, field: Question[Any], value: object) -> None:
        chronicle, (part, key) = self.editing.chronicle, self._place(field)
        values = {k: v for k, v in getattr(chronicle, part).items() if k != key}
        if value != field.fallback():
            values[key] = value
        words = Joined([field.label, field.describe(value)], ": ")
        self.editing.change(changed(chronicle, **{part: values}), words)


class Measurements(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._scenarios = measured_scenarios(rules_of(editing.chronicle))

    def page(self) -> Page:
        given = self.editing.chronicle.measurements
        advice = _(
            "The rules' diagrams are missing, so the app gives no distances. "
            "Write down your group's, and the players see them when they deploy."
        )
        buttons = [
            Button(
                f"scenario-{key}",
                say(scenario.name),
                partial(self._ask, key),
                kind="option",
                detail=say(given.get(key, "")) or _("none"),
            )
            for key, scenario in self._scenarios.items()
        ]
        return self.framed(
            _("Measurements"),
            [Text("advice", advice, "aside"), Group("scenarios", buttons, "tiles", 37)],
            [self.done_button()],
        )

    def _ask(self, key: str) -> None:
        text = " ".join(self.editing.chronicle.measurements.get(key, "").split())
        advice = Phrase("Such as the table's size and the depth of the deployment zones.")
        words = Words(key, self._scenarios[key].name, text, _LONGEST_MEASUREMENTS, help=advice)
        self.app.open(Prompt(self.app, words, partial(self._set, key)))

    def _set(self, key: str, text: str) -> None:
        chronicle = self.editing.chronicle
        given = {k: v for k, v in {**chronicle.measurements, key: text}.items() if v}
        words = Phrase("Measurements changed: {scenario}", scenario=self._scenarios[key].name)
        self.editing.change(changed(chronicle, measurements=given), words)
