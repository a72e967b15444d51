"""A round's bulletin, as text for a chat and as one page."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from battle_assistant.frozen import frozen
from battle_assistant.text.maps.poster import Poster
from battle_assistant.text.page import table_html, whole_page
from battle_assistant.text.pictures.chart import chart_html
from battle_assistant.text.table import Chart, Table


@frozen
class Passage:
    title: str
    lines: Sequence[str]


@frozen
class Bulletin:
    """Its texts are in the reader's language. Only the page has the last three."""

    title: str
    remark: str
    passages: Sequence[Passage]
    ranking: Table
    trend: Chart | None
    holdings: Sequence[Passage]
    poster: Poster | None = None


def passages_text(title: str, passages: Sequence[Passage]) -> str:
    """No columns, as chats have no letters of one width."""
    blocks = ("\n".join([one.title, *(f"• {line}" for line in one.lines)]) for one in passages)
    return "\n\n".join([title, *blocks])


def chat_text(bulletin: Bulletin) -> str:
    head = "\n".join(filter(None, [bulletin.title, bulletin.remark]))
    ranking = "\n".join([bulletin.ranking.title, *bulletin.ranking.told])
    return f"{passages_text(head, bulletin.passages)}\n\n{ranking}"


def bulletin_page(bulletin: Bulletin) -> str:
    here, trend = Path(__file__).parent, bulletin.trend
    sheets = (here / "bulletin.css", here / "pictures" / "pictures.css")
    body = h.body[
        h.header[h.h1[bulletin.title], h.p[bulletin.remark] if bulletin.remark else None],
        h.main[
            h.section(".poster")[Markup(bulletin.poster.svg)] if bulletin.poster else None,
            h.div(".columns")[map(_passage, bulletin.passages)],
            h.section(".ranking")[h.h2[bulletin.ranking.title], table_html(bulletin.ranking)],
            h.section[h.h2[trend.title], chart_html(trend.steps, trend.lines)] if trend else None,
            h.div(".columns")[map(_passage, bulletin.holdings)],
        ],
    ]
    css = "\n".join(one.read_text(encoding="utf-8") for one in sheets)
    return whole_page(bulletin.title, css, body)


def _passage(passage: Passage) -> h.Element:
    return h.section[h.h2[passage.title], h.ul[[h.li[line] for line in passage.lines]]]
