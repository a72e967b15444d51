"""Starts Chromium: as a player has it for the benchmarks, and at less cost for the tests."""

import shutil
from contextlib import ExitStack, closing
from functools import cached_property

from playwright.sync_api import sync_playwright

from tests.tablet.device import LANDSCAPE, PATIENCE

_OFF_SCREEN = ("--disable-gpu", "--disable-quic")
# Optimising Python's WebAssembly takes more processor time than a test wins back, and so do the
# pages of an address bar that nobody sees. This list of features replaces Playwright's own, so it
# repeats those that keep Chromium off the network, and those that Playwright needs.
_UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PreconnectToSearch,Translate,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding"
)
_FRUGAL = (
    "--js-flags=--liftoff-only",
    f"--disable-features={_UNUSED_FEATURES}",
    # Or the headless shell would set its letters wider than a device does.
    "--font-render-hinting=none",
)


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def _touch_screen(size=LANDSCAPE, locale="en-GB", **options):
    viewport = {"width": size[0], "height": size[1]}
    return {"viewport": viewport, "locale": locale, "has_touch": True, "is_mobile": True, **options}


def _patient(context):
    context.set_default_timeout(PATIENCE * 1000)
    return closing(context)


def browser(playwright, profile, *screen, args=(), program=None, **options):
    """The same `profile` folder again is the same tablet after a restart."""
    return _patient(
        playwright.chromium.launch_persistent_context(
            profile,
            executable_path=program or chromium(),
            args=[*_OFF_SCREEN, *args],
            **_touch_screen(*screen, **options),
        )
    )


class SharedBrowser(ExitStack):
    """Serves one test after another, as starting a browser costs more than many a test."""

    def __init__(self):
        super().__init__()
        # The same engine, without a window's machinery.
        self._program = shutil.which("chromium-headless-shell") or chromium()

    @cached_property
    def _playwright(self):
        return self.enter_context(sync_playwright())

    @cached_property
    def _running(self):
        launch = self._playwright.chromium.launch
        args = [*_OFF_SCREEN, *_FRUGAL]
        return self.enter_context(launch(executable_path=self._program, args=args))

    def new_tablet(self, *screen, **options):
        """Its storage is its own, and ends with it."""
        return _patient(self._running.new_context(**_touch_screen(*screen, **options)))

    def own_browser(self, profile, *screen, args=(), **options):
        options |= {"args": [*_FRUGAL, *args], "program": self._program}
        return browser(self._playwright, profile, *screen, **options)
