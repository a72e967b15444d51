"""One unit of a list, to be put right."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from battle_assistant.armies.correcting import corrected, unit_fields, unit_value
from battle_assistant.battle.army import Unit
from battle_assistant.text.language import _
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Tap, Tiles
from battle_assistant.tui.widgets.fields import Control, control


class UnitPage(Page[Unit]):
    def __init__(self, label: str, unit: Unit) -> None:
        super().__init__(label)
        self._unit = unit

    def tools(self) -> Iterable[Widget]:
        yield Tap(_("Back"), self._done, key="escape", id="back")

    def body(self) -> Iterable[Widget]:
        controls = [
            control(field, unit_value(self._unit, field.key), partial(self._set, field.key))
            for field in unit_fields(self._unit)
        ]
        yield Tiles(*controls, width=37, id="fields")

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Done"), self._done, key="n", main=True, id="next")

    def _set(self, key: str, value: object) -> object:
        before, self._unit = self._unit, corrected(self._unit, key, value)
        if bool(before.wizard_level) != bool(self._unit.wizard_level):
            return self.rebuild()
        for shown in self.query(Control):
            shown.show(unit_value(self._unit, shown.field.key))
        return None

    def _done(self) -> None:
        self.leave(self._unit)
