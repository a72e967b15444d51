"""The view for each kind of question."""

from typing import Any

from battle_assistant.battle.questions import Choice, Flag, Notice
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.tui.views.base import Asking, View
from battle_assistant.tui.views.decisions import ChoiceView, FlagView, FormView, NoticeView
from battle_assistant.tui.views.roll import RollView
from battle_assistant.tui.views.shop import ShopView


def view_for(asking: Asking[Any]) -> View:
    match asking.question:
        case Roll():
            return RollView(asking)
        case Purchase():
            return ShopView(asking)
        case Choice():
            return ChoiceView(asking)
        case Flag():
            return FlagView(asking)
        case Notice():
            return NoticeView(asking)
    return FormView(asking)
