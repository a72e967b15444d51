"""Screens that pick one value: an option, several options, or a number."""

from collections.abc import Sequence
from functools import partial

from battle_assistant.battle.questions import Choice, Number, Several
from battle_assistant.battle.setup_pages import Assortment
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.options import option_tiles
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.text.language import _, say

_MOST_DIGITS = 7


def toggled(chosen: Sequence[str], key: str) -> list[str]:
    return [one for one in chosen if one != key] if key in chosen else [*chosen, key]


class ChoicePicker(Presenter[str]):
    def __init__(self, app: Navigator, choice: Choice, value: str | None = None) -> None:
        super().__init__(app)
        self._choice, self._value = choice, value

    def page(self) -> Page:
        choice = self._choice
        body: list[Part] = [Text("help", say(choice.help), "aside")] if choice.help else []
        body.append(option_tiles("option", choice.options, self.close, [self._value]))
        body += [Panels("context", choice.context())] if choice.context else []
        return Page(say(choice.label), body=body, floats=True)


class SeveralPicker(Presenter[list[str]]):
    def __init__(self, app: Navigator, several: Several, value: Sequence[str] | None) -> None:
        super().__init__(app)
        self._several, self._value = several, list(value or ())
        self._folded = several.rare if isinstance(several, Assortment) else ()

    def page(self) -> Page:
        several, done = self._several, partial(self.close, self._value)
        options = [one for one in several.options if one.id not in self._folded]
        body: list[Part] = [option_tiles("option", options, self._toggle, self._value)]
        if self._folded and isinstance(several, Assortment):
            label = say(several.rare_label)
            body.append(Button("rare", label, self._unfold, key="m", kind="minor", icon="more"))
        return Page(
            say(several.label),
            tools=[self.back(intent=done)],
            body=body,
            bar=[self.done_button(done)],
            floats=True,
        )

    def _unfold(self) -> None:
        self._folded = ()

    def _toggle(self, key: str) -> None:
        self._value = toggled(self._value, key)


class NumberPad(Presenter[int]):
    """A pad of digits, so that no number needs a keyboard."""

    def __init__(self, app: Navigator, number: Number, value: int | None) -> None:
        super().__init__(app)
        self._number, self._value = number, number.fallback() if value is None else value
        self._digits: str | None = None

    def page(self) -> Page:
        shown = str(self._value) if self._digits is None else self._digits or "_"
        last = [
            self._digit("0"),
            Button("erase", _("Erase"), self._erase, key="backspace", icon="erase", repeats=True),
        ]
        if self._number.low < 0:
            last.insert(0, Button("negate", "±", self._negate, key="-"))
        rows = [*([*map(self._digit, row)] for row in ("123", "456", "789")), last]
        return Page(
            say(self._number.label),
            body=[
                Text("digits", shown, "banner"),
                *(Group(f"row-{at}", row, "row") for at, row in enumerate(rows)),
            ],
            bar=[self.done_button(self._done)],
            floats=True,
        )

    def _digit(self, digit: str) -> Button:
        return Button(f"digit-{digit}", digit, partial(self._add, digit), key=digit, repeats=True)

    def _add(self, digit: str) -> None:
        self._digits = ((self._digits or "") + digit)[:_MOST_DIGITS]

    def _erase(self) -> None:
        self._digits = (self._digits or "")[:-1]

    def _negate(self) -> None:
        digits = self._digits or ""
        self._digits = digits[1:] if digits.startswith("-") else f"-{digits}"

    def _done(self) -> None:
        self.close(self._number.read(self._digits or self._value))
