"""`sheet`: the printable briefing or report."""

from pathlib import Path

import click

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.questions import Briefing
from battle_assistant.cli import complain
from battle_assistant.cli.options import PATH
from battle_assistant.cli.overwriting import write_output
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.results import is_result, read_result
from battle_assistant.files.documents import read_document
from battle_assistant.session.unattended import play_file
from battle_assistant.text.sheet import sheet_html
from battle_assistant.wording import Phrase


def _battle_in(path: Path) -> Battle:
    document = read_document(path)
    if is_result(document):
        result = read_result(document)
        with document.blamed():
            return result.replayed()
    file = read_battle_file(document)
    play_file(file)  # Refuses an impossible answer that lies beyond the briefing, too.
    played = play_file(file, to_the_end=False)
    is_complete = isinstance(played.run.battle.preparation.pending, Briefing | None)
    if not is_complete and (waits_for := played.waits_for):
        complain(Phrase("The briefing is not complete yet. {reason}", reason=waits_for))
    return played.run.battle


@click.command()
@click.argument("file", type=PATH)
@click.option(
    "--out",
    required=True,
    type=PATH,
    metavar="PAGE.html",
    help="The page to write.",
)
def sheet(file: Path, out: Path) -> None:
    """Write the briefing of a battle file, or the report of a result file, as a page to print."""
    write_output(out, sheet_html(_battle_in(file)))
