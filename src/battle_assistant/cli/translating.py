"""The help and click's own messages in the user's language."""

import gettext
import os
import re
from copy import copy
from typing import TypeVar

import click

from battle_assistant.text.catalogues import DOMAIN, compiled_folder
from battle_assistant.text.language import _, language
from battle_assistant.wording import Phrase, Plural

CommandT = TypeVar("CommandT", bound=click.Command)

HELP_FLAGS = ("-h", "--help")

# Click looks these up itself. They are listed so that the catalogue is checked for them: those that
# our commands can come to. One that a later click rewords stays English.
CLICKS_MESSAGES = (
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


def translate_clicks_messages() -> None:
    """Click asks gettext's current domain, which takes its language from the environment."""
    code = language()
    os.environ["LANGUAGE"] = code
    gettext.bindtextdomain(DOMAIN, compiled_folder(code))
    gettext.textdomain(DOMAIN)


def with_translated_help(command: CommandT) -> CommandT:
    translated = copy(command)
    translated.help = command.help and _(command.help)
    # Click would cut its own summary off at the end of the line.
    translated.short_help = translated.help and re.split(r"(?<=\.)\s", translated.help)[0]
    translated.params = [copy(parameter) for parameter in command.params]
    for option in translated.params:
        if isinstance(option, click.Option) and option.help:
            option.help = _(option.help)
    if isinstance(translated, click.Group):
        inner = translated.commands
        translated.commands = {name: with_translated_help(one) for name, one in inner.items()}
    return click.help_option(*HELP_FLAGS, help=_("Show this help."))(translated)
