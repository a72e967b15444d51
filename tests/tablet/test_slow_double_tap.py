"""A list closes up under the finger when an entry leaves it."""

import pytest

from battle_assistant.presenters.parts import Button, Page
from battle_assistant.presenters.patterns import remove_button
from tests.tablet.easel import Easel
from tests.tablet.test_phone_frame import frame_of

TAP_TWICE = """async (later) => {
    const sent = [];
    (await import("./gestures.js")).watchGestures(({ id }) => sent.push(id));
    for (const [at, control] of [...document.querySelectorAll("main button")].entries()) {
        const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 50, clientY: 90 });
        control.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: at * later }));
    }
    return sent;
}"""


@pytest.mark.parametrize(
    ("first", "later", "taken"),
    [
        (remove_button("Take out", print), 600, ["remove"]),
        (remove_button("Take out", print), 1500, ["remove", "other"]),
        (Button("open", "Open", print), 600, ["open", "other"]),
    ],
)
def test_a_slow_double_tap_that_removes_an_entry_spares_the_next(
    context, host, first, later, taken
):
    easel = Easel(context.new_page(), host.address)
    easel.show(frame_of(Page("List", body=[first, Button("other", "Other", print)])))
    assert easel.page.evaluate(TAP_TWICE, later) == taken
