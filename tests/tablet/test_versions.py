from tests.tablet.siege import enter_the_shop

NEW_VERSION = "A new version is ready."


def running_version(tablet):
    return tablet.page.locator("html").get_attribute("data-version")


def test_a_new_version_waits_for_consent_and_keeps_the_saves_and_the_place(
    restart, host, site_with_a_campaign, new_tab
):
    with restart() as context:
        tablet = new_tab(context).open(host.address).settle_in()
        first = running_version(tablet)
        enter_the_shop(tablet)

        host.site = site_with_a_campaign
        host.requests.clear()
        tablet.reload().see(NEW_VERSION)
        assert "app.bundle" in host.requests
        assert "runtime/pyodide.asm.wasm" not in host.requests
        assert not tablet.tap("Later").shows(NEW_VERSION)
    host.stop()

    with restart() as context:
        tablet = new_tab(context).open(host.address).see(NEW_VERSION)
        assert running_version(tablet) == first

        with tablet.page.expect_navigation():
            tablet.touch(tablet.control("Update now"))
        tablet.started().settle_in()
        assert running_version(tablet) != first
        # The earlier version's page may not fit this one's styles.
        assert not tablet.has("kept")
        tablet.tap("I am Ute").back().see("Grenzlande")
