"""What the desk opens for a Heider campaign."""

from collections.abc import Iterator

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import Forms
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.heider.aftermath import BattleForm, Looting, WayBack
from battle_assistant.presenters.heider.armies import ArmyList
from battle_assistant.presenters.heider.hub import HeiderHub, OwnArmy
from battle_assistant.presenters.heider.painter import HeiderPainter
from battle_assistant.presenters.heider.planning import Planning
from battle_assistant.presenters.heider.switches import GroupSwitches
from battle_assistant.presenters.heider.work import WholeRound
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import entry
from battle_assistant.season.findings import Finding
from battle_assistant.systems.heider.season.reckoning import HeiderReckoning
from battle_assistant.text.language import _


def _place_of(editing: Editing, finding: Finding) -> DeskScreen | None:
    spot = finding.spot
    if spot.round is None:
        return HeiderPainter(editing) if spot.part == "map" else ArmyList(editing)
    if spot.part != "battles":
        screen = {"orders": Planning, "loot": Looting}.get(spot.part)
        return screen(editing, spot.round, spot.name or "") if screen else None
    reckoning: HeiderReckoning = editing.campaign.course.round(spot.round)
    for one in (one for one in reckoning.retreats if one.battle.position == spot.position):
        if finding.subject == one.player or finding.fault.message == one.told:
            return WayBack(editing, spot.round, one.player)
    for battle in reckoning.fighting.battles:
        if finding.subject == battle.id.title:
            return BattleForm.of(editing, battle.id)
    return WholeRound(editing, spot.round) if spot.position is None else None


def _campaign_options(screen: DeskScreen) -> Iterator[Button]:
    label, detail = _("Gold and rulings"), _("The Horde's upkeep, hunger, and cities")
    yield entry("switches", label, detail, screen.opener(GroupSwitches), key="g", icon="ruling")


FORMS = Forms(
    hub=HeiderHub,
    whole_round=WholeRound,
    outcome_editor=BattleForm.of,
    place_of=_place_of,
    campaign_options=_campaign_options,
    turn_hub=OwnArmy,
)
