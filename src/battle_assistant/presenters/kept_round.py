"""Taking up a round's campaign file, in place of the one that this device keeps."""

from contextlib import suppress

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.files.documents import parse_document
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Bookmark, Navigator
from battle_assistant.session.kept_campaign import is_kept, keep_campaign, kept_campaign
from battle_assistant.text.language import _
from battle_assistant.wording import Refusal, Wording


async def open_round(app: Navigator, text: str, name: str, *, is_own: bool = False) -> None:
    """Keeps and shows a round. One that `is_own` replaces its campaign's other round unasked."""
    campaign = read_campaign(parse_document(text, name))
    if not is_kept(app.preferences, text):
        losses, question = _losses(app, campaign, is_own), _("Open {round}?", round=campaign.title)
        if losses and not await confirm(app, question, losses, _("Open it")):
            return
        keep_campaign(app.preferences, text, name)
    app.go_home()
    app.stack[0].reopen(Bookmark("campaign"))


def _losses(app: Navigator, arriving: CampaignFile, is_own: bool) -> list[Wording]:
    with suppress(Refusal):
        kept = kept_campaign(app.preferences)
        if kept is None or (is_own and kept.is_called(arriving.name)):
            return []
        is_older = kept.is_called(arriving.name) and (arriving.round or 0) < (kept.round or 0)
        return [
            *([_("This link is for an earlier round.")] if is_older else ()),
            _("It takes the place of {round}. Your battles stay.", round=kept.title),
        ]
    return [_("It takes the place of a campaign file that cannot be read.")]
