"""One unit of a list, to be put right."""

from functools import partial

from battle_assistant.armies.correcting import confirmed_unit, corrected, unit_fields, unit_value
from battle_assistant.battle.army import Unit
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Group, Page
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say


class UnitEditor(Presenter[Unit]):
    def __init__(self, app: Navigator, label: str, unit: Unit) -> None:
        super().__init__(app)
        self._label, self._unit = label, unit

    def page(self) -> Page:
        unit = self._unit
        # Only the main button says that the guesses are right.
        done = partial(self.close, confirmed_unit(unit))
        label = _("That is right") if unit.guessed else _("Done")
        controls = [
            control(self.app, field, unit_value(unit, field.key), partial(self._set, field.key))
            for field in unit_fields(unit)
        ]
        return Page(
            say(self._label),
            tools=[self.back(intent=partial(self.close, unit))],
            body=[Group("fields", controls, "tiles", FIELD_WIDTH)],
            bar=[main_button(label, done)],
            floats=True,
        )

    def _set(self, key: str, value: object) -> None:
        self._unit = corrected(self._unit, key, value)
