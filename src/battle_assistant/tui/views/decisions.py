"""Views of choices, forms, single values and notices."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.containers import HorizontalGroup, VerticalGroup
from textual.widget import Widget
from textual.widgets import Input

from battle_assistant.battle.panels import Line, Notes, notes
from battle_assistant.battle.questions import Choice, Flag, Form, Notice, Option, Question, Words
from battle_assistant.text.language import _
from battle_assistant.tui.views.base import Asking, QuestionView, View
from battle_assistant.tui.widgets.buttons import Tap, Tiles, perform
from battle_assistant.tui.widgets.fields import Control, control
from battle_assistant.tui.widgets.labels import Heading, Plain
from battle_assistant.tui.widgets.layout import Shown
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.tui.widgets.pickers import Options
from battle_assistant.wording import Refusal, Wording


def _lead(asking: Asking[Any]) -> Iterable[Widget]:
    yield Heading(asking.question.label)
    if asking.question.help:
        yield Plain(asking.question.help)


def _arranged(asking: Asking[Any], controls: Iterable[Widget]) -> Iterable[Widget]:
    """What was just rolled stands beside the question, so that it cannot push it out of sight."""
    context = [*asking.context, *asking.after]
    if not asking.before:
        yield from (*_lead(asking), *controls, Panels(context).add_class("spaced"))
    else:
        beside = Panels(context, columns=False).add_class("spaced", "only-wide")
        yield HorizontalGroup(
            VerticalGroup(Panels(asking.before, columns=False), beside),
            VerticalGroup(*_lead(asking), *controls),
            classes="halves",
        )
        yield Panels(context).add_class("spaced", "only-narrow")
    yield from asking.extras()


class ChoiceView(QuestionView[Choice]):
    """One tap answers."""

    def body(self) -> Iterable[Widget]:
        options = Options(self.question.options, self.asking.submit, [self.asking.draft])
        usual = [option.id for option in self.question.options].index(self.question.fallback())
        options.buttons[usual].add_class("first")
        return _arranged(self.asking, [options])


class FlagView(QuestionView[Flag]):
    def body(self) -> Iterable[Widget]:
        answers = [Option("yes", _("Yes"), locked=self.question.locked), Option("no", _("No"))]
        options = Options(answers, self.asking.submit)
        options.buttons[0 if self.question.default else 1].add_class("first")
        return _arranged(self.asking, [options])


class FormView(QuestionView[Question[Any]]):
    """A form's fields, or one value as a form of one field."""

    def __init__(self, asking: Asking[Question[Any]]) -> None:
        super().__init__(asking)
        question, draft = self.question, asking.draft
        self._form = question if isinstance(question, Form) else None
        self._fields = self._form.fields if self._form else [question]
        given = (draft or {}) if self._form else {} if draft is None else {question.key: draft}
        self._values = {field.key: given.get(field.key, field.fallback()) for field in self._fields}

    @property
    def _answer(self) -> Any:
        return self._values if self._form else self._values[self.question.key]

    def body(self) -> Iterable[Widget]:
        controls = [
            control(
                field if self._form else replace(field, label="", help=None),
                self._values[field.key],
                partial(self._set, field.key),
            )
            for field in self._fields
            if not (isinstance(field, Choice) and len(field.options) == 1)
        ]
        tiles = Tiles(*controls, width=36, id="fields").set_class(len(controls) == 1, "single")
        return _arranged(self.asking, [tiles, Panels(self._preview(), id="preview")])

    def bar(self) -> Iterable[Widget]:
        sealed = _("Done, hide it") if self.question.sealed_until else _("Go on")
        yield Tap(self.asking.button or sealed, self._submit, key="n", main=True, id="next")

    def on_mount(self) -> None:
        if isinstance(self.question, Words):
            self.query_one(Input).add_class("first")

    def on_input_submitted(self) -> None:
        perform(self, self._submit)

    def _submit(self) -> object:
        return self.asking.submit(self._answer)

    def _preview(self) -> Sequence[Shown]:
        form = self._form
        try:
            preview = form.preview(form.read(self._values)) if form and form.preview else ()
        except Refusal as refusal:
            preview = [Notes(None, [Line(refusal.reason, tone="warning")])]
        return preview

    def _set(self, key: str, value: object) -> None:
        self._values = {**self._values, key: value}
        self.asking.keep(self._answer)
        for shown in self.walk_children(Control):
            shown.show(self._values[shown.field.key])
        self.query_one("#preview", Panels).show(self._preview())


class NoticeView(QuestionView[Notice]):
    def __init__(self, asking: Asking[Notice], panels: Sequence[Shown] | None = None) -> None:
        super().__init__(asking)
        self._panels = asking.context if panels is None else panels

    def body(self) -> Iterable[Widget]:
        help_text = self.question.help
        lead = notes(None, [Line(help_text)] if help_text else [])
        yield Panels([*self.asking.before, *lead, *self._panels])

    def bar(self) -> Iterable[Widget]:
        yield from self.asking.extras()
        submit = partial(self.asking.submit, True)
        yield Tap(self.question.button, submit, key="n", main=True, id="next")


class Curtain(View):
    """Stands before a hidden choice until the right player has the screen."""

    def __init__(
        self, player: Wording, lift: Callable[[], object], before: Sequence[Shown]
    ) -> None:
        super().__init__()
        self._player, self._lift, self._before = player, lift, before

    def body(self) -> Iterable[Widget]:
        if self._before:
            yield Panels(self._before)
        yield Heading(_("Only {player} may look now.", player=self._player))
        yield Plain(_("Hand the screen over. The choice stays hidden until the reveal."))

    def bar(self) -> Iterable[Widget]:
        yield Tap(
            _("I am {player}", player=self._player), self._lift, key="i", main=True, id="next"
        )
