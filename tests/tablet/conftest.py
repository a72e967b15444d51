import asyncio
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from tests.once import made_once
from tests.tablet.browsers import SharedBrowser, chromium
from tests.tablet.device import PHONE, Host, Tablet
from tests.tablet.fingers import Device
from tests.tablet.gallery import all_frames

_BROWSER = pytest.StashKey[SharedBrowser]()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright holds an event loop while it runs, which other tests need for themselves."""
    if _BROWSER in item.config.stash and "browsers" not in getattr(nextitem, "fixturenames", ()):
        item.config.stash[_BROWSER].close()
        del item.config.stash[_BROWSER]


@pytest.fixture(scope="session")
def build():
    """Runs `tablet build`. In CI, a missing program is a failure and no reason to skip."""
    found = {"chromium": chromium(), "node": shutil.which("node"), "npm": shutil.which("npm")}
    if missing := [name for name, path in found.items() if not path]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")

    def run(folder, *options):
        # The user's own cache, so that only the first run downloads anything.
        runner = CliRunner(env={"BATTLE_ASSISTANT_HOME": None})
        result = runner.invoke(commands, ["tablet", "build", str(folder), *options])
        assert result.exit_code == 0, result.output
        return folder

    return run


@pytest.fixture(scope="session")
def site(build, tmp_path_factory):
    return made_once(tmp_path_factory, "site", build)


@pytest.fixture(scope="session")
def site_with_a_campaign(build, site, tmp_path_factory):
    """Another version of the site, built over the first."""

    def rebuild(folder):
        campaign = folder.with_suffix(".yaml")
        campaign.write_text("name: Grenzlande\nround: 1\nplayers: [Ute]\n")
        build(shutil.copytree(site, folder), "--campaign", str(campaign))

    return made_once(tmp_path_factory, "site-with-a-campaign", rebuild)


@pytest.fixture(scope="session")
def walked(tmp_path_factory):
    """Gives a walk's frames. It takes a thread, as Playwright may hold this one's event loop."""

    def frames(name, walk):
        def write(file):
            with ThreadPoolExecutor() as pool:
                file.write_text(json.dumps(pool.submit(asyncio.run, walk()).result()), "utf-8")

        return json.loads(made_once(tmp_path_factory, f"frames-{name}", write).read_bytes())

    return frames


@pytest.fixture(scope="session")
def german_frames(walked):
    return walked("german", lambda: all_frames("de"))


@pytest.fixture(scope="session")
def english_frames(walked):
    return walked("english", lambda: all_frames("en"))


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def browsers(site, request):
    return request.config.stash.setdefault(_BROWSER, SharedBrowser())


@pytest.fixture
def switch_on(browsers):
    """Starts a tablet that has stored nothing yet."""
    return browsers.new_tablet


@pytest.fixture
def restart(browsers, tmp_path):
    """Starts the browser of one and the same tablet, which keeps its storage on disk."""
    return partial(browsers.own_browser, tmp_path / "profile")


@pytest.fixture
def context(switch_on):
    with switch_on() as context:
        yield context


@pytest.fixture
def new_tab():
    """Makes a Tablet. An error in its console, or a breach of its policy, fails the test."""
    made = []

    def make(context):
        made.append(Tablet(context))
        return made[-1]

    yield make
    assert [error for tablet in made for error in tablet.errors] == []


@pytest.fixture
def tablet(context, host, new_tab):
    """After its first visit, on the home screen."""
    return new_tab(context).open(host.address).settle_in()


@pytest.fixture
def device(browsers, host, new_tab, tmp_path):
    """Makes a device with a storage of its own. Only a browser's start can give it a `camera`."""
    with ExitStack() as running:

        def make(name, size=PHONE, camera=None):
            start = partial(browsers.own_browser, tmp_path / name, args=camera)
            made = (start if camera else browsers.new_tablet)(
                size, "de-DE", permissions=["clipboard-read", "clipboard-write"]
            )
            tablet = new_tab(running.enter_context(made)).open(host.address).settle_in()
            return Device(tablet, tmp_path)

        yield make
