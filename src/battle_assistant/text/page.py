"""What all HTML shares: a table, and the frame of a file that needs no other and runs nothing."""

from collections.abc import Sequence

from htpy import Element, Node, head, html, meta, style, table, tbody, td, th, thead, title, tr
from markupsafe import Markup

from battle_assistant.text.language import language
from battle_assistant.text.table import Cell, Table

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def whole_page(name: str, css: str, body: Node) -> str:
    """A whole HTML file. `css` is not escaped, so it must hold no user's text."""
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


def table_html(shown: Table) -> Element:
    """A table in HTML. Each cell carries its column's name, for a narrow screen."""

    def kind(cell: Cell) -> str | None:
        return "figures" if isinstance(cell, int) else None

    def cells(row: Sequence[Cell]) -> list[Element]:
        named = zip(shown.columns, row, strict=True)
        return [td(class_=kind(cell), data_column=name)[cell] for name, cell in named]

    first = zip(shown.columns, shown.rows[0] if shown.rows else shown.columns, strict=True)
    return table[
        thead[tr[[th(scope="col", class_=kind(cell))[name] for name, cell in first]]],
        tbody[[tr[cells(row)] for row in shown.rows]],
    ]
