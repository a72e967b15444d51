"""Choosing another campaign on this device, to play on its map again."""

from collections.abc import Callable

from battle_assistant.presenters.desk.picks import Pick, pick
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.season.chronicle import ChronicleT
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.storage.campaigns import campaign_listings
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal, Wording


async def pick_earlier(
    screen: DeskScreen, size_of: Callable[[ChronicleT], Wording | None]
) -> ChronicleT | None:
    """Asks for another campaign with a map. `size_of` describes its map, or gives None."""
    own: ChronicleT = screen.editing.chronicle
    others, picks = dict[str, ChronicleT](), []
    for one in campaign_listings(screen.app.home):
        if one.card and one.card.system == own.system and one.path != screen.editing.campaign.path:
            chronicle = OpenCampaign(one.path).chronicle
            if isinstance(chronicle, type(own)) and (size := size_of(chronicle)):
                others[one.path.name] = chronicle
                picks.append(Pick(one.path.name, chronicle.name, size, "campaign"))
    if not picks:
        raise Refusal(Phrase("This device has no other season. Take its file over first."))
    return others.get(await pick(screen.app, _("An earlier season's map"), picks) or "")
