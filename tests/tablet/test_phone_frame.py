"""A page's header and its long words, in German."""

import pytest

from battle_assistant.presenters.parts import Button, Group, Page, Text
from battle_assistant.tablet.rendering.pages import page_html
from tests.tablet.device import LANDSCAPE, PHONE, UPRIGHT
from tests.tablet.easel import HEADER, Easel, faults_of

# The text as it is set: a line's end is a slash, and a soft hyphen shows only there.
AS_SET = """(holder) => {
    const text = holder.firstChild, range = new Range();
    let set = "", line;
    for (const [at, letter] of text.data.split("").entries()) {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const { top } = [...range.getClientRects()].at(-1);
        set += (top > line ? "/" : "") + letter;
        line = top;
    }
    return set.replaceAll("\\u00ad/", "-/").replaceAll("\\u00ad", "");
}"""
TOOLS = [Button(name, name, print, icon=name) for name in ("undo", "briefing", "rules", "menu")]


def frame_of(page):
    drawn = {"html": page_html(page), "view": page.title}
    return {"page": drawn, "over": None, "title": "", "language": "de", "depth": 0}


@pytest.mark.parametrize("size", [LANDSCAPE, UPRIGHT, PHONE], ids=str)
def test_a_long_header_takes_two_lines_at_most_and_cuts_nothing_off(switch_on, host, size):
    place = "Hauptstadtbelagerung · Die Zwillingstürme am Schwarzfeuerpass"
    long = Page("Runde 3 · Maximiliane-Sophie am Zug", subtitle=place, tools=TOOLS)
    with switch_on(size=size) as context:
        easel = Easel(context.new_page(), host.address)
        assert faults_of(easel, {"long": frame_of(long)}, HEADER) == {}
        easel.show(frame_of(Page("Wilhelmine " * 14, subtitle=place * 3, tools=TOOLS)))
        assert easel.page.locator("#page .top").bounding_box()["height"] <= 63


@pytest.mark.parametrize("word", ["Kriegsmaschinenbesatzung", "Grrrmmmpfffzzzgrrrmmmpfff"])
def test_a_word_that_is_wider_than_its_place_breaks_with_a_hyphen(switch_on, host, word):
    tiles = [Text(f"word-{at}", text) for at, text in enumerate([word, "Eine Belagerung"])]
    with switch_on(size=PHONE) as context:
        easel = Easel(context.new_page(), host.address)
        easel.show(frame_of(Page("", tools=TOOLS, body=[Group("tiles", tiles * 2, "tiles", 14)])))
        long, short = (easel.page.locator(f"#page-word-{at} span").first for at in (0, 1))
        lines = long.evaluate(AS_SET).split("-/")
        assert len(lines) > 1
        assert "".join(lines) == word
        assert short.text_content() == "Eine Belagerung"
        assert easel.page.locator("#page-briefing").text_content() == "briefing"


def test_i_have_sent_it_is_in_sight_on_a_phone(german_frames, switch_on, host):
    with switch_on(size=PHONE) as context:
        easel = Easel(context.new_page(), host.address)
        easel.show(german_frames["result-of-a-draw-perhaps-sent"])
        sent = easel.page.locator("#page-sent")
        x, y, width, height = sent.bounding_box().values()
        on_top = "(one, [x, y]) => one.contains(document.elementFromPoint(x, y))"
        assert sent.evaluate(on_top, [x + width / 2, y + height - 4])
