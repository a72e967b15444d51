"""The second half of a double tap never answers the next roll."""

from tests.battles import go_on, start
from tests.tablet.stand_in import opened

# Taps one place, each time once the app has drawn the tap before. All are made at the same moment.
TAP_AGAIN = """async (control, times) => {
    const { x, y } = control.getBoundingClientRect();
    const tap = { bubbles: true, detail: 1, clientX: x + 20, clientY: y + 20 };
    const taps = Array.from({ length: times }, () => new MouseEvent("click", tap));
    for (const one of taps) {
        document.getElementById(control.id).dispatchEvent(one);
        while ("busy" in document.documentElement.dataset) await new Promise(requestAnimationFrame);
    }
}"""


async def test_a_face_that_waited_while_its_roll_was_finished_is_dropped(home):
    go_on(start(home), scenario=[3, 4], weather=[1, 1], winds=[1])
    async with opened(home) as page:
        await page.tap("resume-1")
        session = page.app.navigator.stack[-1].moves.session
        before = len(session.battle.state.answers)
        assert len(session.battle.board.due) == 2
        await page.send(page.tap_on("face-4"), page.tap_on("face-4"))
        assert len(session.battle.state.answers) == before + 1


def test_quick_taps_all_count_within_a_roll_and_end_with_it(tablet):
    tablet.tap("Field battle").control("3").evaluate(TAP_AGAIN, 3)
    # Two dice have chosen the scenario, and the next roll has no face yet.
    assert tablet.rest().offers("Die 2: 3")
    assert tablet.offers("Die 1: ?")
