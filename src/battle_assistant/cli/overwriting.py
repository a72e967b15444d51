"""A command's output replaces only the app's own output of the same kind and round."""

import re
import zlib
from pathlib import Path

from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import read_text, tidy
from battle_assistant.files.walking import is_file
from battle_assistant.files.writing import write_file
from battle_assistant.frozen import frozen
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase

_SEAL = "battle-assistant season --pairings, checksum"
_MAP_SEAL = "battle-assistant map, checksum"
_LARGEST_OUTPUT = 64_000_000
# Each format from its heading to its last line, so that notes added below make it the user's.
_FORMS = (
    ("report", r"(?P<heading>TITLE)\n\d.*\n(?:(?s:.*)\n(?:- |    ).*\n)?"),
    ("report", r"# (?P<heading>TITLE)\n\n\d.*\n(?:(?s:.*)\n\|.*\n)?"),
    ("report", r'"(?P<heading>TITLE)"(?:[;,]"")*\n(?:".*\n)*'),
    ("report", r"<!doctype html>.*?<title>(?P<heading>TITLE)</title>(?s:.*)</html>\n"),
    ("report", r'\{\n "campaign": .*\n(?P<heading> "round": .*)\n "battles": (?s:.*)\n\}\n'),
    (
        "sheet",
        r'<!doctype html>(?>(?s:.*?)<div class="sheet[ \w]*"><header><h1>.*?</h1>)'
        r"(?P<heading>.*?)</header>(?s:.*)</html>\n",
    ),
)


@frozen
class _Output:
    """A report of several rounds, or of no results yet, names no round."""

    kind: str
    round: str | None
    campaign: str | None = None

    def is_like(self, other: "_Output") -> bool:
        is_same_round = self.round == other.round or None in (self.round, other.round)
        return is_same_round and (self.kind, self.campaign) == (other.kind, other.campaign)


def sealed(campaign_file: str) -> str:
    """With a checksum in its first line, as a GM may edit this output or write one like it."""
    if campaign_file.startswith("{\n"):
        rest = campaign_file.removeprefix("{\n")
        return f'{{"$schema": "{_seal_of(rest)}",\n{rest}'
    return f"# {_seal_of(campaign_file)}\n{campaign_file}"


def sealed_map(svg: str) -> str:
    """With a checksum too, as a GM may go on drawing in it."""
    return f"<!-- {_seal_of(svg, _MAP_SEAL)} -->\n{svg}"


def _seal_of(text: str, seal: str = _SEAL) -> str:
    return f"{seal} {zlib.crc32(tidy(text).encode()):08x}"


def write_output(out: Path, content: str) -> None:
    if is_file(out) and not _may_replace(out, tidy(content)):
        cause = Phrase(
            "Only the app's own, unchanged output of this kind and round is replaced. "
            "Choose another name, or delete the file."
        )
        raise FileFault(out, cause)
    write_file(out, content.encode(errors="replace"))


def _may_replace(out: Path, content: str) -> bool:
    try:
        there = read_text(out, _LARGEST_OUTPUT)
        # Nothing is lost with an empty file, or with the same output, sealed or not.
        if not there.strip() or content in (there, sealed(there)):
            return True
        earlier, new = _recognised(there), _recognised(content)
    except FileFault:
        return False
    # Only now, as most outputs are new files.
    from battle_assistant.exchange.chat.finding import find_codes

    return bool(earlier and new and earlier.is_like(new) and not any(find_codes(there, "")))


def _recognised(text: str) -> _Output | None:
    first, _, rest = text.partition("\n")
    if _seal_of(rest, _MAP_SEAL) in first:
        return _Output("map", None)
    if _seal_of(rest) in first:
        keys = parse_document(text, "").mapping
        return _Output("pairings", str(keys.get("round")), keys.get("name"))
    title = _in_any_language(Phrase("Round report"))
    number = _in_any_language(Phrase("campaign round {round}", round=""))
    for kind, form in _FORMS:
        if found := re.fullmatch(form.replace("TITLE", f"{title}(?: · .*?)?"), text):
            rounds = re.findall(rf'(?: · {number} ?|"round": )(\d+)', found["heading"])
            return _Output(kind, rounds[-1] if rounds else None)
    return None


def _in_any_language(phrase: Phrase) -> str:
    return "(?:{})".format("|".join(re.escape(say(phrase, code)) for code in LANGUAGES))
