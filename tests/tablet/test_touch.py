"""Fingers and keyboards."""

import re

from tests.tablet.device import LANDSCAPE, PHONE
from tests.tablet.siege import RESUME, to_the_curtain

NAME_FIELD = "Territory's name (can wait)"
# Faster than the app can draw, however busy the machine is. A `count` of 0 is no finger's.
DRUM = """(control, [times, count]) => {
    const { x, y } = control.getBoundingClientRect();
    const tap = { bubbles: true, detail: count, clientX: x + 9, clientY: y + 9 };
    for (let at = 0; at < times; at++) control.dispatchEvent(new MouseEvent("click", tap));
}"""
# The second half of a double tap is made with the first, and lands when the next page is drawn.
BOUNCE = """(control) => new Promise((done) => {
    const { x, y } = control.getBoundingClientRect();
    const tap = { bubbles: true, detail: 1, clientX: x + 30, clientY: y + 30 };
    const [first, second] = [new MouseEvent("click", tap), new MouseEvent("click", tap)];
    new MutationObserver((_, observer) => {
        observer.disconnect();
        done(document.querySelector("footer button").dispatchEvent(second));
    }).observe(document.getElementById("page"), { childList: true });
    control.dispatchEvent(first);
})"""
COUNT_WAKE_LOCKS = """() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
        locks++;
        return { released: false, async release() { this.released = true; locks--; } };
    };
}"""


def swipe(tablet, control, pixels):
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    moves = [("touchMove", [{"x": x, "y": y - pixels * step / 6}]) for step in range(1, 7)]
    for kind, points in [("touchStart", [{"x": x, "y": y}]), *moves, ("touchEnd", [])]:
        tablet.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_quick_taps_all_count_but_never_press_what_was_not_yet_shown(tablet):
    tablet.page.evaluate(COUNT_WAKE_LOCKS)
    to_the_curtain(tablet)
    assert tablet.page.evaluate("locks") == 1

    tablet.control("I am Ute").evaluate(BOUNCE)
    tablet.rest().control("More: Shields").evaluate(DRUM, [10, 1])
    tablet.rest().see("1000 siege points left")

    tablet.tap("Done, hide my list", "I am Jan", "Done, hide my list", "Show both lists")
    tablet.tap("No relief force", "Set up the table", "All is set up", "Go on")
    tablet.tap("No sixes", "No sixes", "Begin round 1")

    tablet.tap("More: Ute in the courtyard", "More: Jan in the courtyard")
    # Both steps are on one page, so only the page can know that the second Undo came too early.
    tablet.control("Undo").evaluate(DRUM, [2, 0])
    assert tablet.rest().offers("Jan in the courtyard 0")
    assert tablet.offers("Ute in the courtyard 1")

    tablet.tap("Menu", re.compile("^Home")).control(RESUME)
    tablet.until(lambda: tablet.page.evaluate("locks") == 0)


def test_typing_swiping_selecting_and_larger_text(tablet):
    keyboard = tablet.page.keyboard
    tablet.turn(PHONE).tap("New battle")
    swipe(tablet, tablet.control("Ruins"), 120)
    tablet.until(lambda: tablet.page.evaluate("scrollY") > 0)
    assert tablet.rest().control("Plains").get_attribute("aria-pressed") == "true"
    assert not tablet.turn(LANDSCAPE).tap("Forest").keyboard_is_open

    field = tablet.tap(NAME_FIELD, role="textbox").control(NAME_FIELD, "textbox")
    assert tablet.keyboard_is_open
    keyboard.type(" über dem Nebelmeer")
    keyboard.press("Home")
    keyboard.type("Zx")
    keyboard.press("Backspace")
    # As Android's keyboards do it: a word is composed, and then replaced by its correction.
    composed = {"text": "wolf", "selectionStart": 4, "selectionEnd": 4}
    tablet.devtools.send("Input.imeSetComposition", composed)
    tablet.rest().devtools.send("Input.insertText", {"text": "wölf"})
    tablet.rest()
    keyboard.type(" Türme")
    typed = "Zwölf Türme über dem Nebelmeer"
    assert tablet.rest() and field.input_value() == typed
    assert field.evaluate("(field) => field.selectionStart") == len("Zwölf Türme")
    assert not tablet.tap("Hills").keyboard_is_open
    assert tablet.tap("Attacker", "Back").control(NAME_FIELD, "textbox").input_value() == typed

    tablet.tap("Rules").type("Search, in German or English", "boiling oil")
    keyboard.press("Enter")
    tablet.rest().page.get_by_role("heading", name="Boiling oil", level=1).dblclick(
        position={"x": 9, "y": 15}
    )
    assert tablet.page.evaluate("String(getSelection())").strip() == "Boiling"

    tablet.tap("Back", "Back", "Close", "Settings")
    size = "parseFloat(getComputedStyle(document.body).fontSize)"
    usual = tablet.page.evaluate(size)
    tablet.tap("Larger", "Larger").see("Text size: 125%")
    assert tablet.reload().page.evaluate(size) == 1.25 * usual
    tablet.tap("Licences").see("Pyodide").tap("Close")


def tab_to(tablet, name):
    control = tablet.control(name)
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        tablet.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name!r}")


def test_a_keyboard_alone_can_play(tablet):
    def press(*keys):
        for key in keys:
            tablet.page.keyboard.press(key)
            tablet.rest()

    press("s")
    assert tablet.title == "Settings"
    press("Escape", "g", "3", "1", "1", "Enter")
    tab_to(tablet, "More: Siege tower")
    press("Space", "Enter")
    assert tablet.shows(re.compile("^0 siege points left"))

    press("m")
    assert tablet.offers(re.compile("^Table ruling"))
    press("Escape", "n", "i")
    tab_to(tablet, "More: Boiling oil")
    press("Enter")
    tab_to(tablet, re.compile("^Wall 5,"))
    press("Enter", "n", "n")
    assert tablet.offers(re.compile("^Wall 5,.*oil"), "img")
    press("1", "m", "e", "2")
    assert tablet.offers("Export for the GM")
