"""`season`: the standing of a season file, and its open round's campaign file."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from battle_assistant.cli import REFUSED, complain
from battle_assistant.cli.options import PATH
from battle_assistant.exchange.standing import Standing, season_fields, season_panels, standing_of
from battle_assistant.text.plain import panels_text
from battle_assistant.wording import Phrase, Plural, Refusal

_RESULTS = "--results"


class _WithSeveralResults(click.Command):
    """Click gives an option a fixed number of values, and a shell expands `results/*` to any."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread, option = list[str](), ""
        for argument in args:
            if argument.startswith("-"):
                option = argument
            elif option == _RESULTS and spread[-1] != _RESULTS:
                spread.append(_RESULTS)
            spread.append(argument)
        return super().parse_args(ctx, spread)


@click.command(cls=_WithSeveralResults)
@click.argument("file", type=PATH)
@click.option(
    _RESULTS,
    multiple=True,
    type=PATH,
    metavar="PATH...",
    help="Result files, folders and chats with the battles' outcomes and the sealed orders.",
)
@click.option(
    "--round",
    "after_round",
    type=click.IntRange(min=0),
    metavar="N",
    help="Show the standing after this round.",
)
@click.option("--pairings", type=PATH, metavar="OUT", help="Write the open round's campaign file.")
@click.option("--message", is_flag=True, help="Print the open round's message for the players.")
@click.option("--player", metavar="NAME", help="With --message: the one for this player alone.")
@click.option("--json", "as_json", is_flag=True, help="Print the standing as JSON.")
def season(
    file: Path,
    results: Sequence[Path],
    after_round: int | None,
    pairings: Path | None,
    message: bool,
    player: str | None,
    as_json: bool,
) -> None:
    """Work out a season: how the players stand, and who fights whom."""
    if player is not None and not message:
        raise Refusal(Phrase("--player goes with --message."))
    standing = standing_of(file, results, after_round)
    sent = {"message": _message(standing, player)} if message else {}
    if as_json:
        click.echo(json.dumps({**season_fields(standing), **sent}))
    else:
        click.echo(sent.get("message") or panels_text(season_panels(standing)))
        # The message goes to the players, and the problems to the GM alone.
        for one in standing.findings if message else ():
            complain(one.message)
    if pairings:
        _write_pairings(standing, pairings)
    if any(one.is_problem for one in standing.findings):
        raise SystemExit(REFUSED)


def _message(standing: Standing, player: str | None) -> str:
    from battle_assistant.exchange.computer_seals import new_key
    from battle_assistant.exchange.private_parts import (
        Private,
        has_a_code,
        player_called,
        text_without_code,
    )
    from battle_assistant.exchange.turn_messages import LONGEST_MESSAGE, turns_of
    from battle_assistant.files.folders import user_folder
    from battle_assistant.session.stamping import message_for
    from battle_assistant.storage.keys import keep_key, kept_keys
    from battle_assistant.storage.preferences import Preferences

    course, private = standing.course, None
    with standing.document.blamed():
        if player is not None:
            reader = player_called(player, course.chronicle)
            private = Private.after(course, standing.round or 0, reader)
            if not has_a_code(course, private):
                return text_without_code(course, private)
        turns_of(course)
    if not kept_keys(home := user_folder()):
        keep_key(home, new_key())
    text = message_for(Preferences(home), course, kept_keys(home)[0], private).text()
    if len(text.encode()) > LONGEST_MESSAGE:
        complain(Phrase("This message is too long for most chats. Send it as a file."))
    return text


def _write_pairings(standing: Standing, out: Path) -> None:
    # Only now, as these imports would slow down every other run.
    from battle_assistant.cli.overwriting import sealed, write_output
    from battle_assistant.exchange.outgoing import OutgoingRound

    with standing.document.blamed():
        if not (reckoning := standing.course.open_round):
            raise Refusal(Phrase("No round is open, so there are no pairings."))
    outgoing = OutgoingRound(standing.course.chronicle, reckoning)
    write_output(out, sealed(outgoing.text))
    pairings = Plural("{count} pairing", "{count} pairings", len(outgoing.file.pairings))
    complain(Phrase("{file}: {cause}", file=str(out), cause=pairings))
    if reckoning.is_secret:
        complain(Phrase("The orders are still secret, so the file has none of their battles."))
        return
    # A battle may wait for one of these.
    for one in (o for o in reckoning.questions if o not in standing.findings):
        complain(one.message)
