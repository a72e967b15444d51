"""`report`: the GM's round report."""

import gc
import sys
from pathlib import Path

import click

from battle_assistant.cli import REFUSED, complain
from battle_assistant.cli.options import PATH, campaign_option, chosen_campaign
from battle_assistant.cli.overwriting import write_output
from battle_assistant.exchange.round_report.formats import FORMATS
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.exchange.round_report.tables import in_short
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.walking import deliveries
from battle_assistant.text.language import _

_LONG_RUN = 50
_STANDARD_INPUT = Path("-")


@click.command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
@campaign_option
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option("--out", type=PATH, metavar="FILE", help="Write the report to a file.")
def report(
    paths: tuple[Path, ...], campaign_path: Path | None, format_name: str, out: Path | None
) -> None:
    """Add up a round from result files, folders and chats. The path - reads standard input."""
    inbox = Inbox(Verifier(chosen_campaign(campaign_path)))
    given = [path for path in paths if path != _STANDARD_INPUT]
    own_files = [path for path in (campaign_path, out) if path]
    files = deliveries(given, own_files, with_hidden=True)
    if len(files) >= _LONG_RUN:
        # Replays leave garbage, which is cheapest to collect while it is in the processor's cache.
        gc.set_threshold(10_000)
    hidden = len(files) < _LONG_RUN or not sys.stderr.isatty()
    label = _("Checking results")
    with click.progressbar(
        files, label=label, show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        for delivery in bar:
            inbox.add_file(delivery)
    if _STANDARD_INPUT in paths:
        inbox.add_stream(str(_STANDARD_INPUT), sys.stdin.buffer)
    made = make_report(inbox)
    content = FORMATS[format_name].render(made)
    if out:
        write_output(out, content)
        complain(in_short(made))
    else:
        # As bytes, so that Windows leaves the CSV's line ends alone.
        click.echo(content.encode(errors="replace"), nl=False)
    if made.problems:
        raise SystemExit(REFUSED)
