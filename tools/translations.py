"""Compares the German catalogues with the phrases in the source.

python tools/translations.py                 lists what is missing or unused
python tools/translations.py --add NAME.po   adds missing phrases to that catalogue, untranslated
python tools/translations.py --prune NAME.po removes its unused entries
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import polib
from babel.messages.extract import extract_from_dir

from battle_assistant.cli import commands

SOURCE = Path(__file__).parent.parent / "src" / "battle_assistant"
GERMAN = SOURCE / "locale" / "de"
HEADER = {
    "Language": "de",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


def help_texts(command: click.Command) -> Iterator[str]:
    texts = (command.help, *(getattr(option, "help", None) for option in command.params))
    yield from filter(None, texts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from help_texts(command.get_command(context, name))


def source_phrases() -> dict[str, tuple[str | None, str]]:
    """Each phrase with its plural and the first file that uses it."""
    methods = [("**.py", "python")]
    keywords = {"_": None, "Phrase": None, "Plural": (1, 2)}
    phrases: dict[str, tuple[str | None, str]] = {}
    for file, _line, message, *_ in extract_from_dir(SOURCE, methods, keywords=keywords):
        one, many = (message, None) if isinstance(message, str) else message
        # gettext finds a plural only in an entry that has one, so the plural's form wins.
        if one not in phrases or (many and not phrases[one][0]):
            phrases[one] = (many, file)
    for text in help_texts(commands):
        phrases.setdefault(text, (None, "cli"))
    return phrases


def catalogue_entries() -> list[polib.POEntry]:
    return [entry for path in sorted(GERMAN.glob("*.po")) for entry in polib.pofile(str(path))]


def open_catalogue(name: str) -> polib.POFile:
    path = GERMAN / name
    catalogue = polib.pofile(str(path), wrapwidth=100) if path.exists() else polib.POFile()
    catalogue.header = "The German text is model-written."
    catalogue.metadata = HEADER
    catalogue.wrapwidth = 100
    return catalogue


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--add", metavar="NAME.po")
    parser.add_argument("--prune", metavar="NAME.po")
    parser.add_argument("within", nargs="*", help="only phrases from these folders of the package")
    options = parser.parse_args()
    phrases = source_phrases()
    known = {entry.msgid for entry in catalogue_entries()}
    missing = {
        one: many
        for one, (many, file) in phrases.items()
        if one not in known and file.startswith(tuple(options.within or [""]))
    }
    if name := options.add or options.prune:
        catalogue = open_catalogue(name)
        if options.prune:
            catalogue[:] = [entry for entry in catalogue if entry.msgid in phrases]
        for one, many in missing.items() if options.add else ():
            plural = {"msgid_plural": many, "msgstr_plural": {0: "", 1: ""}} if many else {}
            catalogue.append(polib.POEntry(msgid=one, **plural))
        catalogue.save(str(GERMAN / name))
        return 0
    unused = [] if options.within else sorted(known - phrases.keys())
    for one in missing:
        print(f"missing ({phrases[one][1]}): {one}")
    for one in unused:
        print(f"unused: {one}")
    return 1 if missing or unused else 0


if __name__ == "__main__":
    sys.exit(main())
