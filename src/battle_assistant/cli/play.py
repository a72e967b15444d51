"""`play`: battle files, without the screen."""

import json
from pathlib import Path

import click

from battle_assistant.cli import REFUSED, complain
from battle_assistant.cli.options import PATH, campaign_option, chosen_campaign
from battle_assistant.exchange.chat.codes import chat_code
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.files.documents import read_document
from battle_assistant.session.unattended import Played, play_file
from battle_assistant.text.battle_text import occasion_of, title_of
from battle_assistant.text.language import _, say
from battle_assistant.text.plain import line_text, panels_text
from battle_assistant.wording import Phrase, Refusal, Wording


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH)
@campaign_option
@click.option(
    "--auto", is_flag=True, help="Roll missing dice and take each missing choice's default."
)
@click.option("--seed", type=int, help="Makes the dice of --auto repeatable.")
@click.option(
    "--out",
    type=PATH,
    metavar="DIR",
    help="Write a result file for each finished battle.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def play(
    files: tuple[Path, ...],
    campaign_path: Path | None,
    auto: bool,
    seed: int | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Play battle files without the screen."""
    campaign, all_finished = chosen_campaign(campaign_path), True
    for path in files:
        problem: Wording | None
        try:
            file = read_battle_file(read_document(path), campaign)
            played = play_file(file, auto=auto, seed=seed)
            problem = played.waits_for
            line = {"status": "waiting" if problem else "finished", **_report(played, out, as_json)}
        except Refusal as refusal:
            problem, line = refusal.reason, {"status": "refused"}
        if problem:
            complain(problem)
            # JSON is the same in every language.
            line["message"] = say(problem, "en")
            all_finished = False
        if as_json:
            click.echo(json.dumps({**line, "file": str(path)}))
    if not all_finished:
        raise SystemExit(REFUSED)


def _report(played: Played, out: Path | None, as_json: bool) -> dict[str, object]:
    battle = played.run.battle
    warnings = played.file.warnings(played.run)
    for warning in warnings:
        complain(Phrase("Warning: {text}", text=warning))
    fields = {**played.figures, "warnings": [say(warning, "en") for warning in warnings]}
    if battle.question:
        fields["waiting_for"] = battle.question.key
    else:
        fields |= {
            "check_code": check_code(played.result),
            "chat_code": chat_code(played.result, battle),
        }
        if out:
            fields["result_file"] = str(played.write(out))
    if not as_json:
        lines = [say(title_of(battle.setup)), say(occasion_of(battle))]
        lines += [f"  {line_text(upshot.line())}" for upshot in battle.preparation.upshots]
        if battle.summary is not None:
            lines.append(panels_text(battle.rules.system.result(battle.preparation).with_verdict()))
        if "result_file" in fields:
            lines.append(_("Result file: {path}", path=fields["result_file"]))
        if "chat_code" in fields:
            lines += [_("Check code: {code}", code=fields["check_code"]), fields["chat_code"]]
        click.echo("\n".join(lines) + "\n")
    return fields
