"""A player of the first release takes the update in the middle of a siege."""

import json
import re

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from battle_assistant.files.folders import shipped
from tests.tablet.device import Tablet
from tests.tablet.released_site import RELEASE, ReleasedPage, button, released_site

KEPT_FILES = """async () => {
    const requests = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(requests)).flat().map(({ url }) => url);
}"""
# So that neither the language nor the light colours can come from the device.
ENGLISH_AND_DARK = {"locale": "en-GB", "color_scheme": "dark"}


@pytest.fixture
def released(site):
    if not (folder := released_site()):
        pytest.skip(
            f"needs commit {RELEASE}. Without it, only test_saves.py opens what the release stored"
        )
    return folder


def use_the_release(old, folder):
    campaign = (shipped("examples") / "campaign.yaml").read_text(encoding="utf-8")
    (file := folder / "campaign.yaml").write_text(
        campaign.replace("Grenzlande", "Suedmark"), "utf-8"
    )
    old.tap(button("Siege"))
    old.go_on_until("2000 left")
    old.tap(button("+", beside="Shields"))
    old.go_on_until("Round 3 of 6 · Jan's turn")
    old.tap(button("+"))
    old.see("As it stands: Ute wins")
    old.tap(button("Menu"))
    old.tap("Home")

    old.tap("Campaign file")
    old.pick(button("Open a file"), file)
    old.see("Suedmark")
    old.tap(button("Back"))
    for label in ("Settings", "Larger", "Light", "Deutsch", "Zurück"):
        old.tap(label)
    old.tap("Ute gegen Jan")
    old.see("Runde 3 von 6")


def take_the_update(tablet):
    with tablet.page.expect_navigation():
        tablet.page.get_by_role("button", name="Jetzt aktualisieren").tap()
    tablet.started().settle_in()


def check_that_nothing_is_lost(tablet):
    tablet.see("Suedmark")
    assert tablet.page.locator("html").get_attribute("data-theme") == "light"
    # The release's next size after 16 is 18.
    tablet.tap("Optionen").see(re.compile(r"Schriftgröße: 112\s%"))
    tablet.tap("English", "Back", re.compile("^Ute against Jan"))
    assert tablet.title == "Round 3 of 6 · Jan's turn"
    assert tablet.offers("Ute in the courtyard 1")


def check_that_only_this_site_is_kept(tablet, site):
    folder = tablet.page.url
    kept = sorted(url.removeprefix(folder) for url in tablet.page.evaluate(KEPT_FILES))
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert kept == sorted(files - {"service-worker.js"} | {"chosen-version", "kept-files"})


def check_the_end_of_the_battle(tablet, folder):
    for number in (4, 5, 6):
        tablet.tap(re.compile(f"^Round {number}"), re.compile("^Jan's turn"))
    tablet.tap(re.compile("^End the battle"), re.compile("^Played to the end"), "Go on")
    file = tablet.download("Export for the GM", folder)

    # More models in the courtyard after the last round take a capital.
    summary = json.loads(file.read_bytes())["summary"]
    assert (summary["winner"], summary["territory"]) == ("attacker", "conquered")
    report = folder / "report.html"
    for arguments in (["verify", str(file)], ["sheet", str(file), "--out", str(report)]):
        outcome = CliRunner().invoke(commands, ["--lang", "en", *arguments])
        assert outcome.exit_code == 0, outcome.output
    assert "1 × Shields" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize("accepted", ["at once", "later and offline"])
def test_the_update_keeps_everything(accepted, released, site, host, restart, tmp_path):
    host.site = released
    with restart(**ENGLISH_AND_DARK) as context:
        tablet = Tablet(context)
        use_the_release(ReleasedPage(tablet.page).open(host.address), tmp_path)
        host.site = site
        # The release looks for an update when the network comes back.
        context.set_offline(True)
        context.set_offline(False)
        if accepted == "at once":
            take_the_update(tablet)
        else:
            tablet.page.get_by_role("button", name="Später").tap()
    host.stop()

    with restart(**ENGLISH_AND_DARK) as context:
        tablet = Tablet(context).open(host.address)
        if accepted != "at once":
            ReleasedPage(tablet.page).see("Ute gegen Jan")
            take_the_update(tablet)
        check_that_only_this_site_is_kept(tablet, site)
        check_that_nothing_is_lost(tablet.settle_in())
        check_the_end_of_the_battle(tablet, tmp_path)
        assert tablet.errors == []
