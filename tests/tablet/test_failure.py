import re
from pathlib import Path

from battle_assistant.tablet import app
from tests.tablet.changed_site import changed_site
from tests.tablet.device import Tablet

STOPPED = "Battle Assistant has stopped."
ICON = "icons/icon-180.png"
AGEINGS = (
    "delete window.DecompressionStream",
    "delete window.WebAssembly",
    "WebAssembly.validate = () => false",
)


def with_faults(site, folder):
    planted = b"from failing_app import make_app as TabletApp\n"
    sources = {
        "failing_app.py": Path(__file__).with_name("failing_app.py").read_bytes(),
        "battle_assistant/tablet/app.py": Path(app.__file__).read_bytes() + planted,
    }
    return changed_site(site, folder, sources)


def failure(tablet):
    tablet.page.wait_for_selector("html[data-failed]", state="attached")
    assert not tablet.has("ready")
    return tablet.text


def start_again(tablet):
    with tablet.page.expect_navigation():
        tablet.page.get_by_role("button", name="Start again").tap()
    return tablet.started()


def test_an_error_in_the_app_is_said_with_its_details_and_never_locks_it(context, host, tmp_path):
    host.site = with_faults(host.site, tmp_path / "site")
    tablet = Tablet(context).open(host.address).settle_in()
    for name in ("Rules", "Settings"):
        tablet.touch(tablet.control(name))
        assert STOPPED in failure(tablet)
        tablet.page.get_by_text("Technical details").tap()
        assert "RuntimeError: a planted fault" in tablet.text
        assert "failing_app.py" in tablet.text
        start_again(tablet)
    assert tablet.errors == []

    tablet.tap("All battles (0)").page.reload()
    assert "Battle Assistant" in failure(tablet)
    assert start_again(tablet).offers("New battle")


def test_a_failed_start_and_an_incomplete_copy_say_so_and_can_be_tried_again(context, host):
    tablet = Tablet(context)
    for missing in ("gestures.js", "unpacker.js", "runtime/pyodide.asm.wasm"):
        host.missing = {missing, ICON}
        tablet.page.goto(host.address)
        assert "Battle Assistant could not start." in failure(tablet)
    tablet.page.wait_for_selector("html[data-offline=failed]", state="attached")

    host.missing = {ICON}
    start_again(tablet).control("Try once more")
    assert not tablet.shows(re.compile("^Ready for offline use"))

    host.missing = set()
    tablet.tap("Try once more").see(re.compile("^Ready for offline use"))
    assert [error for error in tablet.errors if "404" not in error] == []


def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_python(context, host, new_tab):
    for ageing in AGEINGS:
        tablet = new_tab(context)
        tablet.page.add_init_script(ageing)
        tablet.page.goto(host.address)
        told = failure(tablet)
        assert "This browser is too old" in told
        assert "zu alt" in told
    assert "worker.js" not in host.requests
