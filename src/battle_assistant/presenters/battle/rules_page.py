"""The rules that a battle's turns may need, in full."""

from collections.abc import Iterator, Sequence

from battle_assistant.battle.board import Board
from battle_assistant.battle.panels import Panel
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels
from battle_assistant.text.language import _


class BattleRules(Presenter[None]):
    def __init__(self, app: Navigator, panels: Sequence[Panel]) -> None:
        super().__init__(app)
        self._panels = panels

    def page(self) -> Page:
        return Page(
            _("Rules for this battle"),
            tools=[self.back()],
            body=[Panels("all", self._panels)],
            bar=[Button("next", _("Back to the battle"), self.close, key="n", kind="main")],
        )


def way_to_all_rules(app: Navigator, board: Board) -> Iterator[Button]:
    if in_full := board.all_rules:
        yield Button(
            "all-rules",
            _("Rules for this battle"),
            lambda: app.open(BattleRules(app, in_full())),
            key="i",
            kind="option",
            icon="rules",
            arrow="on",
        )
