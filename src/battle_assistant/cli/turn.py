"""`turn`: a player's view of the GM's message, and his answer as a sealed code."""

import json
from dataclasses import replace
from pathlib import Path

import click

from battle_assistant.battle.model import Model
from battle_assistant.battle.panels import Line, Notes
from battle_assistant.cli.options import PATH
from battle_assistant.exchange.private_parts import player_called
from battle_assistant.exchange.turn_messages import TurnMessage, message_in
from battle_assistant.files.documents import Document, read_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.folders import user_folder
from battle_assistant.files.plain_text import read_text
from battle_assistant.season.edits import with_round
from battle_assistant.season.findings import Finding
from battle_assistant.text.plain import panels_text
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


@click.command()
@click.argument("message_file", metavar="MESSAGE", type=PATH)
@click.option("--player", required=True, metavar="NAME", help="Whose turn it is.")
@click.option(
    "--orders", type=PATH, metavar="FILE", help="Check these orders, and print them sealed."
)
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def turn(message_file: Path, player: str, orders: Path | None, as_json: bool) -> None:
    """Show what a player holds and may do now, or seal his orders for the GM."""
    message = message_in(read_text(message_file), str(message_file), player)
    if not message:
        cause = Phrase("This holds no message of a season. Its code begins with BR2-.")
        raise FileFault(str(message_file), cause)
    player, turns = player_called(player, message.public), message.turns
    if message.private and not message.is_for(player):
        cause = Phrase("This message is for {player} alone.", player=message.private.player)
        raise FileFault(str(message_file), cause)
    if orders:
        code = _sealed(message, player, _checked(message, player, read_document(orders)))
        text = f"{message.caption(player)}\n{code}"
        click.echo(json.dumps({"code": code, "text": text}) if as_json else text)
    elif as_json:
        click.echo(json.dumps({**_fields(message, player), **turns.fields(message.course, player)}))
    else:
        heading = Notes(None, [*map(Line, message.lines)])
        click.echo(panels_text([heading, *turns.panels(message.course, player)]))


def _fields(message: TurnMessage, player: str) -> dict[str, object]:
    reckoning = message.reckoning
    return {
        "campaign": message.view.name,
        "round": reckoning.number,
        "phase": message.phase,
        "deadline": reckoning.entries.deadline or None,
        "player": player,
        "due": player in message.turns.asked(reckoning),
        "battles": [one.pairing.stated for one in reckoning.battles],
        "private": message.private and message.private.known.model_dump(mode="json"),
    }


def _checked(message: TurnMessage, player: str, file: Document) -> Model:
    turns, phase, view = message.turns, message.phase, message.view
    if player not in turns.asked(message.reckoning):
        raise Refusal(
            Phrase("{player} has nothing to send now: {when}.", player=player, when=message.when)
        )
    with file.blamed():
        spellings = replace(view.spellings, packs=message.rulebook.packs)
        answer = turns.answer_model.read(file.mapping, spellings)
        entries = turns.with_answer(message.reckoning.entries, phase, player, answer)
    reckoning = message.rulebook.work_out(with_round(view, entries)).rounds[-1]
    if faults := turns.faults_of(reckoning, phase, player):
        raise Refusal(Joined((_with_its_line(one, file) for one in faults), "\n"))
    return turns.answer_in(entries, phase, player) or turns.answer_model()


def _with_its_line(fault: Finding, file: Document) -> Wording:
    keys = fault.spot.part, fault.spot.listing, fault.spot.position
    line = file.locate(tuple(key for key in keys if key is not None))[1]
    return FileFault(file.name, fault.message, line).reason


def _sealed(message: TurnMessage, player: str, answer: Model) -> str:
    # Only now, as these imports would slow down every other run.
    from battle_assistant.exchange.chat.sealed_codes import sealed_code
    from battle_assistant.exchange.computer_seals import seal
    from battle_assistant.session.stamping import letter_for
    from battle_assistant.storage.preferences import Preferences

    letter = letter_for(Preferences(user_folder()), message, player, answer)
    return sealed_code(letter.heading, seal(message.key, letter))
