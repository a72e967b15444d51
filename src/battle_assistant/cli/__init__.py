"""Arguments and exit codes. Each command's module is imported only when it is called."""

import atexit
import gc
import sys
from importlib import import_module
from itertools import pairwise
from typing import Any

import click

from battle_assistant.cli.translating import (
    HELP_FLAGS,
    translate_clicks_messages,
    with_translated_help,
)
from battle_assistant.text.language import LANGUAGES, say, set_language
from battle_assistant.wording import Refusal, Wording

REFUSED = 1
_WANTS_HELP = "wants-help"
_COMMANDS = (
    "play",
    "roll",
    "odds",
    "sheet",
    "verify",
    "report",
    "season",
    "turn",
    "map",
    "check",
    "army",
    "rules",
    "tablet",
)


def complain(message: Wording) -> None:
    click.echo(say(message), err=True)


def _language_option() -> click.Option:
    return click.Option(
        ["--lang"],
        type=click.Choice(list(LANGUAGES), case_sensitive=False),
        expose_value=False,
        help="Language of the messages, in place of the system's.",
    )


def _accept_language(command: click.Command) -> None:
    """`--lang` may stand before and after a command's name. `parse_args` reads it."""
    if not any(option.name == "lang" for option in command.params):
        command.params.append(_language_option())
    for inner in command.commands.values() if isinstance(command, click.Group) else ():
        _accept_language(inner)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        _accept_language(command)
        return with_translated_help(command) if ctx.meta.get(_WANTS_HELP) else command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Wherever `--lang` stands, it holds for the help and for an error in what precedes it.
        words = [part for argument in args for part in argument.lower().split("=", 1)]
        for flag, code in pairwise(words):
            if flag == "--lang" and code in LANGUAGES:
                set_language(code)
        ctx.meta[_WANTS_HELP] = any(flag in args for flag in HELP_FLAGS) or args[-1:] == ["tablet"]
        if args:
            translate_clicks_messages()
        return super().parse_args(ctx, args)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Group.format_help(with_translated_help(self), ctx, formatter)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            complain(refusal.reason)
            ctx.exit(REFUSED)


@click.group(
    "battle-assistant",
    cls=_Commands,
    invoke_without_command=True,
    params=[_language_option()],
    context_settings={"help_option_names": list(HELP_FLAGS)},
)
@click.version_option(package_name="battle-assistant", help="Show the version.")
@click.pass_context
def commands(context: click.Context) -> None:
    """An offline table companion for wargame campaigns. Without a command, it starts the app."""
    if context.invoked_subcommand is None:
        from battle_assistant.cli.clipboard import system_clipboard
        from battle_assistant.tui.terminal import run

        context.exit(run(system_clipboard()))


def main() -> None:
    # Python's default of 700 has it search every model and widget again and again. With this one,
    # a short command or the app's launch needs no search at all.
    gc.set_threshold(300_000)
    # Its last search takes a tenth of a short command, for memory that is given back anyway.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise be Windows-1252, which lacks many names' letters.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    commands(prog_name="battle-assistant")
