"""Arguments that several commands share."""

from pathlib import Path

import click

# Whether it can be read is for the input layer to say, in the user's language.
PATH = click.Path(path_type=Path, readable=False)

campaign_option = click.option(
    "--campaign",
    "campaign_path",
    type=PATH,
    metavar="FILE",
    help="The campaign file, with its players, rulings and house tables.",
)
