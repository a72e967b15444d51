"""Arguments and exit codes. Each command's module is imported only when it is called."""

import gc
import sys
from importlib import import_module
from typing import Any

import click

from battle_assistant.text.language import LANGUAGES, say, set_language
from battle_assistant.wording import Refusal, Wording

REFUSED = 1
_COMMANDS = ("play", "roll", "odds", "sheet", "verify", "report", "check", "army", "tablet")


def complain(message: Wording) -> None:
    click.echo(say(message), err=True)


def _choose_language(_context: click.Context, _option: click.Parameter, code: str | None) -> None:
    if code:
        set_language(code)


def _language_option() -> click.Option:
    return click.Option(
        ["--lang"],
        type=click.Choice(list(LANGUAGES), case_sensitive=False),
        callback=_choose_language,
        expose_value=False,
        is_eager=True,
        help="Language of the messages, in place of the system's.",
    )


def _accept_language(command: click.Command) -> None:
    """`--lang` works before and after a command's name."""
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
        return command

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
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="battle-assistant")
@click.pass_context
def commands(context: click.Context) -> None:
    """An offline table companion for wargame campaigns. Without a command, it starts the app."""
    if context.invoked_subcommand is None:
        # Nothing that the start creates is garbage, so collecting would only delay it.
        gc.disable()
        from battle_assistant.tui.app import run

        context.exit(run())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise be Windows-1252, which lacks many names' letters.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    commands(prog_name="battle-assistant")
