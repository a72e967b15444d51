"""A whole page as HTML: its title and tools, its body, and the bar that stays in reach."""

import re

import htpy as h

from battle_assistant.presenters.parts import Message, Page, Text
from battle_assistant.tablet.rendering import controls
from battle_assistant.tablet.rendering.icons import icon
from battle_assistant.tablet.rendering.parts import Layer
from battle_assistant.text.language import _

_MOST_LETTERS_IN_LARGE_TYPE = 29


def _subtitle(text: str) -> h.Element:
    """In pieces, so that a narrow page can leave out the last ones whole."""
    return h.p[[h.span[piece] for piece in re.split("(?= · )", text)]]


def _notice(message: Message) -> h.Element:
    close = {"data-dismisses": "yes", "aria-label": _("Close")}
    return h.div(class_=["toast", {"error": message.is_error}])[
        icon("warning" if message.is_error else "yes"),
        h.p(role="alert")[message.text],
        h.button(".button.step", close, type="button")[icon("close")],
    ]


def page_html(page: Page, layer_name: str = "page") -> str:
    layer = Layer(layer_name)
    body = [part for part in page.body if not (isinstance(part, Text) and part.text == page.title)]
    # A document has one of each landmark, and a dialog is one itself.
    header, main, footer = (h.header, h.main, h.footer) if layer_name == "page" else [h.div] * 3
    tools = [controls.button(tool, layer_name, "tool") for tool in page.tools]
    is_long = len(page.title) > _MOST_LETTERS_IN_LARGE_TYPE
    titles = h.div(".titles")[
        h.h1(id=f"{layer_name}-title", class_={"long": is_long}, tabindex=-1)[page.title],
        _subtitle(page.subtitle) if page.subtitle else None,
    ]
    return str(
        h.fragment[
            header(".top", id=f"{layer_name}-top")[
                titles, h.div(".tools")[tools] if tools else None
            ],
            main(".middle", id=f"{layer_name}-middle")[
                h.div(".head")[layer.all(page.head)] if page.head else None,
                h.div(".body")[layer.all(body)],
            ],
            footer(".bottom", id=f"{layer_name}-bottom")[
                _notice(page.notice) if page.notice else None,
                h.div(".bar")[layer.all(page.bar)] if page.bar else None,
            ],
        ]
    )
