"""The help and click's own messages in the user's language."""

from copy import copy
from importlib import import_module
from typing import TypeVar

import click

from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural

CommandT = TypeVar("CommandT", bound=click.Command)

HELP_FLAGS = ("-h", "--help")

# Those that our commands can come to. One that a later click rewords stays English.
_MESSAGES = (
    Phrase("Usage:"),
    Phrase("Options"),
    Phrase("Commands"),
    Phrase("default: {default}"),
    Phrase("required"),
    Phrase("Error: {message}"),
    Phrase("Try '{command} {option}' for help."),
    Phrase("Missing argument"),
    Phrase("Missing option"),
    Phrase("Missing command."),
    Phrase("No such command {name!r}."),
    Phrase("No such option {name!r}."),
    Phrase("Option {name!r} does not take a value."),
    Phrase("Invalid value for {param_hint}: {message}"),
    Phrase("{value!r} is not a valid {number_type}."),
    Phrase("{value} is not in the range {range}."),
    Plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 0),
    Plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 0),
    Plural(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 0
    ),
    Plural("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 0),
)
_KNOWN = {one.template if isinstance(one, Phrase) else one.one for one in _MESSAGES}


def _gettext(message: str) -> str:
    return _(message) if message in _KNOWN else message


def _ngettext(one: str, many: str, count: int) -> str:
    return say(Plural(one, many, count)) if one in _KNOWN else one if count == 1 else many


def translate_messages() -> None:
    """Click asks gettext, which would need compiled catalogues and knows nothing of `--lang`."""
    for name in ("core", "exceptions", "formatting", "parser", "types"):
        vars(import_module(f"click.{name}")).update(_=_gettext, ngettext=_ngettext)


def with_translated_help(command: CommandT) -> CommandT:
    translated = copy(command)
    translated.help = command.help and _(command.help)
    translated.params = [copy(parameter) for parameter in command.params]
    for option in translated.params:
        if isinstance(option, click.Option) and option.help:
            option.help = _(option.help)
    if isinstance(translated, click.Group):
        inner = translated.commands
        translated.commands = {name: with_translated_help(one) for name, one in inner.items()}
    return click.help_option(*HELP_FLAGS, help=_("Show this help."))(translated)
