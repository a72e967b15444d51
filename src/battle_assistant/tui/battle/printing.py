"""The briefing or the report as a page to print."""

from typing import TYPE_CHECKING

from battle_assistant.battle.engine import Battle
from battle_assistant.campaign.results import result_stem

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


async def hand_over_sheet(app: "BattleAssistant", battle: Battle) -> None:
    from battle_assistant.text.sheet import sheet_html

    name = f"{result_stem(battle.setup)}.html"
    if told := await app.platform.hand_over(app, name, sheet_html(battle).encode()):
        app.page.tell(told)
