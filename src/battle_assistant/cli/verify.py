"""`verify`: recomputes results by the GM's own rules."""

import json
from pathlib import Path

import click

from battle_assistant.cli import REFUSED, complain
from battle_assistant.cli.options import PATH, campaign_option, chosen_campaign
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.verifying import STATUS_NAMES, Checked, Verifier
from battle_assistant.files.walking import deliveries
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Refusal


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH)
@campaign_option
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each result.")
def verify(files: tuple[Path, ...], campaign_path: Path | None, as_json: bool) -> None:
    """Check result files, or chat codes in text files."""
    verifier = Verifier(chosen_campaign(campaign_path))
    passed = []
    for delivery in deliveries(files, with_hidden=True):
        inbox = Inbox(verifier)
        inbox.add_file(delivery)
        for checked in inbox.results:
            click.echo(_as_json(checked) if as_json else _told(checked))
            passed.append(checked.status == "verified")
        for fault in (*inbox.unreadable, *inbox.damaged_codes):
            complain(fault.reason)
            if as_json:
                refused = {"status": "refused", "message": say(fault.reason, "en")}
                click.echo(json.dumps({**refused, "file": fault.file}))
            passed.append(False)
        for name in inbox.skipped:
            complain(Phrase("{file} holds no result, and was left out.", file=name))
    if not passed:
        raise Refusal(Phrase("No result was found."))
    if not all(passed):
        raise SystemExit(REFUSED)


def _told(checked: Checked) -> str:
    lines = [
        Joined([checked.battle_id.title, checked.outcome], ": "),
        Phrase("Check code: {code}", code=checked.essentials.check_code),
        *checked.reasons,
        *checked.remarks,
    ]
    heading = Joined([checked.source, STATUS_NAMES[checked.status]], ": ")
    return "\n  ".join(map(say, [heading, *lines]))


def _as_json(checked: Checked) -> str:
    # Only now, as it loads the whole round report.
    from battle_assistant.exchange.round_report.fields import checked_fields

    return json.dumps({**checked_fields(checked), "file": checked.source})
