"""What a terminal writes when files are dragged into it. Each has its own way of quoting."""

import re
import shlex
from urllib.parse import unquote

_WINDOWS_WORD = re.compile(r""""([^"]*)"|'((?:[^']|'')*)'(?!\S)|(\S+)""")
_WINDOWS_START = re.compile(r"""(& +)?["']?([A-Za-z]:\\|\\\\)""")
_FILE_ADDRESS = re.compile(r"file:(?://([^/]*))?(/.*)", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_DRIVE = re.compile(r"/[A-Za-z]:")
_WHOLE_PATH = re.compile(r"""(& +)?["']?([/\\~]|[A-Za-z]:[/\\]|file:/)""", re.IGNORECASE)
# Stands for a line end where there is only one line.
_NEXT = " | "


def is_whole_path(text: str) -> bool:
    return bool(_WHOLE_PATH.match(text))


def one_line(text: str) -> str:
    """For a text field, with the same readings. File managers give each file a line."""
    lines = (_CONTROLS.sub(" ", line).strip() for line in text.splitlines())
    return _NEXT.join(filter(None, lines))


def readings(text: str, *, windows: bool) -> list[list[str]]:
    """The lists of paths that the text may mean, as only the disk knows which is right.

    The most literal comes first, so a name may hold quotes, spaces and backslashes.
    """
    if not (whole := one_line(text)):
        return []
    lines = whole.split(_NEXT)
    found = [
        [whole],
        lines,
        [_without_quotes(line) for line in lines],
        [word for line in lines for word in _words(line, windows)],
    ]
    return [[_from_address(path, windows) for path in paths] for paths in found if paths]


def likeliest(text: str, *, windows: bool) -> list[str]:
    """The reading to name when none of them is on the disk."""
    found = readings(text, windows=windows)
    is_quoted = text.lstrip().startswith(("'", '"', "& ")) or "\\ " in text
    return found[-1 if is_quoted else 1] if found else []


def _without_quotes(line: str) -> str:
    """Some terminals put quotes around a name, whatever quotes it holds itself."""
    return line[1:-1] if len(line) > 2 and line[0] == line[-1] in "'\"" else line


def _words(line: str, windows: bool) -> list[str]:
    if windows or _WINDOWS_START.match(line):
        # A backslash escapes nothing here. PowerShell doubles an apostrophe.
        found = _WINDOWS_WORD.findall(line)
        words = [double or single.replace("''", "'") or bare for double, single, bare in found]
    else:
        try:
            words = shlex.split(line)
        except ValueError:
            words = [line]
    # PowerShell's sign for "run this".
    return [word for word in words if word not in ("", "&")]


def _from_address(path: str, windows: bool) -> str:
    if not (address := _FILE_ADDRESS.fullmatch(path)):
        return path
    host, path = address[1], unquote(address[2]).replace("\0", "")
    if not windows:
        return path
    if host and host.lower() != "localhost":
        path = f"/{host}{path}" if _DRIVE.fullmatch(f"/{host}") else f"//{host}{path}"
    return (path[1:] if _DRIVE.match(path) else path).replace("/", "\\")
