"""The rules that `--system` and `--campaign` choose."""

from pathlib import Path

import click

from battle_assistant.battle.system import Rules
from battle_assistant.cli.options import chosen_campaign
from battle_assistant.rulebooks import current_rules, find_system
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal

system_option = click.option(
    "--system", default=DEFAULT_SYSTEM, show_default=True, help="The rule system."
)


def chosen_rules(system: str, campaign_path: Path | None) -> Rules:
    try:
        system_id = find_system(system)
    except Refusal as refusal:
        raise click.UsageError(say(refusal.reason)) from None
    campaign = chosen_campaign(campaign_path)
    return campaign.rules if campaign else current_rules(system_id)
