"""What the desk opens for a hex campaign."""

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import Forms
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.hex_campaign.deployment import Deployment
from battle_assistant.presenters.hex_campaign.detachments import Detachments
from battle_assistant.presenters.hex_campaign.hub import HexHub
from battle_assistant.presenters.hex_campaign.outcomes import OutcomeEditor
from battle_assistant.presenters.hex_campaign.players import HexPlayers
from battle_assistant.presenters.hex_campaign.rounds import WholeRound
from battle_assistant.season.findings import Finding
from battle_assistant.systems.hex_campaign.season.deployment import PlayersSpot


def _place_of(editing: Editing, finding: Finding) -> DeskScreen:
    spot, chronicle = finding.spot, editing.chronicle
    if spot.round is not None:
        return WholeRound(editing, spot.round)
    if not isinstance(spot, PlayersSpot):
        return HexPlayers(editing) if chronicle.map else HexHub(editing)
    commander = chronicle.players[spot.side]
    if spot.position is None:
        is_over = sum(one.points for one in commander.detachments) > chronicle.points
        return Detachments(editing) if is_over or not commander.detachments else HexPlayers(editing)
    one = commander.detachments[spot.position]
    is_too_large = one.points > chronicle.cap and not one.allowed
    return (
        Detachments(editing) if is_too_large or not chronicle.map else Deployment(editing, one.name)
    )


FORMS = Forms(hub=HexHub, whole_round=WholeRound, outcome_editor=OutcomeEditor, place_of=_place_of)
