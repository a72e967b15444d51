"""Every kind of screen in Chromium: for a screen reader, for a finger, and at each size."""

import os
from pathlib import Path

import pytest

from battle_assistant.presenters.parts import Button, Page, TextField
from battle_assistant.tablet.rendering.pages import page_html
from tests.tablet.device import LANDSCAPE, PHONE, UPRIGHT
from tests.tablet.easel import HEADER, MISFITS, Easel, faults_of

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
        # The hidden stock of icons has most of the elements, and would take half of axe's time.
        easel.page.evaluate("document.getElementById('icons').replaceChildren()")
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
