"""Safari's ways with its storage, simulated in Chromium, and the way out of the licences."""

import re

import pytest

from battle_assistant.storage.backup import restore_backup
from tests.tablet.device import PHONE
from tests.tablet.gestures import APPLE
from tests.tablet.siege import RESUME, enter_the_shop, to_the_curtain

LOSE_THE_DATABASE = """() => {
    IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); };
    IDBFactory.prototype.open = () => { throw new DOMException("lost", "UnknownError"); };
}"""
NEVER_ANSWER = "() => { IDBFactory.prototype.open = () => ({}); }"
REFUSE_THE_CACHE = """() => {
    self.plainPut = Cache.prototype.put;
    Cache.prototype.put = async () => { throw new DOMException("", "QuotaExceededError"); };
}"""
IS_ASIDE = "caches.keys().then((names) => names.some((name) => name.startsWith('unsaved')))"
RECONNECTED = "Every step is saved."


def in_python(tablet, *scripts):
    for script in scripts:
        tablet.python.evaluate(script)


def tap_and_reload(tablet, name):
    with tablet.page.expect_event("load"):
        tablet.touch(tablet.control(name))
    return tablet.started()


def test_steps_outlast_a_lost_database_with_one_reload_and_no_secret_shown(tablet):
    loads = []
    tablet.page.on("load", lambda _page: loads.append(True))
    enter_the_shop(tablet)
    tablet.tap(re.compile("^More: .*[Ss]hield"), "Done, hide my list")
    in_python(tablet, LOSE_THE_DATABASE)
    # No reload takes an open shop away.
    tablet.tap("I am Jan").see("2500 siege points left")
    tap_and_reload(tablet, "Done, hide my list").see(RECONNECTED)
    assert tablet.offers("Show both lists")
    assert not tablet.shows(re.compile("[Ss]hield"))
    assert not tablet.page.evaluate(IS_ASIDE)

    # So soon again, a reload would not help. The steps are safe without it.
    in_python(tablet, LOSE_THE_DATABASE, NEVER_ANSWER)
    tablet.tap("Show both lists")
    shown = tablet.page.get_by_role("main").inner_text()
    assert re.search("[Ss]hield", shown)
    assert tablet.page.evaluate(IS_ASIDE)
    assert len(loads) == 1

    assert tablet.reload().see(RECONNECTED).page.get_by_role("main").inner_text() == shown
    assert not tablet.page.evaluate(IS_ASIDE)
    assert tablet.reload().page.get_by_role("main").inner_text() == shown


def test_steps_put_aside_wait_for_a_database_that_is_still_lost_after_the_reload(
    restart, host, new_tab
):
    with restart(service_workers="block") as context:
        tablet = new_tab(context).open(host.address).tap("Later")
        tablet.tap("Siege", "3", "Cannon")
        lost = f"({LOSE_THE_DATABASE})();\n{(host.site / 'unsaved.js').read_text()}"
        context.route(
            "**/unsaved.js", lambda route: route.fulfill(body=lost, content_type="text/javascript")
        )
        in_python(tablet, LOSE_THE_DATABASE)
        with tablet.page.expect_event("load"):
            tablet.touch(tablet.control("Bolt thrower"))
        tablet.page.get_by_text("Your last steps are kept.").wait_for()
        assert not tablet.has("kept")
    with restart() as context:
        assert new_tab(context).open(host.address).offers("I am Ute")


def test_if_the_cache_refuses_too_the_page_stays_and_says_so(tablet, tmp_path):
    in_python(tablet, LOSE_THE_DATABASE, REFUSE_THE_CACHE)
    to_the_curtain(tablet)
    tablet.see("Not saved: the browser has lost its storage.")
    backup = tablet.tap("Back up now").download("Download", tmp_path)
    assert restore_backup(tmp_path / "laptop", backup.read_bytes(), backup.name).added == 1

    in_python(tablet, "() => { Cache.prototype.put = plainPut; }")
    tablet.see("Everything is saved again.")
    assert tablet.reload().back().tap(RESUME).offers("I am Ute")


@pytest.mark.parametrize(
    ("device", "is_trusted"),
    [("", True), (APPLE, False), (f"{APPLE}; navigator.standalone = true", True)],
    ids=["chrome", "a tab of safari", "the home screen"],
)
def test_safari_is_trusted_to_keep_saves_only_from_the_home_screen(
    context, host, new_tab, device, is_trusted
):
    agree = "if (navigator.storage) navigator.storage.persist = async () => true"
    context.add_init_script(f"{agree}; {device}")
    tablet = new_tab(context).open(host.address).settle_in().tap("Siege").back()
    assert tablet.offers("Back up now") != is_trusted
    assert tablet.tap("Settings").shows("has agreed to keep your saves") == is_trusted


def test_the_licences_have_a_way_out_in_sight_and_back_closes_only_them(tablet):
    tablet.turn(PHONE).tap("Settings", "Licences").see("Pyodide")
    close = tablet.control("Close").bounding_box()
    assert 0 < close["y"] < PHONE[1] - close["height"]
    assert tablet.back().title == "Settings"
    assert tablet.tap("Licences", "Close").title == "Settings"
    assert tablet.back().offers("Settings")
