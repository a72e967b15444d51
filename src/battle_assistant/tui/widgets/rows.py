"""A long list to tap on. It is one widget, so hundreds of rows cost little."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual.content import Content
from textual.widgets import OptionList

from battle_assistant.text.language import say
from battle_assistant.tui.widgets.buttons import perform
from battle_assistant.wording import Wording


@dataclass(frozen=True)
class Row:
    label: Wording
    detail: Wording
    then: Callable[[], object]


class Rows(OptionList):
    def __init__(self, rows: Sequence[Row] = ()) -> None:
        super().__init__()
        self.show(rows)

    def show(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        # With its dividing line, a row is three lines high, like a button.
        prompts = [
            part
            for row in rows
            for part in (
                Content.assemble((say(row.label), "bold"), "\n", say(row.detail) or " "),
                None,
            )
        ]
        self.set_options(prompts)
        self.highlighted = 0 if rows else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self._rows):
            perform(self, self._rows[event.option_index].then)
