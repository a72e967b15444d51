from pathlib import Path

from battle_assistant.tablet.building.site import Entry, build_site
from tests.tablet.device import Host, Tablet

FAILING = Entry("failing_app:make_app", Path(__file__).with_name("failing_app.py"))


def test_an_error_in_the_app_is_said_with_its_details(context, tmp_path, monkeypatch):
    # The user's own cache, as in every other build.
    monkeypatch.delenv("BATTLE_ASSISTANT_HOME")
    build_site(tmp_path / "site", entry=FAILING)
    host = Host(tmp_path / "site")
    try:
        tablet = Tablet(context)
        for label in ("Rules", "Settings"):
            tablet.open(host.address).settle_in().touch(tablet.see(label)[0])
            tablet.page.get_by_text("Battle Assistant has stopped.").wait_for()
            details = tablet.page.locator("#cover pre").text_content()
            assert "RuntimeError: a planted fault" in details
            assert "failing_app.py" in details
    finally:
        host.stop()
