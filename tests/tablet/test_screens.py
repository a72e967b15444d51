"""Every kind of screen in Chromium: for a screen reader, for a finger, and at each size."""

import os
from pathlib import Path

import pytest

from battle_assistant.presenters.parts import Button, Page, TextField
from battle_assistant.tablet.rendering.pages import page_html
from tests.tablet.device import LANDSCAPE, PHONE, UPRIGHT
from tests.tablet.gallery import Easel

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async () => {
    // Rules that can find nothing serious take a quarter of the time. No public list has impacts.
    const slight = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""
MISFITS = """(mayHyphenate) => {
    const layer = document.querySelector("dialog[open]") ?? document.getElementById("page");
    const room = document.documentElement.clientWidth;
    const faults = layer.scrollWidth > room ? ["scrolls sideways"] : [];
    const isShown = (one) => one.checkVisibility() && one.getBoundingClientRect().width > 1;
    for (const one of [...layer.querySelectorAll("[data-tap], summary, .field")].filter(isShown)) {
        const { width, height, left, right } = one.getBoundingClientRect();
        const name = one.ariaLabel ?? one.textContent;
        if (Math.min(width, height) < 47.5) faults.push(`too small for a finger: ${name}`);
        if (left < 0 || right > room + 1) faults.push(`sticks out: ${name}`);
    }
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        if (!text.data.trim() || !isShown(holder)) continue;
        if (holder.closest("svg, .tool, .legend")) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < 17) faults.push(`small: ${text.data}`);
        // The box of the letter after a soft hyphen holds that hyphen too.
        const isHyphenated = mayHyphenate || holder.closest(".pieces .value");
        const words = isHyphenated ? /(?<!\\u00ad)\\p{L}{2,}/gu : /[\\p{L}\\u00ad]{2,}/gu;
        for (const word of text.data.matchAll(words)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) faults.push(`broken in two: ${word[0]}`);
        }
    }
    return faults;
}"""
HEADER = """() => {
    const top = document.querySelector("#page .top");
    const faults = top.offsetHeight > 63 ? [`${top.offsetHeight} px high`] : [];
    for (const one of top.querySelectorAll("h1, p > :first-child"))
        if (one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 6)
            faults.push(`cut off: ${one.textContent}`);
    return faults;
}"""


def faults_of(easel, frames, check, *given, **looks):
    found = easel.check_each(frames, check, *given, **looks)
    return {name: faults for name, faults in found.items() if faults}


@pytest.fixture(scope="module")
def frames(request):
    return request.getfixturevalue(f"{request.param}_frames")


@pytest.mark.parametrize(
    ("frames", "theme", "size"),
    [("german", "light", LANDSCAPE), ("english", "dark", PHONE)],
    indirect=["frames"],
)
def test_axe_finds_nothing_serious(frames, switch_on, host, theme, size):
    if not AXE.is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs `npm install`")
    with switch_on(size=size) as context:
        easel = Easel(context.new_page(), host.address)
        easel.page.evaluate(AXE.read_text(encoding="utf-8"))
        assert faults_of(easel, frames, SERIOUS, theme=theme) == {}


@pytest.mark.parametrize("size", [LANDSCAPE, UPRIGHT, PHONE], ids=str)
def test_everything_fits_and_is_large_enough_also_at_twice_the_text_size(
    german_frames, switch_on, host, size
):
    with switch_on(size=size) as context:
        easel = Easel(context.new_page(), host.address)
        with_the_header = f"() => [...({MISFITS})(false), ...({HEADER})()]"
        assert faults_of(easel, german_frames, with_the_header) == {}
        assert faults_of(easel, german_frames, MISFITS, True, text=2) == {}


def test_a_button_with_the_focus_takes_its_new_words_and_a_field_keeps_what_is_typed(context, host):
    def frame(value):
        body = [Button("pick", "Faction", print, value=value), TextField("name", "U", print)]
        drawn = {"html": page_html(Page("Set-up", body=body)), "view": "same"}
        return {"page": drawn, "over": None, "title": "", "language": "en", "depth": 0}

    easel = Easel(context.new_page(), host.address)
    easel.show(frame("choose…"))
    (button := easel.page.get_by_role("button", name="Faction")).focus()
    easel.show(frame("Ogres"))
    assert button.text_content() == "Faction Ogres"
    (field := easel.page.get_by_role("textbox")).fill("Ute")
    easel.show(frame("Skaven"))
    assert field.input_value() == "Ute"
