"""Puts wordings into German or English."""

import json
import locale
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from battle_assistant.spelling import printable
from battle_assistant.wording import Joined, Phrase, Plural, Wording

LANGUAGES = {"de": "Deutsch", "en": "English"}
CATALOGUES = Path(__file__).parent.parent / "locale"

_GAP = re.compile(r"\{(\w+)\}")
_chosen: str | None = None


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), None)
    if name is None and sys.platform == "win32":
        name = locale.getlocale()[0]
    return "de" if (name or "").lower().startswith(("de", "german")) else "en"


def language() -> str:
    return _chosen or system_language()


def chosen_language() -> str | None:
    return _chosen


def set_language(code: str | None) -> None:
    """None follows the system."""
    global _chosen
    _chosen = code


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    before = _chosen
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@cache
def _catalogue_files(code: str) -> list[Path]:
    """The tablet edition has one JSON file in place of a language's gettext catalogues."""
    return [*CATALOGUES.glob(f"{code}.json"), *sorted((CATALOGUES / code).glob("*.po"))]


@cache
def _read_catalogue(path: Path) -> dict[str, str]:
    """Catalogues are read as they are, so there is no compiled copy to go stale."""
    if path.suffix == ".json":
        return dict(json.loads(path.read_bytes()))
    import polib

    translations = {}
    for entry in polib.pofile(str(path), encoding="utf-8"):
        if entry.msgid_plural:
            translations[entry.msgid] = entry.msgstr_plural[0]
            translations[entry.msgid_plural] = entry.msgstr_plural[1]
        else:
            translations[entry.msgid] = entry.msgstr
    return translations


def whole_catalogue(code: str) -> dict[str, str]:
    return {
        key: text for path in _catalogue_files(code) for key, text in _read_catalogue(path).items()
    }


def _translated(source: str, code: str) -> str:
    # One file at a time, so that the home screen needs only the first.
    for path in _catalogue_files(code):
        if translation := _read_catalogue(path).get(source):
            return translation
    return source


def say(wording: Wording, code: str | None = None) -> str:
    code = code or language()
    match wording:
        case str():
            return printable(wording)
        case int():
            return str(wording)
        case Joined():
            return wording.separator.join(say(part, code) for part in wording.parts)
        case Plural():
            form = wording.one if wording.count == 1 else wording.many
            values = {"count": wording.count, **wording.values}
            return _fill(_translated(form, code), values, code)
        case Phrase(template=str() as source):
            return _fill(_translated(source, code), wording.values, code)
        case Phrase():
            return _fill(say(wording.template, code), wording.values, code)
    return wording.in_language(code)


def _fill(template: str, values: Mapping[str, Wording], code: str) -> str:
    # Not str.format: a GM's rule text may hold any braces, and must reach no attributes.
    return _GAP.sub(lambda gap: say(values.get(gap[1], gap[0]), code), template)


def _(source: str, /, **values: Wording) -> str:
    """A catalogue entry in the current language."""
    return say(Phrase(source, **values))
