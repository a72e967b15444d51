"""The widgets for text fields and long lists. The home screen has neither."""

from typing import cast

from textual import events
from textual.content import Content
from textual.widgets import Input, OptionList, TextArea

from battle_assistant.presenters.parts import Row, Rows, TextField
from battle_assistant.tui.boxes import Cell
from battle_assistant.tui.controls import CellWidget, View, holder_of

_LINES, _FEWEST_ROWS = 10, 4


def _pass_on_with_alt(event: events.Key) -> None:
    """With Alt, a key presses its button even while the players type."""
    if event.key.startswith("alt+"):
        event.prevent_default()


def _write_on_frame(widget: CellWidget, label: str, key: str) -> None:
    widget.border_title = Content.assemble((f"{key} " if key else "", "bold $primary"), label)


class Field(Input, CellWidget):
    def __init__(self, cell: Cell) -> None:
        self.cell, self.part = cell, cast(TextField, cell.part)
        super().__init__(self.part.value, select_on_focus=False)
        self._reported: tuple[str, ...] = ()

    def height_at(self, width: int) -> int:
        return 2 if self.cell.slim else 3

    def on_key(self, event: events.Key) -> None:
        _pass_on_with_alt(event)

    def show(self, cell: Cell, key: str, view: View) -> None:
        is_another = self.is_another(cell, view)
        super().show(cell, key, view)
        before, part = self.part, cast(TextField, cell.part)
        self.part, self.placeholder, self.max_length = part, part.placeholder, part.longest
        if self.has_class("slim") != cell.slim:
            self.set_class(cell.slim, "slim", update=self.is_attached)
        _write_on_frame(self, part.label, key)
        # What is typed comes back a moment later, and perhaps without its last space.
        is_echo = part.value.split() == self.value.split() or part.value in self._reported
        if is_another or (part.value != before.value and not is_echo):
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


class Lines(TextArea, CellWidget):
    def __init__(self, cell: Cell) -> None:
        self.cell, self.part = cell, cast(TextField, cell.part)
        super().__init__(self.part.value, show_line_numbers=True)
        self._reported: set[str] = set()

    def height_at(self, width: int) -> int:
        return _LINES

    def on_key(self, event: events.Key) -> None:
        _pass_on_with_alt(event)

    def show(self, cell: Cell, key: str, view: View) -> None:
        is_another = self.is_another(cell, view)
        super().show(cell, key, view)
        before, part = self.part, cast(TextField, cell.part)
        self.part = part
        _write_on_frame(self, part.label, key)
        # What is typed comes back a moment later.
        if is_another or part.value not in (self.text, before.value, *self._reported):
            self.load_text(part.value)
        if part.value == self.text:
            self._reported.clear()

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        if self.text != self.part.value or self._reported:
            self._reported.add(self.text)
            if app := holder_of(self).listener:
                app.type(self.part.id, self.text)


def _starred(row: Row) -> str:
    return f"★ {row.label}" if row.icon == "applies" else row.label


class RowList(OptionList, CellWidget):
    """One widget, so that hundreds of rows cost little."""

    def __init__(self, cell: Cell) -> None:
        super().__init__()
        self.cell, self.part = cell, cast(Rows, cell.part)
        self._fill()

    def height_at(self, width: int) -> int:
        return _FEWEST_ROWS

    def show(self, cell: Cell, key: str, view: View) -> None:
        before = self.part.rows, self.cell.slim
        super().show(cell, key, view)
        self.part = cast(Rows, cell.part)
        if (self.part.rows, cell.slim) != before:
            self._fill()

    def _fill(self) -> None:
        names = [(Content.styled(_starred(row), "bold"), row.detail) for row in self.part.rows]
        if self.cell.slim:
            self.set_options(
                Content.assemble(name, (f" · {detail}" if detail else "", "$quiet"))
                for name, detail in names
            )
        else:
            # With its dividing line, a row is three lines high, like a button.
            prompts = (Content.assemble(name, "\n", detail or " ") for name, detail in names)
            self.set_options(one for prompt in prompts for one in (prompt, None))
        self.highlighted = 0 if names else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if app := holder_of(self).listener:
            app.pick_row(self.part.id, event.option_index)
