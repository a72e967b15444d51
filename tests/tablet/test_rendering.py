"""Each kind of part as HTML."""

from html.parser import HTMLParser
from types import SimpleNamespace
from typing import get_args

import pytest

from battle_assistant.battle.panels import Figure, Line, Notes, Throw
from battle_assistant.dice import D6
from battle_assistant.presenters import parts
from battle_assistant.presenters.parts import Button, Group, Message, Page, Panels, Text
from battle_assistant.tablet.rendering.pages import page_html
from tests.presenters.samples import SAMPLES, Showing

HOSTILE = '"><img src=x onerror=alert(1)>&amp;'


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(page_html(page))

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        self.texts += [value for name, value in attributes if name in ("value", "aria-label")]

    def handle_data(self, data):
        self.texts.append(data)

    def tags(self, wanted):
        return [attributes for tag, attributes in self.elements if tag == wanted]


def body(*shown):
    return Parsed(Page("title", body=shown))


@pytest.mark.parametrize("kind", get_args(parts.Part), ids=lambda kind: kind.__name__)
def test_every_kind_of_part_shows_its_words_as_text(kind):
    parsed = body(SAMPLES[kind](Showing(SimpleNamespace(), None), HOSTILE))
    assert any(HOSTILE in text for text in parsed.texts)
    assert parsed.tags("img") == []


def test_titles_and_notices_are_text():
    parsed = Parsed(Page(HOSTILE, subtitle=HOSTILE, notice=Message(HOSTILE)))
    assert (parsed.texts.count(HOSTILE), parsed.tags("img")) == (3, [])


def test_a_button_says_its_state_to_a_screen_reader():
    def button(name, **state):
        return Button(name, name, print, **state)

    states = [
        button("chosen", chosen=True),
        button("on", checked=True),
        button("off", checked=False),
        button("locked", enabled=False),
    ]
    chosen, on, off, locked = body(*states).tags("button")
    assert chosen["aria-pressed"] == "true"
    assert [(one["role"], one["aria-checked"]) for one in (on, off)] == [
        ("switch", "true"),
        ("switch", "false"),
    ]
    assert "disabled" in locked


def test_what_is_only_for_a_terminal_is_left_out():
    parsed = body(Group("group", [Text("text", "hidden")], text_only=True), Text("other", "shown"))
    assert parsed.texts == ["title", "shown"]


def test_figures_take_the_place_of_their_line():
    line = Line("fog, and so on", "Weather", figures=[Figure("Sky", "Fog", "Sight is short.")])
    parsed = body(Panels("panels", [Notes("Conditions", [line])]))
    assert parsed.texts == ["title", "Sky", "Fog", "Sight is short."]


def test_only_a_long_line_of_a_folding_card_opens_on_a_tap():
    lines = [Line("short"), Line("long " * 30), Line("long " * 30, tone="warning")]
    folding, open_card = Notes("a", lines, folds="lines"), Notes("b", lines)
    assert len(body(Panels("panels", [folding, open_card])).tags("details")) == 1


def test_the_dice_that_count_are_marked_and_named_by_owner():
    throw = Throw("Fire", [(D6, 6), (D6, 5), (D6, 6), (D6, None)], owners="aabb", needs=6)
    spans = body(Panels("panels", [throw])).tags("span")
    assert [one["aria-label"] for one in spans if one.get("role") == "img"] == ["6, 5", "6, ?"]
    assert sum(one.get("class") == "counts" for one in spans) == 2
