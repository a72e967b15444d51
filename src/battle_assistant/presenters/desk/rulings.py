"""The group's own rulings, which go out with every round."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Choice, Question
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.parts import Group, Page, Part, Text
from battle_assistant.session.switches import SWITCHES, shared_fields
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined


class Rulings(DeskScreen):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._fields = shared_fields(editing.battle_rules)

    def content(self) -> Page:
        advice = _("A result that was played by other rulings does not count.")
        cards = (
            Group(f"ruling-{at}", [*self._card(one)], "card") for at, one in enumerate(self._fields)
        )
        body: list[Part] = [Text("advice", f"{advice} {self.since_when}", "aside"), *cards]
        return Page(_("Rulings"), body=body, bar=[self.done_button()])

    def _place(self, field: Question[Any]) -> tuple[str, str]:
        part = "rulings" if field.key.startswith(SWITCHES) else "setup"
        return part, field.key.removeprefix(SWITCHES)

    def _card(self, field: Question[Any]) -> Iterator[Part]:
        part, key = self._place(field)
        value = getattr(self.chronicle.terms(), part).get(key, field.fallback())
        # The explanation stands below the control, in sight whatever kind that is.
        bare, is_spread = replace(field, help=None), isinstance(field, Choice) and not field.help
        yield control(self.app, bare, value, partial(self._set, field), spread=is_spread)
        if field.help:
            yield Text(f"why-{field.key}", say(field.help), "aside")

    async def _set(self, field: Question[Any], value: object) -> None:
        part, key = self._place(field)
        values = {k: v for k, v in getattr(self.chronicle.terms(), part).items() if k != key}
        if value != field.fallback():
            values[key] = value
        words = Joined([field.label, field.describe(value)], ": ")
        await self.editing.change_term(part, values, words)
