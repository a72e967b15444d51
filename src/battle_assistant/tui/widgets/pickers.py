"""Pages that pick one value: an option, several options, or a number."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from battle_assistant.battle.questions import Choice, Number, Option, Several
from battle_assistant.text.language import _, say
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Bar, Tap, Tiles, caption
from battle_assistant.tui.widgets.labels import Aside, Heading
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Wording

_FEW = 8


class Options(Tiles):
    """A button for each option. A locked one says why."""

    def __init__(
        self,
        options: Sequence[Option],
        then: Callable[[str], object],
        chosen: Collection[str | None] = (),
        *,
        detailed: bool = True,
        keys: bool = True,
    ) -> None:
        self._options, self._detailed = options, detailed
        details = [say(text) for one in options if (text := self._detail(one))]
        longest = max((cell_len(say(option.label)) for option in options), default=0)
        buttons = [
            Tap(
                self._caption(option, option.id in chosen),
                partial(then, option.id),
                key=str(position + 1) if keys and position < 9 else None,
                classes=f"{'option' if details else ''} {'chosen' if option.id in chosen else ''}",
                disabled=option.locked is not None,
            )
            for position, option in enumerate(options)
        ]
        if max(map(len, details), default=0) > 24:
            width = 36
        elif details:
            width = 18
        else:
            # Up to three short options share one row, as a switch does.
            width = min(longest + (2 if len(options) <= 3 else 4), 18)
        super().__init__(*buttons, width=max(width, 7))
        self.set_class(len(options) <= _FEW, "few")
        self.buttons = buttons

    def _detail(self, option: Option) -> Wording | None:
        return option.locked or (option.detail if self._detailed else None)

    def _caption(self, option: Option, chosen: bool) -> Content:
        return caption(option.label, self._detail(option), "✓" if chosen else "")

    def choose(self, chosen: Collection[str | None]) -> None:
        for option, button in zip(self._options, self.buttons, strict=True):
            if button.has_class("chosen") != (option.id in chosen):
                button.choose(option.id in chosen)
                button.relabel(self._caption(option, option.id in chosen))


class ChoicePage(Page[str]):
    def __init__(self, choice: Choice, value: str | None) -> None:
        super().__init__(choice.label)
        self._choice, self._value = choice, value

    def body(self) -> Iterable[Widget]:
        if self._choice.help:
            yield Aside(self._choice.help)
        yield Options(self._choice.options, self.leave, [self._value])
        if self._choice.context:
            yield Panels(self._choice.context()).add_class("spaced")


class SeveralPage(Page[list[str]]):
    def __init__(self, several: Several, value: Sequence[str]) -> None:
        super().__init__(several.label)
        self._several, self._value = several, list(value)

    def tools(self) -> Iterable[Widget]:
        yield Tap(_("Back"), lambda: self.leave(self._value), key="escape", id="back")

    def body(self) -> Iterable[Widget]:
        yield Options(self._several.options, self._toggle, self._value)

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Done"), lambda: self.leave(self._value), key="n", main=True, id="next")

    def _toggle(self, key: str) -> None:
        kept = [one for one in self._value if one != key]
        self._value = kept if key in self._value else [*kept, key]
        self.query_one(Options).choose(self._value)


class NumberPage(Page[int]):
    """A pad of digits, so that no number needs a keyboard."""

    def __init__(self, number: Number, value: int) -> None:
        super().__init__(number.label)
        self._number, self._value, self._digits = number, value, ""

    def body(self) -> Iterable[Widget]:
        yield Heading(self._value, id="digits")
        for row in ("123", "456", "789"):
            yield Bar(*map(self._digit, row))
        last = [
            self._digit("0"),
            Tap("⌫", partial(self._type, None), key="backspace", id="erase", repeats=True),
        ]
        if self._number.low < 0:
            last.insert(0, Tap("±", self._negate, key="-"))
        yield Bar(*last)

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Done"), self._done, key="n", main=True, id="next")

    def _digit(self, digit: str) -> Tap:
        return Tap(digit, partial(self._type, digit), key=digit, id=f"digit-{digit}", repeats=True)

    def _type(self, digit: str | None) -> None:
        self._show(self._digits[:-1] if digit is None else (self._digits + digit)[:7])

    def _negate(self) -> None:
        self._show(self._digits[1:] if self._digits.startswith("-") else f"-{self._digits}")

    def _show(self, digits: str) -> None:
        self._digits = digits
        self.query_one("#digits", Heading).show(digits or "_")

    def _done(self) -> None:
        self.leave(self._number.read(self._digits or self._value))
