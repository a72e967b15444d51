"""A page that only shows panels."""

from collections.abc import Iterable, Sequence

from textual.widget import Widget

from battle_assistant.battle.panels import Panel
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Wording


class Reading(Page[None]):
    def __init__(
        self, heading: Wording, panels: Sequence[Panel], buttons: Sequence[Widget] = ()
    ) -> None:
        super().__init__(heading)
        self._panels, self._buttons = panels, buttons

    def body(self) -> Iterable[Widget]:
        yield Panels(self._panels)

    def bar(self) -> Iterable[Widget]:
        return self._buttons
