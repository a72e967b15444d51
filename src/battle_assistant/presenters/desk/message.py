"""What the GM sends to the group's chat."""

from collections.abc import Sequence

from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.season.battles import Pairing
from battle_assistant.text.language import _, say
from battle_assistant.wording import Wording


def _listed(pairings: Sequence[Pairing], deadline: str) -> list[str]:
    due = [_("Deadline: {deadline}", deadline=deadline)] if deadline else []
    return [*(f"• {say(one.title_with_allies)}" for one in pairings), *due]


def round_message(campaign: CampaignFile, deadline: str, code: str, address: str = "") -> str:
    """The code comes last, where nothing that a chat adds can run into it."""
    how = _(
        "Copy this whole message. In Battle Assistant, tap your campaign or “Campaign file”, "
        "then “Paste”."
    )
    if address:
        # On iOS, an app on the home screen keeps its own data, and links open in the browser.
        lead = _("Open the link and tap your battle. If the app is on your home screen:")
        how = f"{lead} {how}"
    lines = [say(campaign.title), *_listed(campaign.pairings, deadline), "", how]
    return "\n".join([*lines, f"{address}#{code}" if address else code])


def reminder(title: Wording, missing: Sequence[Pairing], deadline: str) -> str:
    lead = _("{round}: these results are still missing.", round=title)
    return "\n".join([lead, *_listed(missing, deadline)])
