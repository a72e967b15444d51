"""`roll`: one roll on one table."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from battle_assistant.battle.model import find_entry
from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.system import Rules
from battle_assistant.battle.tables import Row
from battle_assistant.cli.options import campaign_option
from battle_assistant.cli.systems import chosen_rules, system_option
from battle_assistant.session.app_dice import new_seed, throw
from battle_assistant.text.language import say
from battle_assistant.text.plain import line_text
from battle_assistant.wording import Joined, Phrase, Refusal


@click.command()
@click.argument("table_name", metavar="TABLE")
@click.option("--dice", metavar="3,4", help="The faces of real dice.")
@system_option
@campaign_option
@click.option("--json", "as_json", is_flag=True, help="Print the roll as JSON.")
def roll(
    table_name: str, dice: str | None, system: str, campaign_path: Path | None, as_json: bool
) -> None:
    """Roll once on a table, such as scenario, weather or winds."""
    rules = chosen_rules(system, campaign_path)
    tables = rules.pack.tables
    try:
        key = find_entry(table_name, tables)
    except Refusal as refusal:
        raise click.UsageError(say(refusal.reason)) from None
    table = tables[key]
    question = Roll(key, table.name, table.rolled)
    faces = throw(new_seed(), question) if dice is None else question.read(dice)
    found = table.row_for(sum(faces))
    if as_json:
        click.echo(json.dumps({"table": key, "faces": faces, "total": sum(faces), "row": found}))
        return
    row = table.rows[found]
    outcome = Joined([row.name, row.text and Phrase(row.text, total=sum(faces))], " – ")
    click.echo(line_text(Line(outcome, table.name, dice=question.thrown(faces))))
    for line in _effects(rules, row):
        click.echo(f"  {line_text(line)}")


def _effects(rules: Rules, row: Row) -> Iterator[Line]:
    """What the look-up says of a row beyond its text."""
    for article in rules.system.articles(rules.pack, None):
        for panel in article.panels if article.name is row.name else ():
            if isinstance(panel, Notes):
                yield from (line for line in panel.lines if line.text is not row.text)
