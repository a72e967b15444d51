"""One control for each kind of field. A control shows a value and reports a wish to change it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Input

from battle_assistant.battle.questions import Choice, Flag, Number, Question, Several, Words
from battle_assistant.spelling import printable
from battle_assistant.text.language import _, say
from battle_assistant.tui.widgets.buttons import Bar, Tap, caption, perform
from battle_assistant.tui.widgets.labels import Aside, Plain
from battle_assistant.tui.widgets.pickers import ChoicePage, NumberPage, Options, SeveralPage

Q = TypeVar("Q", bound=Question[Any])
Changed = Callable[[Any], object]
_ROOM_FOR_SEGMENTS = 37


class Control(VerticalGroup, Generic[Q]):
    """Its owner accepts or refuses a change in `changed`, and then calls `show`."""

    def __init__(self, field: Q, value: Any, changed: Changed) -> None:
        super().__init__(
            id="field-" + "".join(c if c.isascii() and c.isalnum() else "-" for c in field.key)
        )
        self.field, self.value, self.changed = field, value, changed

    def show(self, value: Any) -> None:
        if value != self.value:
            self.value = value
            if self.children:
                self.redraw()

    def redraw(self) -> None:
        raise NotImplementedError


class Switch(Control[Flag]):
    def _caption(self) -> Content:
        field = self.field
        return caption(field.label, field.locked or field.help, "[✓]" if self.value else "[ ]")

    def compose(self) -> ComposeResult:
        yield Tap(
            self._caption(),
            lambda: self.changed(not self.value),
            classes="option chosen" if self.value else "option",
            disabled=self.field.locked is not None,
        )

    def redraw(self) -> None:
        button = self.query_one(Tap)
        button.choose(self.value)
        button.relabel(self._caption())


class Stepper(Control[Number]):
    """A tap on the number itself opens a pad of digits."""

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield Plain(self.field.label, classes="label")
            yield Tap("−", partial(self._step, -1), classes="step less", repeats=True)
            yield Tap(
                self.value, self._type, classes="number" if self.field.high > 99 else "number short"
            )
            yield Tap("+", partial(self._step, 1), classes="step more", repeats=True)
        if presets := [n for n in self.field.presets if self.field.low <= n <= self.field.high]:
            yield Bar(
                *(
                    Tap(preset, partial(self.changed, preset), classes="preset")
                    for preset in presets
                )
            )
        if self.field.help:
            yield Aside(self.field.help, classes="above")

    def _step(self, direction: int) -> object:
        field = self.field
        # From an odd value, the first step goes to the next round one.
        base = self.value // field.step if direction > 0 else -(-self.value // field.step)
        value = min(max((base + direction) * field.step, field.low), field.high)
        return self.changed(value) if value != self.value else None

    async def _type(self) -> None:
        value = await self.app.push_screen_wait(NumberPage(self.field, self.value))
        if value is not None:
            perform(self, partial(self.changed, value))

    def redraw(self) -> None:
        self.query_one(".number", Tap).relabel(self.value)


class Spread(Control[Choice]):
    """All options at once."""

    def compose(self) -> ComposeResult:
        yield Plain(self.field.label, classes="above")
        yield Options(self.field.options, self.changed, [self.value], detailed=False, keys=False)
        if any(option.detail for option in self.field.options):
            yield Aside(self._detail())

    def _detail(self) -> str:
        chosen = (one.detail for one in self.field.options if one.id == self.value)
        return say(next(chosen, None) or "")

    def redraw(self) -> None:
        self.query_one(Options).choose([self.value])
        for aside in self.query_children(Aside):
            aside.show(self._detail())


class Picker(Control[Choice | Several]):
    """The value on a button that opens a page of options."""

    def _caption(self) -> Content:
        value = _("choose…") if self.value is None else say(self.field.describe(self.value))
        return Content.assemble(f"{say(self.field.label)}: ", (value, "bold"), " ▾")

    def compose(self) -> ComposeResult:
        yield Tap(self._caption(), self.pick, classes="option")

    async def pick(self) -> None:
        field = self.field
        page: Any = (
            ChoicePage(field, self.value)
            if isinstance(field, Choice)
            else SeveralPage(field, self.value)
        )
        value = await self.app.push_screen_wait(page)
        if value is not None:
            perform(self, partial(self.changed, value))

    def redraw(self) -> None:
        self.query_one(Tap).relabel(self._caption())


class Typed(Control[Words]):
    def compose(self) -> ComposeResult:
        field = Input(self.value, max_length=self.field.longest, select_on_focus=False)
        field.border_title = Content(say(self.field.label))
        yield field
        if self.field.help:
            yield Aside(self.field.help, classes="above")

    def on_input_changed(self, event: Input.Changed) -> None:
        text = printable(event.value)
        if text != self.value:
            self.value = text
            perform(self, partial(self.changed, text))

    def show(self, value: Any) -> None:
        # The owner's value has lost the space that the user has only just typed.
        if " ".join(self.value.split()) != " ".join(value.split()) and not self.has_focus_within:
            super().show(value)

    def redraw(self) -> None:
        self.query_one(Input).value = self.value


def control(
    field: Question[Any], value: Any, changed: Changed, *, spread: bool = False
) -> Control[Any]:
    """With `spread`, a choice shows all its options, however many."""
    match field:
        case Flag():
            return Switch(field, value, changed)
        case Number():
            return Stepper(field, value, changed)
        case Words():
            return Typed(field, value, changed)
        case Choice():
            longest = max(cell_len(say(option.label)) for option in field.options)
            fits = (
                len(field.options) <= 3 and (longest + 2) * len(field.options) <= _ROOM_FOR_SEGMENTS
            )
            return (Spread if spread or fits else Picker)(field, value, changed)
        case Several():
            return Picker(field, value, changed)
    raise TypeError(f"no control for {type(field).__name__}")
