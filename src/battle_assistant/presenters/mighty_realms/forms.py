"""What the desk opens for a Mighty Realms season."""

from collections.abc import Callable, Iterator

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import Forms
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.mighty_realms.builds import RealmBuilds
from battle_assistant.presenters.mighty_realms.dealings import Dealings
from battle_assistant.presenters.mighty_realms.dice import Dungeons, Expeditions
from battle_assistant.presenters.mighty_realms.fronts import screen_for_outcome
from battle_assistant.presenters.mighty_realms.hub import RealmsHub
from battle_assistant.presenters.mighty_realms.leaving import Leaving
from battle_assistant.presenters.mighty_realms.map_choice import MapChoice, send_picture_button
from battle_assistant.presenters.mighty_realms.map_editor import MapEditor
from battle_assistant.presenters.mighty_realms.orders import RealmOrders
from battle_assistant.presenters.mighty_realms.outcomes import OutcomeEditor
from battle_assistant.presenters.mighty_realms.own_realm import OwnRealm
from battle_assistant.presenters.mighty_realms.realm_form import RealmForm
from battle_assistant.presenters.mighty_realms.territories import TerritoryForm
from battle_assistant.presenters.mighty_realms.work import WholeRound
from battle_assistant.presenters.mighty_realms.zones import DeploymentZones
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import entry
from battle_assistant.season.findings import Finding
from battle_assistant.text.language import _


def _place_of(editing: Editing, finding: Finding) -> DeskScreen:
    spot, chronicle = finding.spot, editing.chronicle
    number, name, position = spot.round or 0, spot.name or "", spot.position or 0
    if spot.part == "expeditions" and finding.fault.kind == "artefact":
        dungeons = Dungeons(editing)
        return dungeons if dungeons.waiting else Expeditions(editing, number)
    places: dict[str, Callable[[], DeskScreen]] = {
        "realms": lambda: RealmForm(editing, chronicle.realms[position].player),
        "territories": lambda: TerritoryForm(editing, chronicle.territories[position].name),
        "map": lambda: MapEditor(editing),
        "orders": lambda: RealmOrders(editing, number, name),
        "outcomes": lambda: screen_for_outcome(editing, finding),
        "expeditions": lambda: Expeditions(editing, number),
        "builds": lambda: RealmBuilds(editing, number, name),
        "drop_outs": lambda: Leaving(
            editing, number, chronicle.round(number).drop_outs[position].player
        ),
    }
    return places[spot.part]() if spot.part in places else Dealings(editing, number)


def _campaign_options(screen: DeskScreen) -> Iterator[Button]:
    detail, choose = _("Hexes, your own picture, or none"), screen.opener(MapChoice)
    yield entry("map-choice", _("Which map?"), detail, choose, key="k", icon="campaign")


def _rule_options(screen: DeskScreen) -> Iterator[Button]:
    label, detail = _("Deployment zones"), _("Where each side sets up")
    yield entry("zones", label, detail, screen.opener(DeploymentZones), key="z", icon="deployment")


FORMS = Forms(
    hub=RealmsHub,
    whole_round=WholeRound,
    outcome_editor=OutcomeEditor.of,
    place_of=_place_of,
    campaign_options=_campaign_options,
    rule_options=_rule_options,
    turn_hub=OwnRealm,
    attachments=send_picture_button,
    claim=lambda editing, battle: OutcomeEditor.of(editing, battle).ask_for_claim,
)
