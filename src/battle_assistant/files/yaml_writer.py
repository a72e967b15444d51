"""Writes YAML that our own reader takes back unchanged."""

import json
import re
from collections.abc import Mapping

from battle_assistant.files.documents import parse_document
from battle_assistant.wording import Refusal

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][\w .-]*")
_LINE_WIDTH = 100


def file_text(content: Mapping[str, object]) -> str:
    """The content as YAML, or as JSON where the input layer would not take that much of it."""
    import yaml

    class Writer(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    def text(writer: Writer, value: str) -> yaml.ScalarNode:
        # Our reader mends curly quotes and reads `#12` as a name, but leaves quoted text alone.
        style = None if _NEEDS_NO_QUOTES.fullmatch(value) else '"'
        return writer.represent_scalar("tag:yaml.org,2002:str", value, style)

    Writer.add_representer(str, text)
    as_json = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
    written: str = yaml.dump(
        json.loads(as_json),
        Dumper=Writer,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=_LINE_WIDTH,
    )
    try:
        parse_document(written, "")
    except Refusal:
        return as_json
    return written
