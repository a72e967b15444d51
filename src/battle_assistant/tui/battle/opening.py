"""Starting and resuming a battle."""

import gc
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from battle_assistant.battle.system import Rules
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.session.saved_battles import example
from battle_assistant.storage.saves import CannotSave
from battle_assistant.tui.battle.screen import BattleScreen, unsaved_question

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


@cache
def _settle_in() -> None:
    """The rules live as long as the app. Searching them for garbage would stall a tap."""
    gc.collect()
    gc.freeze()


def _show(app: "BattleAssistant", session: OpenBattle) -> None:
    _settle_in()
    with app.batch_update():
        app.go_home()
        app.push_screen(BattleScreen(session))


def resume_battle(app: "BattleAssistant", path: Path) -> None:
    _show(app, OpenBattle.resume(path))


async def start_battle(app: "BattleAssistant", rules: Rules, setup: object) -> bool:
    try:
        session = OpenBattle.start(app.shelf, rules, setup)
    except CannotSave as fault:
        if not await app.push_screen_wait(unsaved_question(fault)):
            return False
        session = OpenBattle.start(app.shelf, rules, setup, keep_unsaved=True)
    _show(app, session)
    return True


async def start_example(app: "BattleAssistant", name: str) -> None:
    await start_battle(app, *example(name))
