"""A turn is read without scrolling: every scenario and siege, in German, at each size."""

import pytest

from tests.tablet.device import LANDSCAPE, PHONE, UPRIGHT
from tests.tablet.easel import MISFITS, Easel, faults_of
from tests.tablet.gallery import frames_of
from tests.tablet.gallery_turns import RULES, turns

OUT_OF_SIGHT = """(allowed) => {
    const faults = [], beyond = document.documentElement.scrollHeight - innerHeight;
    if (beyond > allowed) faults.push(`${beyond} px to scroll`);
    const fold = document.getElementById("page-bottom").getBoundingClientRect().top;
    const due = document.getElementById("page-due")?.getBoundingClientRect();
    if (due?.bottom > fold) faults.push("what is due lies below the fold");
    return faults;
}"""


@pytest.fixture(scope="module")
def frames(walked):
    return walked("turns", lambda: frames_of("de", turns))


def test_every_scenario_is_among_the_turns(frames):
    titles = "".join(frame["page"]["html"] for name, frame in frames.items() if name.endswith("-0"))
    assert all(one.name.in_language("de") in titles for one in RULES.pack.scenarios.values())


@pytest.mark.parametrize(
    ("size", "screens"), [(LANDSCAPE, 0), (UPRIGHT, 0), (PHONE, 0.5)], ids=["wide", "tall", "phone"]
)
def test_a_turn_needs_no_scrolling_or_half_a_screen_on_a_phone(
    switch_on, host, frames, size, screens
):
    with switch_on(size=size) as context:
        easel = Easel(context.new_page(), host.address)
        assert faults_of(easel, frames, OUT_OF_SIGHT, screens * size[1]) == {}
        second_rounds = {name: frame for name, frame in frames.items() if name.endswith("-2")}
        assert faults_of(easel, second_rounds, MISFITS, False) == {}
