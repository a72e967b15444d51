"""The first release's site, built from the history, and a finger for its page, a terminal."""

import io
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from tests.tablet.device import PATIENCE

RELEASE = "ee2b276"
_CHECKOUT = Path(__file__).parents[2]
_BUILD = """import sys, pathlib
from battle_assistant.tablet.building.site import build_site
build_site(pathlib.Path(sys.argv[1]))"""

# The obvious next step has a heavy frame.
MAIN_BUTTON = re.compile("┃([^┃]+)┃")
_LINES = "[...document.querySelectorAll('.xterm-rows > div')].map(row => row.textContent)"
_TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
# The release drops a tap that follows another sooner than this.
_SECONDS_BETWEEN_TAPS = 0.35
_MOST_STEPS = 80


def _released_sources():
    if not shutil.which("git"):
        return None
    command = ["git", "archive", "--format=zip", RELEASE, "src", "data", "examples", "LICENSE"]
    return subprocess.run(command, cwd=_CHECKOUT, capture_output=True, check=False).stdout


def released_site():
    """Built once by the release's own code, and cached. None in a checkout without that commit."""
    cache = platformdirs.user_cache_path("battle-assistant", appauthor=False)
    site = cache / f"released-site-{RELEASE}"
    if _is_whole(site):
        return site
    if not (sources := _released_sources()):
        return None
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as name:
        work = Path(name)
        zipfile.ZipFile(io.BytesIO(sources)).extractall(work)
        variables = {**os.environ, "PYTHONPATH": str(work / "src"), "BATTLE_ASSISTANT_HOME": ""}
        subprocess.run([sys.executable, "-c", _BUILD, "site"], cwd=work, env=variables, check=True)
        # Another process may have been quicker.
        if not _is_whole(site):
            shutil.rmtree(site, ignore_errors=True)
            (work / "site").rename(site)
    return site


def _is_whole(site):
    """Programs that clean caches remove single files. The service worker lists them all."""
    worker = site / "service-worker.js"
    if not worker.is_file():
        return False
    names = re.findall(r'"([^"]+)": "[0-9a-f]{64}"', worker.read_text(encoding="utf-8"))
    return all((site / name).is_file() for name in names)


def button(label, beside=""):
    """With `beside`, the first such button to the right of those words."""
    return re.compile(rf"{re.escape(beside)}.*?[│┃] *({re.escape(label)}) *[│┃]")


class ReleasedPage:
    """It has no roles or names, so it is tapped where a text or a pattern's last group stands."""

    def __init__(self, page):
        self.page, self._touched = page, 0

    def open(self, address):
        """Until the site is kept offline, with the first visit's notices put away."""
        self.page.goto(address)
        self.page.wait_for_selector("html[data-ready][data-offline=ready]", state="attached")
        while (notice := self.page.locator("#notice")).is_visible():
            notice.locator("button").last.tap()
        return self

    @property
    def lines(self):
        return [line.replace("\xa0", " ") for line in self.page.evaluate(_LINES)]

    def rest(self):
        self.page.evaluate(_TWO_FRAMES)
        self.page.wait_for_selector("html:not([data-busy])", state="attached")

    def places(self, text):
        pattern = text if isinstance(text, re.Pattern) else re.compile(re.escape(text))
        box, lines = self.page.locator(".xterm-screen").bounding_box(), self.lines
        width, height = box["width"] / max(map(len, lines)), box["height"] / len(lines)
        return [
            (box["x"] + sum(found.span(pattern.groups)) / 2 * width, box["y"] + row * height)
            for row, line in ((at + 0.5, line) for at, line in enumerate(lines))
            for found in pattern.finditer(line)
        ]

    def see(self, text):
        end = time.monotonic() + PATIENCE
        while not (places := self.places(text)):
            assert time.monotonic() < end, "\n".join([f"Waited in vain for {text!r}:", *self.lines])
            self.page.wait_for_timeout(30)
        return places

    def tap(self, text, which=0):
        self.rest()
        time.sleep(max(0, self._touched + _SECONDS_BETWEEN_TAPS - time.monotonic()))
        self.page.touchscreen.tap(*self.see(text)[which])
        self._touched = time.monotonic()
        self.rest()

    def go_on_until(self, text):
        for _ in range(_MOST_STEPS):
            if self.places(text):
                return
            self.tap(MAIN_BUTTON, -1)
        raise AssertionError("\n".join([f"{text!r} never came:", *self.lines]))

    def pick(self, text, file):
        # The picker opens by itself only if the app was quick. The dialog is always there.
        self.page.on("filechooser", lambda _chooser: None)
        self.tap(text)
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("dialog button").first.tap()
        chooser.value.set_files(file)
