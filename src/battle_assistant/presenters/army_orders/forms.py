"""What the desk opens for a campaign with order sheets."""

from battle_assistant.presenters.army_orders.encounter import EncounterForm
from battle_assistant.presenters.army_orders.hub import OrdersHub, OwnSheet
from battle_assistant.presenters.army_orders.sheet import OrderSheet
from battle_assistant.presenters.army_orders.work import WholeRound
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import Forms
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.season.findings import Finding


def _place_of(editing: Editing, finding: Finding) -> DeskScreen | None:
    spot, number = finding.spot, finding.spot.round or 0
    if spot.part == "encounters":
        return EncounterForm(editing, number, spot.position or 0)
    return OrderSheet(editing, number, spot.name or "") if spot.part == "orders" else None


FORMS = Forms(
    hub=OrdersHub,
    whole_round=WholeRound,
    outcome_editor=lambda editing, battle: WholeRound(editing, battle.round or 0),
    place_of=_place_of,
    turn_hub=OwnSheet,
)
