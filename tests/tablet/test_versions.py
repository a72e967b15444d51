import shutil

from battle_assistant.files.folders import shipped
from tests.tablet.device import Tablet
from tests.tablet.siege import enter_the_shop, resume

NEW_VERSION = "A new version is ready."


def running_version(tablet):
    return tablet.page.evaluate("import('./build.js').then((build) => build.default.version)")


def test_a_new_version_waits_for_consent_and_keeps_the_saves(switch_on, host, build, tmp_path):
    with switch_on() as context:
        tablet = Tablet(context).open(host.address).settle_in()
        first = running_version(tablet)
        enter_the_shop(tablet)

        newer = shutil.copytree(host.site, tmp_path / "newer")
        host.site = build(newer, "--campaign", str(shipped("examples") / "campaign.yaml"))
        host.requests.clear()
        tablet.reload().page.get_by_text(NEW_VERSION).wait_for()
        assert "app.bundle" in host.requests
        assert "runtime/pyodide.asm.wasm" not in host.requests
        tablet.page.get_by_role("button", name="Later").tap()
    host.stop()

    with switch_on() as context:
        tablet = Tablet(context).open(host.address)
        tablet.page.get_by_text(NEW_VERSION).wait_for()
        assert running_version(tablet) == first

        with tablet.page.expect_navigation():
            tablet.page.get_by_role("button", name="Update now").tap()
        tablet.started().settle_in()
        assert running_version(tablet) != first
        tablet.see("Grenzlande")
        resume(tablet)
        tablet.see("I am Ute")


def test_a_failed_start_says_so_and_can_be_tried_again(context, host):
    tablet = Tablet(context)
    for missing in ("touch.js", "runtime/pyodide.asm.wasm"):
        host.missing = {missing}
        tablet.page.goto(host.address)
        tablet.page.get_by_text("Battle Assistant could not start.").wait_for()
        assert not tablet.has("ready")

    host.missing = set()
    with tablet.page.expect_navigation():
        tablet.page.get_by_role("button", name="Start again").tap()
    tablet.started().see("New battle")


def test_an_incomplete_copy_is_not_called_ready_for_offline_use(context, host):
    host.missing = {"icons/icon-180.png"}
    tablet = Tablet(context).open(host.address)
    tablet.page.get_by_text("Not ready for offline use.").wait_for()

    host.missing = set()
    tablet.page.get_by_role("button", name="Try once more").tap()
    tablet.page.get_by_text("Ready for offline use.", exact=True).wait_for()
