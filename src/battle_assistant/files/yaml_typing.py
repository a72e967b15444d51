"""What people type in YAML and mean otherwise than YAML does."""

import re

from battle_assistant.spelling import quoted
from battle_assistant.wording import Phrase, Place, Refusal, Wording

# Stands for a `#` that starts no comment, while PyYAML reads.
NUMBER_SIGN = "\U0010fffd"

_INDENT = re.compile(r"^[ \t\u00a0]*[\t\u00a0][ \t\u00a0]*", re.MULTILINE)
_NO_BREAK_SPACE = re.compile(r"(?<=[:,-])\u00a0")
# Straight quotes and comments are matched first, so that curly quotes inside them stay.
_QUOTES = re.compile(
    r"""(?:^|(?<=[:,-] )|(?<=[\[{,]))(?P<gap> *+)"""
    r"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|"""
    r"""[“„”«»‘‚](?P<text>[^“„”«»\n]{0,2000}?)[”“«»’‘](?= *(?:$|[,:\]}#])))""",
    re.MULTILINE,
)
# 12, 12b, C4 or 3/7, as a field on a map is numbered.
_NUMBER = r"[A-Za-z]{0,2}-?[0-9]{1,4}[A-Za-z]?(?:[-/.][0-9]{1,3})?(?![^\s,\]}])"
_NUMBERED = re.compile(f"(?P<number> #{_NUMBER})(?P<alone> *$| +#)?")
_NUMBERED_IN_BRACKETS = re.compile(rf"(?<=\S )#(?={_NUMBER}[^\n#]{{0,400}}[\]}}])")
_EMPTY_IN_BRACKETS = re.compile(r"(?<=\w):(?=[,}])")
# Only these hold words of the user's own. After an id or a number, a `#` is always a comment.
_FREE_TEXT = frozenset(
    {"name", "campaign", "player", "players", "attacker", "defender", "ally", "units", "bearer"}
    | {"veteran", "claim", "reason", "special", "measurements", "text", "en", "de"}
    | {"target", "neighbours", "allowed", "proposedclaim"}
)
# Standing alone in brackets, as in `{type: plains, river}`, each of these says yes.
YES_OR_NO = frozenset(
    {"river", "wizardtower", "capitallost", "reserve", "butcheryincapital", "hill", "bridge"}
    | {"wall", "crossing", "owned", "allied", "attacksallies", "waybackblocked", "secretorders"}
    | {"siegerules", "quickrule", "coast", "fullywooded", "completevictory", "withoutreserve"}
)
_TEXT_WITH_COLON = re.compile(r"(?P<key>[\w.-]{1,60}): +(?P<text>[^\s\"'\[\]{}][^\[\]{}:]*)$")


def mend_typing(text: str, tab: int) -> str:
    """Undo what editors and phones do to YAML: tabs, no-break spaces and curly quotes."""

    def straight(match: re.Match[str]) -> str:
        if match["text"] is None:
            return match[0]
        return match["gap"] + "'" + match["text"].replace("'", "''") + "'"

    text = _INDENT.sub(lambda indent: indent[0].replace("\u00a0", " ").expandtabs(tab), text)
    return _QUOTES.sub(straight, _NO_BREAK_SPACE.sub(" ", text).replace("\t", " "))


def mend_brackets(text: str) -> str:
    """For a second try at `{name: Hex #12}` and `{river:}`, which YAML finds unclosed."""
    return _EMPTY_IN_BRACKETS.sub(": ", _NUMBERED_IN_BRACKETS.sub(NUMBER_SIGN, text))


def with_its_number(value: str, rest_of_line: str, place: Place) -> str:
    """`Hex #12` is a name. With words after the number it may as well be a comment."""
    found = _NUMBERED.match(rest_of_line)
    keys = [key for key in place if isinstance(key, str)]
    if not (found and keys and (keys[-1] in _FREE_TEXT or keys[-2:-1] == ["measurements"])):
        return value
    if not value and keys[-1] != "name":
        return value
    if found["alone"] is None:
        raise Refusal(
            Phrase(
                "From # on, this line would be a comment. If {rest} belongs to the text, put the "
                "whole text in quotes. If not, put a space after the #.",
                rest=quoted(rest_of_line.strip()),
            )
        )
    return (value + found["number"]).strip()


def colon_in_text(line: str, column: int) -> Wording | None:
    """The cause, if the reading stopped at a second colon, as in `name: Westmark: Der Krieg`."""
    found = _TEXT_WITH_COLON.search(line[max(0, column - 300) : column])
    if not (found and line[column : column + 1] == ":"):
        return None
    return Phrase(
        "There is a second colon after {words}. Put text with a colon in quotes, as in "
        '{key}: "…", or give a further key a line of its own.',
        words=quoted(found["text"]),
        key=found["key"],
    )


def key_without_value(key: str) -> Wording:
    if ":" in key:
        return Phrase("A colon and a space must follow the key.")
    return Phrase(
        "{key} has no value. Give it one, as in “river: yes”, or put text with a comma in quotes.",
        key=quoted(key),
    )
