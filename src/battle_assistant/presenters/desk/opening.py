"""The way into a campaign, and back to the desk's screens after a restart."""

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Hub
from battle_assistant.presenters.mighty_realms.overview import SeasonOverview
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.session.open_campaign import OpenCampaign


def open_campaign(app: Navigator, campaign: OpenCampaign) -> None:
    editing = Editing(app, campaign)
    if editing.is_season:
        app.open(SeasonOverview(editing))
    else:
        app.open(Hub(editing))
