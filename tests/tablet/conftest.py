import asyncio
import json
import os
import shutil
from contextlib import ExitStack
from functools import partial

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from battle_assistant.cli import commands
from tests.once import made_once
from tests.tablet.club import Device
from tests.tablet.device import PHONE, Host, Tablet, browser, chromium
from tests.tablet.gallery import all_frames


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
def walked(tmp_path_factory):
    """Gives a walk's frames. It must come before the browser, as Playwright holds an event loop."""

    def frames(name, walk):
        def write(file):
            file.write_text(json.dumps(asyncio.run(walk())), encoding="utf-8")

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
def switch_on(site, tmp_path):
    """Starts the browser of one and the same tablet."""
    # Playwright holds an event loop while it runs, so it must not outlast the test.
    with sync_playwright() as playwright:
        yield partial(browser, playwright, tmp_path / "profile", is_frugal=True)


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
def device(site, host, new_tab, tmp_path):
    """Makes a device with a browser and a storage of its own."""
    with sync_playwright() as playwright, ExitStack() as running:

        def make(name, size=PHONE, **options):
            options |= {"permissions": ["clipboard-read", "clipboard-write"], "is_frugal": True}
            made = browser(playwright, tmp_path / name, size, "de-DE", **options)
            return Device(
                new_tab(running.enter_context(made)).open(host.address).settle_in(), tmp_path
            )

        yield make
