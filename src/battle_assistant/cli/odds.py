"""`odds`: exact chances for a battle file."""

import json
from pathlib import Path

import click

from battle_assistant.cli.options import PATH, campaign_option, chosen_campaign
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.files.documents import read_document
from battle_assistant.session.unattended import odds_of
from battle_assistant.text.plain import panels_text


@click.command()
@click.argument("file", type=PATH)
@campaign_option
@click.option("--json", "as_json", is_flag=True, help="Print the chances as fractions in JSON.")
def odds(file: Path, campaign_path: Path | None, as_json: bool) -> None:
    """Show the exact odds of a battle file's tables and barrages."""
    figures, panels = odds_of(read_battle_file(read_document(file), chosen_campaign(campaign_path)))
    click.echo(json.dumps(figures, default=str) if as_json else panels_text(panels))
