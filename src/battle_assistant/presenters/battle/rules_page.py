"""The rules that a battle's turns may need, in full."""

from collections.abc import Iterator, Sequence

from battle_assistant.battle.board import Board
from battle_assistant.battle.panels import Panel
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Page, Panels
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.text.language import _


def _show(app: Navigator, panels: Sequence[Panel]) -> None:
    back = main_button(_("Back to the battle"), app.go_back)
    page = Page(_("Rules for this battle"), body=[Panels("all", panels)], bar=[back])
    app.open(Reading(app, page))


def way_to_all_rules(app: Navigator, board: Board) -> Iterator[Button]:
    if in_full := board.all_rules:
        yield entry(
            "all-rules",
            _("Rules for this battle"),
            "",
            lambda: _show(app, in_full()),
            key="i",
            icon="rules",
            arrow="on",
        )
