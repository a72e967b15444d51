"""Controls for a set-up's fields that the GM may also leave open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Choice, Flag, Number, Question, Several, Words
from battle_assistant.presenters.fields import FIELD_WIDTH, control, switch
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Part
from battle_assistant.presenters.pickers import ChoicePicker, NumberPad, SeveralPicker
from battle_assistant.session.stated import Statement
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal


class OpenFields:
    """Each run of fields has a name, and its rare ones behind a button."""

    def __init__(self, app: Navigator, statement: Statement) -> None:
        self._app, self._statement = app, statement
        self._unfolded: set[str] = set()

    def tiles(
        self,
        name: str,
        fields: Sequence[Question[Any]],
        rare: Sequence[Question[Any]],
        leading: Sequence[Part] = (),
    ) -> Group:
        values, is_unfolded = self._statement.values, name in self._unfolded
        shown = [*fields, *(one for one in rare if is_unfolded or one.key in values)]
        parts = [*leading, *map(self._control, shown)]
        if len(shown) < len(fields) + len(rare):
            unfold = partial(self._unfolded.add, name)
            parts.append(Button(f"{name}-more", _("More…"), unfold, kind="option", icon="more"))
        return Group(f"{name}-fields", parts, "tiles", FIELD_WIDTH)

    def _control(self, field: Question[Any]) -> Part:
        statement, name = self._statement, f"field-{field.key}"
        value, enter = statement.value(field), partial(statement.enter, field.key)
        if isinstance(field, Words):
            text = statement.typed.get(field.key, value or field.default)
            return control(self._app, field, text, partial(statement.type, field))
        line: list[Part] = [self._button(field, value)]
        if field.key in statement.values:
            clear = partial(enter, None)
            line.append(Button(f"{name}-open", _("Leave open"), clear, kind="minor"))
        return Group(f"{name}-all", [Group(f"{name}-line", line, "line"), *self._presets(field)])

    def _usual(self, field: Question[Any]) -> Any:
        with suppress(Refusal):
            if (usual := self._statement.usual(field.key)) is not None:
                return field.read(usual)
        return None

    def _button(self, field: Question[Any], stated: Any) -> Button:
        value = self._usual(field) if stated is None else stated
        if isinstance(field, Flag):
            enter = partial(self._statement.enter, field.key)
            return switch(field, field.default if value is None else value, enter)
        return Button(
            f"field-{field.key}",
            say(field.label),
            partial(self._pick, field, value),
            kind="option",
            value=_("left open") if value is None else say(field.describe(value)),
            arrow="down",
        )

    def _presets(self, field: Question[Any]) -> Iterator[Part]:
        if isinstance(field, Number) and field.presets:
            name, statement = f"field-{field.key}", self._statement
            buttons = [
                Button(
                    f"{name}-preset-{preset}",
                    str(preset),
                    partial(statement.enter, field.key, preset),
                    chosen=preset == statement.value(field),
                )
                for preset in dict.fromkeys(field.presets)
            ]
            yield Group(f"{name}-presets", buttons, "row")

    def _picker(self, field: Question[Any], value: Any) -> Presenter[Any]:
        match field:
            case Number():
                return NumberPad(self._app, field, field.fallback() if value is None else value)
            case Several():
                return SeveralPicker(self._app, field, value or [])
            case Choice():
                return ChoicePicker(self._app, field, value)
        raise TypeError(f"no picker for {type(field).__name__}")

    async def _pick(self, field: Question[Any], value: Any) -> None:
        picked = await self._app.ask(self._picker(field, value))
        # Looking into a list and leaving it as it was states nothing.
        if picked is not None and not (isinstance(field, Several) and picked == (value or [])):
            self._statement.enter(field.key, picked)
