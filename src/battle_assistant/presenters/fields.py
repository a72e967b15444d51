"""One control for each kind of field. Its owner accepts or refuses a change in `changed`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

from battle_assistant.battle.questions import Choice, Flag, Number, Question, Several, Words
from battle_assistant.battle.setup_pages import Assortment
from battle_assistant.presenters.navigator import Navigator, Presenter, run_to_end
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Intent, Part, Stepper, Text, TextField
from battle_assistant.presenters.patterns import entry
from battle_assistant.presenters.pickers import ChoicePicker, NumberPad, SeveralPicker, toggled
from battle_assistant.text.language import _, say

Changed: TypeAlias = Callable[[Any], object]
# In letters.
FIELD_WIDTH = 37
_MOST_SEGMENTS = 3


def control(
    app: Navigator,
    field: Question[Any],
    value: Any,
    changed: Changed,
    *,
    spread: bool = False,
    submitted: Intent | None = None,
    preset: Changed | None = None,
    unset: str = "",
) -> Part:
    """The control for a field. Its `value` may be None, which a picker shows as `unset`.

    With `spread`, a choice shows all its options. `submitted` is for Enter in a text field,
    and `preset` takes a number's preset in place of `changed`.
    """
    start = field.fallback() if value is None else value
    name = f"field-{field.key}"
    match field:
        case Flag():
            return switch(field, start, changed)
        case Number():
            return _stacked(name, _stepper(app, field, value, changed, preset))
        case Words():
            label, longest = say(field.label), field.longest
            typed = TextField(
                f"{name}-text", start, changed, label=label, longest=longest, submitted=submitted
            )
            return _stacked(name, [typed, *_help(name, field)])
        case Choice() if spread or _fits_in_a_row(field):
            return _stacked(name, _spread(name, field, value, changed))
        case Choice() | Several():
            shown = (unset or _("choose…")) if value is None else say(field.describe(value))
            picker = _picker(app, name, field, value, shown, changed)
            return _stacked(f"{name}-with", [picker, *_at_hand(field, start, changed)])
    raise TypeError(f"no control for {type(field).__name__}")


def switch(field: Flag, value: bool, changed: Changed) -> Button:
    return entry(
        f"field-{field.key}",
        field.label,
        field.locked or field.help or "",
        partial(changed, not value),
        checked=value,
        enabled=field.locked is None,
        side=field.side,
    )


def _at_hand(field: Choice | Several, chosen: Any, changed: Changed) -> Iterator[Button]:
    for option in field.options:
        if isinstance(field, Assortment) and option.id in field.at_hand:
            name, is_on = f"field-{field.key}-{option.id}", option.id in chosen
            toggle = partial(changed, toggled(chosen, option.id))
            yield entry(name, option.label, option.detail or "", toggle, checked=is_on)


def _stacked(name: str, parts: Sequence[Part]) -> Part:
    return parts[0] if len(parts) == 1 else Group(name, parts)


def _help(name: str, field: Question[Any]) -> list[Part]:
    return [Text(f"{name}-help", say(field.help), "aside")] if field.help else []


async def _pick(app: Navigator, picker: Callable[[], Presenter[Any]], changed: Changed) -> None:
    value = await app.ask(picker())
    if value is not None:
        await run_to_end(changed(value))


def _step(field: Number, value: int | None, direction: int, changed: Changed) -> object:
    start = field.fallback() if value is None else value
    # From an odd value, the first step goes to the next round one.
    base = start // field.step if direction > 0 else -(-start // field.step)
    stepped = min(max((base + direction) * field.step, field.low), field.high)
    return changed(stepped) if stepped != value else None


def _stepper(
    app: Navigator, field: Number, value: int | None, changed: Changed, at_once: Changed | None
) -> list[Part]:
    name = f"field-{field.key}"
    typed = partial(_pick, app, partial(NumberPad, app, field, value), changed)
    stepper = Stepper(
        f"{name}-stepper",
        Text(f"{name}-label", say(field.label), side=field.side),
        Button(f"{name}-less", "−", partial(_step, field, value, -1, changed), repeats=True),
        Button(f"{name}-number", "?" if value is None else str(value), typed),
        Button(f"{name}-more", "+", partial(_step, field, value, 1, changed), repeats=True),
    )
    presets = [
        Button(
            f"{name}-preset-{preset}",
            str(preset),
            partial(at_once or changed, preset),
            chosen=preset == value and not at_once,
        )
        for preset in dict.fromkeys(field.presets)
        if field.low <= preset <= field.high
    ]
    row = [Group(f"{name}-presets", presets, "row")] if presets else []
    return [stepper, *row, *_help(name, field)]


def _fits_in_a_row(field: Choice) -> bool:
    longest = max(len(say(option.label)) for option in field.options)
    count = len(field.options)
    return count <= _MOST_SEGMENTS and (longest + 2) * count <= FIELD_WIDTH


def _spread(name: str, field: Choice, value: str | None, changed: Changed) -> list[Part]:
    parts: list[Part] = [
        Text(f"{name}-label", say(field.label), "label"),
        option_tiles(f"{name}-option", field.options, changed, [value], in_a_form=True),
    ]
    if any(option.detail for option in field.options):
        detail = next((option.detail for option in field.options if option.id == value), None)
        parts.append(Text(f"{name}-detail", say(detail or ""), "aside"))
    return parts


def _picker(
    app: Navigator, name: str, field: Choice | Several, value: Any, shown: str, changed: Changed
) -> Button:
    def picker() -> Presenter[Any]:
        if isinstance(field, Choice):
            return ChoicePicker(app, field, value)
        return SeveralPicker(app, field, value)

    return entry(
        name,
        field.label,
        "",
        partial(_pick, app, picker, changed),
        value=shown,
        arrow="down",
        side=field.side,
    )
