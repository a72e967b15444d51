"""Starting and resuming a battle."""

from contextlib import suppress
from pathlib import Path

from battle_assistant.battle.system import Rules
from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.battle.moves import may_go_on_unsaved
from battle_assistant.presenters.battle.screen import BattleScreen
from battle_assistant.presenters.navigator import Bookmark, Navigator
from battle_assistant.presenters.starting import return_to
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.campaigns import campaign_paths
from battle_assistant.storage.saves import CannotSave, Save


def _show(app: Navigator, session: OpenBattle) -> None:
    app.go_home()
    app.open(BattleScreen(app, session))


def _campaign_of(app: Navigator, battle: Path) -> Path | None:
    """The campaign on this device that has started a battle from its map."""
    for path in campaign_paths(app.home):
        with suppress(FileFault):
            if isinstance(own := Save(path).value("battles"), dict) and battle.name in own:
                return path
    return None


def resume_battle(app: Navigator, path: Path) -> None:
    """Opens a battle, above its campaign if that is here, so that its result leads there."""
    if campaign := _campaign_of(app, path):
        app.go_home()
        way = Bookmark("desk"), Bookmark("gm-campaign", campaign.name)
        return_to(app, [*way, Bookmark("battle", path.name)])
        if isinstance(app.stack[-1], BattleScreen):
            return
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
