"""Chromium as a tablet. It knows the app only as a player does: by roles and names."""

import math
import os
import threading
import time
from http.server import ThreadingHTTPServer

from battle_assistant.tablet.serving import HOST, SiteHandler

# Generous, for a slow and busy machine. Nothing waits this long unless it fails.
PATIENCE = int(os.environ.get("TABLET_PATIENCE", "120"))
LANDSCAPE, UPRIGHT, PHONE = (1024, 768), (820, 1180), (390, 844)
SUB_PATH = "club/season 2/"

# A little more than what the page takes for the second half of a double tap.
_BOUNCE_SECONDS, _BOUNCE_PIXELS = 0.5, 60
_BRING_INTO_REACH = """(control) => {
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const place = () => middle(control.getBoundingClientRect());
    const isInReach = control.contains(document.elementFromPoint(...place()));
    if (!isInReach) control.scrollIntoView({ block: "center" });
    return place();
}"""
_COMES_TO_REST = """new Promise((done) => {
    const root = document.documentElement, look = () => "busy" in root.dataset || done(true);
    const observer = new MutationObserver(look);
    observer.observe(root, { attributeFilter: ["data-busy"] });
    setTimeout(() => done(observer.disconnect()), 1000);
    look();
})"""
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} refused ${event.blockedURI}`))"""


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
        # `stop` waits for the server's next look, which by default takes half a second.
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Tablet:
    """A name is a control's whole accessible name, or a pattern that is found in it.

    `errors` gathers what the page throws or logs as an error, and each breach of its policy.
    """

    def __init__(self, context):
        self.page = context.new_page()
        self.errors = []
        self._touched = (0, (0, 0))
        self.page.add_init_script(_REPORT_VIOLATIONS)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.devtools = context.new_cdp_session(self.page)

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)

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
        start = time.monotonic()
        while not (result := condition()):
            assert not self.has("failed"), self.page.locator("#cover").text_content()
            waited = time.monotonic() - start
            assert waited < PATIENCE, f"Waited in vain for {what}:\n{self.outline}"
            # Asking takes processor time from the app, so a long wait asks less often.
            self.page.wait_for_timeout(min(40 + 200 * waited, 250))
        return result

    def rest(self):
        self.until(lambda: self.page.evaluate(_COMES_TO_REST), "the app to rest")
        return self

    def settle_in(self):
        """Waits until the site is kept offline, and puts the page's own notices away."""
        self.page.wait_for_selector("html[data-offline=ready]", state="attached")
        while (notice := self.page.get_by_role("complementary")).is_visible():
            notice.get_by_role("button").last.tap()
        return self.rest()

    @property
    def top(self):
        """What a finger can reach: the open dialog, or else the whole page."""
        # The browser follows an XPath by itself, where Playwright would search every element.
        layers = "/html/body[not(dialog[@open])] | /html/body/dialog[@open]"
        return self.page.locator(f"xpath={layers}").last

    @property
    def title(self):
        return self.top.get_by_role("heading", level=1).inner_text()

    @property
    def text(self):
        return self.top.inner_text()

    @property
    def outline(self):
        """The roles and names, as a screen reader gets them."""
        return self.top.aria_snapshot()

    def all(self, name, role="button"):
        return self.top.get_by_role(role, name=name, exact=True)

    def offers(self, name, role="button"):
        return self.all(name, role).count() > 0

    def control(self, name, role="button", which=0):
        self.until(lambda: self.offers(name, role), f"the {role} {name!r}")
        return self.all(name, role).nth(which)

    @property
    def python(self):
        """The worker that Python runs in."""
        return [one for one in self.page.workers if one.url.endswith("/worker.js")][-1]

    def shows(self, text):
        return self.top.get_by_text(text).filter(visible=True).count() > 0

    def see(self, text):
        self.until(lambda: self.shows(text), repr(text))
        return self

    def tap(self, *names, role="button", which=0):
        for name in names:
            self.touch(self.control(name, role, which))
            self.rest()
        return self

    def touch(self, control):
        """Late enough not to be the second half of a double tap. Waits for no answer."""
        when, where = self._touched
        place = control.evaluate(_BRING_INTO_REACH)
        if math.dist(place, where) < _BOUNCE_PIXELS:
            time.sleep(max(0, when + _BOUNCE_SECONDS - time.monotonic()))
        control.tap()
        self._touched = (time.monotonic(), place)

    def type(self, name, text):
        """Taps a field, and types over what it holds."""
        self.touch(field := self.control(name, "textbox"))
        field.select_text()
        self.page.keyboard.type(text)
        return self.rest()

    def pick(self, name, *files):
        """Taps something that opens the browser's file picker, and chooses files."""
        with self.page.expect_file_chooser() as chooser:
            self.touch(self.control(name))
        chooser.value.set_files(files)
        return self

    def download(self, name, folder):
        """Taps something that hands over a file, in a browser that has no share sheet."""
        with self.page.expect_download() as download:
            self.wait_for_parcel(name).tap(name)
        download.value.save_as(file := folder / download.value.suggested_filename)
        return file

    def wait_for_parcel(self, name):
        """A player takes longer to find a button than the app takes to prepare what it sends."""
        control = self.control(name)
        self.until(lambda: control.get_attribute("data-prepared") is not None, "the parcel")
        return self

    def back(self):
        """The device's own Back button."""
        self.page.evaluate(
            """new Promise((done) => {
                addEventListener("popstate", () => done(), { once: true });
                history.back();
            })"""
        )
        return self.rest()

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    @property
    def keyboard_is_open(self):
        return self.page.evaluate("document.activeElement.matches('input, textarea')")
