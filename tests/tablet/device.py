"""Chromium as a tablet. It knows the app only as a player does: by the text on the screen."""

import re
import shutil
import threading
import time
from contextlib import contextmanager
from http.server import ThreadingHTTPServer

from battle_assistant.tablet.serving import HOST, SiteHandler
from battle_assistant.tui.double_taps import DOUBLE_TAP

# Generous, for a slow and busy machine. Nothing waits this long unless it fails.
PATIENCE = 120
LANDSCAPE, UPRIGHT, PHONE = (1024, 768), (820, 1180), (390, 844)
SUB_PATH = "club/season 2/"

_LINES = "[...document.querySelectorAll('.xterm-rows > div')].map(row => row.textContent)"
_DRUM = """([clientX, clientY, times]) => {
    for (let pointerId = 100; pointerId < 100 + times; pointerId++)
        for (const type of ["pointerdown", "pointerup"])
            document.elementFromPoint(clientX, clientY).dispatchEvent(
                new PointerEvent(type, { clientX, clientY, pointerId, pointerType: "touch" }));
}"""


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


class Host:
    """A static host on a free port, with the site under a sub-path."""

    def __init__(self, site):
        self.site = site
        self.requests = []
        self.missing = set()
        host = self

        class Handler(SiteHandler):
            def translate_path(self, path):
                inner = path.removeprefix("/" + SUB_PATH.replace(" ", "%20"))
                host.requests.append(inner)
                self.directory = str(host.site)
                is_there = inner != path and inner not in host.missing
                return super().translate_path(f"/{inner}" if is_there else "/nothing")

        self._server = ThreadingHTTPServer((HOST, 0), Handler)
        self.origin = f"http://{HOST}:{self._server.server_port}"
        self.address = f"{self.origin}/{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def browser(playwright, profile, size=LANDSCAPE, locale="en-GB", **options):
    """The same `profile` folder again is the same tablet after a restart."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium(),
        args=["--disable-gpu", "--disable-quic"],
        viewport={"width": size[0], "height": size[1]},
        locale=locale,
        has_touch=True,
        is_mobile=True,
        **options,
    )
    context.set_default_timeout(PATIENCE * 1000)
    try:
        yield context
    finally:
        context.close()


class Tablet:
    def __init__(self, context):
        self.page = context.new_page()
        self.errors = []
        self._touched = 0
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.devtools = context.new_cdp_session(self.page)

    def open(self, address):
        self.page.goto(address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.wait_for_selector("html[data-ready], html[data-failed]", state="attached")
        assert self.has("ready"), self.page.locator("#cover").text_content()
        return self

    def has(self, state):
        return self.page.locator(f"html[data-{state}]").count() == 1

    def until(self, condition, what="the condition"):
        end = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert not self.has("failed"), self.page.locator("#cover").text_content()
            assert time.monotonic() < end, f"Waited in vain for {what}:\n{self.text}"
            self.page.wait_for_timeout(30)
        return result

    def rest(self):
        # Two frames, so that a change of the page's layout has reached the app.
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        self.until(lambda: not self.has("busy"), "the app to rest")

    def settle_in(self):
        """Waits until the site is kept offline, and puts the first visit's notices away."""
        self.page.wait_for_selector("html[data-offline=ready]", state="attached")
        while (notice := self.page.locator("#notice")).is_visible():
            notice.locator("button").last.tap()
        self.rest()
        return self

    @property
    def lines(self):
        return [line.replace("\xa0", " ") for line in self.page.evaluate(_LINES)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cell(self):
        """Left and top of the terminal, and a cell's width and height."""
        box = self.page.locator(".xterm-screen").bounding_box()
        lines = self.lines
        return box["x"], box["y"], box["width"] / max(map(len, lines)), box["height"] / len(lines)

    def places(self, text):
        """The middle of each place where the text or pattern stands, in pixels."""
        pattern = text if isinstance(text, re.Pattern) else re.compile(re.escape(text))
        left, top, width, height = self.cell
        return [
            (left + sum(found.span(pattern.groups)) / 2 * width, top + (row + 0.5) * height)
            for row, line in enumerate(self.lines)
            for found in pattern.finditer(line)
        ]

    def see(self, text):
        return self.until(lambda: self.places(text), repr(text))

    def tap(self, text, which=0):
        self.rest()
        self.touch(self.see(text)[which])
        self.rest()

    def touch(self, place):
        """Late enough not to be the second half of a double tap."""
        time.sleep(max(0, self._touched + DOUBLE_TAP - time.monotonic()))
        self.page.touchscreen.tap(*place)
        self._touched = time.monotonic()

    def drum(self, place, times):
        """Taps faster than the app can draw, however busy the machine is."""
        self.rest()
        time.sleep(DOUBLE_TAP)
        self.page.evaluate(_DRUM, [*place, times])
        self._touched = time.monotonic()
        self.rest()

    def pick(self, text, file):
        """Taps something that opens the browser's file picker, and chooses a file."""
        # The picker opens by itself only if the app was quick. The dialog is always there.
        self.page.on("filechooser", lambda _chooser: None)
        self.tap(text)
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("dialog button").first.tap()
        chooser.value.set_files(file)

    def swipe(self, x, y, pixels):
        """Moves a finger up by `pixels`, and holds it still before lifting it."""

        def touch(kind, *points):
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", {"x": x, "y": y})
        for step in range(1, 7):
            touch("touchMove", {"x": x, "y": y - pixels * step / 6})
        self.page.wait_for_timeout(150)
        touch("touchEnd")
        self.rest()

    def scroll_to(self, text):
        """Swipes down the screen, and then up, until the text shows."""
        width, height = self.page.viewport_size.values()
        for direction in (1, -1):
            before = None
            while not self.places(text) and before != (before := self.text):
                self.swipe(width / 3, height / 2, direction * height / 4)
        return self.see(text)

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.rest()

    @property
    def keyboard_is_open(self):
        return self.page.evaluate("document.activeElement.matches('input, textarea')")
