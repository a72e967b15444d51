"""`army`: reads an army list and shows what the app takes from it."""

import json
from pathlib import Path

import click

from battle_assistant.armies import read_list_file
from battle_assistant.armies.list_fields import army_fields
from battle_assistant.armies.summary import GUESSES, heading, total_doubt, unit_line
from battle_assistant.cli import complain
from battle_assistant.cli.options import PATH
from battle_assistant.text.language import say


@click.command()
@click.argument("file", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def army(file: Path, as_json: bool) -> None:
    """Read an army list from Old World Builder, New Recruit or Battle Builder."""
    read = read_list_file(file)
    army_list = read.army
    if as_json:
        click.echo(json.dumps(army_fields(army_list)))
    else:
        click.echo(say(heading(army_list)))
        for unit in army_list.units:
            click.echo(f"{unit.points:>6}  {say(unit_line(unit))}")
        if any(unit.guessed for unit in army_list.units):
            click.echo(say(GUESSES))
    for doubt in filter(None, (*read.remarks, total_doubt(army_list))):
        complain(doubt)
