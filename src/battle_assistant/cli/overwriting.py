"""`--out` may replace an earlier output, but no input and nothing that a user keeps for the app."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.checking import kind_of
from battle_assistant.exchange.results import FORMAT
from battle_assistant.files.chat_exports import words_in
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.parcels import Text, pieces_in
from battle_assistant.files.walking import is_file, same_file_as
from battle_assistant.rulebooks.house import house_folder
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase


def refuse_to_destroy(out: Path, inputs: Iterable[Path], kept: Iterable[Path] = ()) -> None:
    """An earlier report may lie among the `inputs`. What is `kept` stays whatever it holds."""
    if not is_file(out):
        return
    is_out, text = same_file_as([out]), _text_of(out)
    holds_results = text is None or FORMAT in text or any(find_codes(words_in(text), out.name))
    is_spare = text is not None and not holds_results and (not text.strip() or _is_report(text))
    if any(map(is_out, kept)) or (not is_spare and any(map(is_out, inputs))):
        cause = Phrase("The output would overwrite a file that it is made from. Change --out.")
        raise FileFault(out, cause)
    if not is_spare and (holds_results or _is_for_the_app(out, text or "")):
        cause = Phrase(
            "The output would overwrite a file that may hold results or a campaign's data. "
            "Change --out."
        )
        raise FileFault(out, cause)


def _text_of(path: Path) -> str | None:
    """None for an archive, a mail, a save and whatever else is no plain text."""
    try:
        with path.open("rb") as file:
            pieces = pieces_in(file, path.name)
            first, is_all = next(pieces, None), next(pieces, None) is None
    except OSError as error:
        raise FileFault(path, system_cause(error)) from None
    return first.text if is_all and isinstance(first, Text) and first.name == path.name else None


def _is_report(text: str) -> bool:
    """In any format and language."""
    title = "|".join(re.escape(say(Phrase("Round report"), code)) for code in LANGUAGES)
    heading = rf'(?:# |"|<!doctype html>.{{,400}}<title>)?(?:{title})(?: · |[\n"<;,])'
    as_json = r'\{\s*"campaign":.*"resource_points":'
    return bool(re.match(f"{heading}|{as_json}", text, re.DOTALL))


def _is_for_the_app(path: Path, text: str) -> bool:
    """A campaign file, a battle file or house tables, even with a fault in it."""
    if path.suffix.lower() in (".yaml", ".yml") or same_file_as([house_folder()])(path.parent):
        return True
    with suppress(FileFault):
        document = parse_document(text, path.name)
        return isinstance(document.data, Mapping) and kind_of(document) != "house-tables"
    return False
