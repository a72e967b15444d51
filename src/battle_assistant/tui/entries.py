"""The widgets for text fields and long lists. The home screen has neither."""

from textual import events
from textual.content import Content
from textual.widgets import Input, OptionList, TextArea

from battle_assistant.presenters.parts import Row, Rows, TextField
from battle_assistant.tui.controls import holder_of, widget_id


class Field(Input):
    def __init__(self, part: TextField) -> None:
        super().__init__(
            part.value,
            part.placeholder,
            max_length=part.longest,
            select_on_focus=False,
            id=widget_id(part.id),
        )
        self.part = part
        self._reported: tuple[str, ...] = ()
        self._dress()

    def _dress(self) -> None:
        self.border_title = Content(self.part.label)
        self.placeholder = self.part.placeholder
        self.set_class(self.part.first, "first")

    def show(self, part: TextField) -> None:
        before, self.part = self.part, part
        if part != before:
            self._dress()
        # What is typed comes back a moment later, and perhaps without its last space.
        is_echo = part.value.split() == self.value.split() or part.value in self._reported
        if part.value != before.value and not is_echo:
            with self.prevent(Input.Changed):
                self.value = part.value
            self.cursor_position = len(part.value)
        if part.value.split() == self.value.split():
            self._reported = ()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if event.value != self.part.value or self._reported:
            self._reported += (event.value, " ".join(event.value.split()))
            if app := holder_of(self).listener:
                app.type(self.part.id, event.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if (app := holder_of(self).listener) and not app.submit(self.part.id):
            self.screen.focus_next()

    def on_paste(self, event: events.Paste) -> None:
        if holder_of(self).page.pasted:
            event.prevent_default()


class Lines(TextArea):
    def __init__(self, part: TextField) -> None:
        classes = "first" if part.first else ""
        super().__init__(part.value, id=widget_id(part.id), classes=classes)
        self.part, self.border_title = part, Content(part.label)
        self.show_line_numbers = True
        self._reported: set[str] = set()

    def show(self, part: TextField) -> None:
        before, self.part = self.part, part
        # What is typed comes back a moment later.
        if part.value == self.text:
            self._reported.clear()
        elif part.value != before.value and part.value not in self._reported:
            self.load_text(part.value)

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        if self.text != self.part.value or self._reported:
            self._reported.add(self.text)
            if app := holder_of(self).listener:
                app.type(self.part.id, self.text)


def _starred(row: Row) -> str:
    return f"★ {row.label}" if row.icon == "applies" else row.label


class RowList(OptionList):
    """One widget, so that hundreds of rows cost little."""

    def __init__(self, part: Rows) -> None:
        super().__init__(id=widget_id(part.id), classes="first" if part.first else "")
        self.part = part
        self._fill()

    def show(self, part: Rows) -> None:
        before, self.part = self.part, part
        if part.rows != before.rows:
            self._fill()

    def _fill(self) -> None:
        # With its dividing line, a row is three lines high, like a button.
        rows = self.part.rows
        prompts = (
            Content.assemble((_starred(row), "bold"), "\n", row.detail or " ") for row in rows
        )
        self.set_options([one for prompt in prompts for one in (prompt, None)])
        self.highlighted = 0 if rows else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if app := holder_of(self).listener:
            app.pick_row(self.part.id, event.option_index)
