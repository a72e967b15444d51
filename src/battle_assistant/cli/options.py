"""Arguments that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from battle_assistant.exchange.gm_files.roster import CampaignFile

# Whether it can be read is for the input layer to say, in the user's language.
PATH = click.Path(path_type=Path, readable=False)

campaign_option = click.option(
    "--campaign",
    "campaign_path",
    type=PATH,
    metavar="FILE",
    help="The campaign file, with its players, rulings and house tables.",
)


def chosen_campaign(path: Path | None) -> "CampaignFile | None":
    if not path:
        return None
    # Only now, as these imports would slow down every other run.
    from battle_assistant.exchange.messages import open_campaign

    return open_campaign(path)
