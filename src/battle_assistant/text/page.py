"""The frame of an HTML file that needs no other file and runs nothing."""

from htpy import Node, head, html, meta, style, title
from markupsafe import Markup

from battle_assistant.text.language import language

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def whole_page(name: str, css: str, body: Node) -> str:
    """`css` is not escaped, so it must hold no user's text."""
    page = html(lang=language())[
        head[
            meta(charset="utf-8"),
            meta(name="viewport", content="width=device-width, initial-scale=1"),
            meta(http_equiv="Content-Security-Policy", content=_POLICY),
            title[name],
            style[Markup(css)],
        ],
        body,
    ]
    # Joined into a plain string, as Markup would escape whatever a caller adds to it.
    return "".join([*page.iter_chunks(), "\n"])
