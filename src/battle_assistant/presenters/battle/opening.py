"""Starting and resuming a battle."""

from pathlib import Path

from battle_assistant.battle.system import Rules
from battle_assistant.presenters.battle.moves import may_go_on_unsaved
from battle_assistant.presenters.battle.screen import BattleScreen
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.saves import CannotSave


def _show(app: Navigator, session: OpenBattle) -> None:
    app.go_home()
    app.open(BattleScreen(app, session))


def resume_battle(app: Navigator, path: Path) -> None:
    _show(app, OpenBattle.resume(path))


async def start_battle(app: Navigator, rules: Rules, setup: object) -> bool:
    try:
        session = OpenBattle.start(app.shelf, rules, setup)
    except CannotSave as fault:
        if not await may_go_on_unsaved(app, fault):
            return False
        session = OpenBattle.start(app.shelf, rules, setup, keep_unsaved=True)
    _show(app, session)
    return True
