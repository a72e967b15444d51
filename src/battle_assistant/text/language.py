"""Puts wordings into German or English."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import ParamSpec, TypeVar

from battle_assistant.spelling import printable
from battle_assistant.text.catalogues import DOMAIN, compiled_folder
from battle_assistant.wording import Joined, Phrase, Plural, Wording

LANGUAGES = {"de": "Deutsch", "en": "English"}

_GAP = re.compile(r"\{(\w+)\}")
_chosen: str | None = None
_P = ParamSpec("_P")
_T = TypeVar("_T")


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
def _catalogue(code: str) -> gettext.NullTranslations:
    """English has none, as it is the language of the source."""
    return gettext.translation(DOMAIN, compiled_folder(code), [code], fallback=True)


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
            form = _catalogue(code).ngettext(wording.one, wording.many, wording.count)
            values = {"count": wording.count, **wording.values}
            return _fill(form, values, code)
        case Phrase(template=str() as source):
            # For an empty text, gettext gives the catalogue's header.
            return _fill(source and _catalogue(code).gettext(source), wording.values, code)
        case Phrase():
            return _fill(say(wording.template, code), wording.values, code)
    return wording.in_language(code)


def _fill(template: str, values: Mapping[str, Wording], code: str) -> str:
    # Not str.format: a GM's rule text may hold any braces, and must reach no attributes.
    return _GAP.sub(lambda gap: say(values.get(gap[1], gap[0]), code), template)


def _(source: str, /, **values: Wording) -> str:
    """A catalogue entry in the current language."""
    return say(Phrase(source, **values))


def cached_by_language(size: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """Like `lru_cache`, for a function whose result holds translated text."""

    def decorate(make: Callable[_P, _T]) -> Callable[_P, _T]:
        made = lru_cache(size)(lambda _code, *given, **named: make(*given, **named))
        return lambda *given, **named: made(language(), *given, **named)

    return decorate
