"""Back, Forward and reloads in the browser. test_places.py has each kind of screen."""

import re
from contextlib import contextmanager

from tests.tablet.siege import RESUME, enter_the_shop

HOME = "Battle Assistant"
# Python's start is put off until `letStart`.
HOLD_PYTHON = """if (location.host && sessionStorage.holds) {
    const { postMessage } = Worker.prototype;
    const held = new Promise((done) => (window.letStart = done));
    Worker.prototype.postMessage = function (...given) {
        held.then(() => postMessage.apply(this, given));
    };
}"""
# Gives the stored last page, after it has put `text` in its place.
LAST_PAGE = """async (text) => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await result(indexedDB.open(name));
    const store = database.transaction("files", "readwrite").objectStore("files");
    const file = await result(store.get("/saves/last-page.json"));
    if (text) store.put({ ...file, content: new TextEncoder().encode(text) });
    await new Promise((done) => (store.transaction.oncomplete = done));
    return new TextDecoder().decode(file.content);
}"""


@contextmanager
def while_python_loads(tablet):
    tablet.page.evaluate("sessionStorage.holds = 'yes'")
    tablet.page.reload()
    tablet.page.wait_for_selector("html[data-kept][data-running]", state="attached")
    yield
    assert not tablet.has("ready")
    tablet.page.evaluate("delete sessionStorage.holds, letStart()")
    tablet.started().rest()


def travel(tablet, steps):
    tablet.page.evaluate(
        """(steps) => new Promise((done) => {
            addEventListener("popstate", () => done(), { once: true });
            history.go(steps);
        })""",
        steps,
    )


def is_at(tablet, title, depth):
    """The history has an entry for each Back that stays within the app."""
    tablet.until(lambda: tablet.rest().page.evaluate("history.state?.depth ?? 0") == depth)
    return tablet.title == title


def test_back_goes_one_screen_at_a_time_and_never_out_of_turn(tablet, host):
    tablet.page.add_init_script(HOLD_PYTHON)
    tablet.tap("New battle", "Attacker").type("Player's name", "Jörg").tap("Skaven")
    tablet.tap(re.compile("^Faction"))
    assert is_at(tablet, "Faction", 3)
    assert is_at(tablet.back(), "New battle", 2)
    travel(tablet, 1)
    assert is_at(tablet, "New battle", 2)

    # A tap beside a dialog, and Android's Back, which closes it as Escape does.
    tablet.tap(re.compile("^Faction")).page.wait_for_timeout(300)
    tablet.page.touchscreen.tap(3, 3)
    assert is_at(tablet, "New battle", 2)
    tablet.tap(re.compile("^Faction")).top.evaluate("(dialog) => dialog.requestClose()")
    assert is_at(tablet, "New battle", 2)

    tablet.tap("Rules")
    tablet.tap(re.compile("^Boiling oil"))
    with while_python_loads(tablet):
        assert tablet.title == "Boiling oil"
        travel(tablet, -1)
        travel(tablet, -1)
    assert is_at(tablet, "New battle", 2)
    assert tablet.control("Player's name", "textbox").input_value() == "Jörg"

    tablet.tap("Rules", re.compile("^Boiling oil"))
    assert tablet.back().page.evaluate("scrollY") > 0
    tablet.tap("Back", re.compile("^Faction"))
    assert is_at(tablet.reload(), "New battle", 2)
    travel(tablet, -2)
    assert is_at(tablet, HOME, 0)
    tablet.page.go_back()
    assert tablet.page.url == "about:blank"
    tablet.page.go_forward()
    assert is_at(tablet.started(), HOME, 0)


def test_the_last_page_is_there_before_python_and_has_no_secret(tablet, host):
    tablet.page.add_init_script(HOLD_PYTHON)
    enter_the_shop(tablet)
    before = tablet.page.evaluate(LAST_PAGE)
    tablet.tap("More: Siege tower", "Menu")
    assert tablet.page.evaluate(LAST_PAGE) == before
    assert "points left" not in before

    with while_python_loads(tablet):
        assert "points left" not in tablet.page.content()
        tablet.touch(tablet.control("I am Ute"))
        tablet.touch(tablet.control("I am Ute"))
    tablet.see("1000 siege points left")

    with while_python_loads(tablet.tap("Briefing")):
        assert tablet.title == "Briefing"
    assert "points left" not in tablet.back().page.content()
    tablet.tap("I am Ute").back()
    travel(tablet, 1)
    assert is_at(tablet, HOME, 0)

    # The battle has gone on since this page was kept.
    tablet.tap(RESUME, "I am Ute", "Done, hide my list").page.evaluate(LAST_PAGE, before)
    with while_python_loads(tablet):
        tablet.touch(tablet.control("I am Ute"))
    assert tablet.offers("I am Jan")

    tablet.page.evaluate(LAST_PAGE, before[: len(before) // 2])
    assert tablet.reload().offers(RESUME)
    assert not tablet.has("kept")
