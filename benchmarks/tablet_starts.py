"""Reopening a siege offline, beside a plain page and bare Pyodide under the same service worker."""

import time
from contextlib import ExitStack
from importlib.resources import files

from battle_assistant.files.writing import write_file
from battle_assistant.tablet.building.programs import Programs
from battle_assistant.tablet.building.runtime import prepared_runtime
from battle_assistant.tablet.building.site import stamped
from benchmarks.tablet_taps import AFTER_PAINT, go_on_until
from tests.tablet.browsers import browser
from tests.tablet.device import Host, Tablet

PLAIN_PAGE = b"""<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Plain</title><div id="page"><h1>Round 1 of 6</h1></div>"""
START_PYTHON = b"""<script>new Worker("worker.js", { type: "module" }).onmessage = () =>
    (window.answeredAfter = performance.now())</script>"""
BARE_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
KEEP_OFFLINE = """navigator.serviceWorker.register("service-worker.js")
    .then(() => navigator.serviceWorker.ready).then(() => true)"""

# The browser's own time for the paint of the page's title. The app's cover does not count.
NOTE_THE_PAINT = """
new PerformanceObserver((list) => (window.readableAfter ??= list.getEntries()[0].renderTime))
    .observe({ type: "element" });
const markTitle = () => document.querySelector("#page h1")?.setAttribute("elementtiming", "title");
new MutationObserver(markTitle).observe(document, { subtree: true, childList: true });"""
# As soon as the kept page is there and listens. It counts once the number has gone up.
TAP_AT_ONCE = f"""
const counted = () => document.querySelector(`[aria-label^="Ute in the courtyard"]`)?.textContent;
let before;
const observer = new MutationObserver(() => {{
    if (!counted() || !("running" in document.documentElement.dataset)) return;
    if (!before) {{
        before = counted();
        document.querySelector(`[aria-label^="More: Ute in the courtyard"]`).click();
    }} else if (Number(counted()) === Number(before) + 1) {{
        observer.disconnect();
        ({AFTER_PAINT})(() => (window.answeredAfter = performance.now()));
    }}
}});
observer.observe(document, {{
    subtree: true, childList: true, characterData: true, attributeFilter: ["data-running"],
}});"""
_SECONDS_TO_CALM_DOWN = 1


def _yardstick(folder, contents):
    worker = files("battle_assistant.tablet").joinpath("web", "service-worker.js").read_bytes()
    for name, content in stamped({**contents, "service-worker.js": worker}).items():
        write_file(folder / name, content)
    return folder


def _bare_pyodide():
    """As published, with its own standard library."""
    published = prepared_runtime(Programs.find(), lambda _step: None) / "pyodide"
    runtime = {name: (published / name).read_bytes() for name in (*PYODIDE, "python_stdlib.zip")}
    return {**runtime, "index.html": PLAIN_PAGE + START_PYTHON, "worker.js": BARE_WORKER}


def _begin_a_siege(tablet, address):
    tablet.open(address).settle_in().tap("Siege")
    go_on_until(tablet, "Round 1 of 6")


def _keep_offline(tablet, address):
    tablet.page.goto(address)
    tablet.page.evaluate(KEEP_OFFLINE)


def _reopen(context, address, *marks):
    """In a new tab, with the service worker stopped. Gives each mark's milliseconds."""
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.detach()
    page.add_init_script(NOTE_THE_PAINT + TAP_AT_ONCE)
    time.sleep(_SECONDS_TO_CALM_DOWN)
    page.goto(address, wait_until="commit")
    # Asking the page while it starts would slow it down.
    time.sleep(_SECONDS_TO_CALM_DOWN)
    times = [page.wait_for_function(f"() => window.{mark}", polling=250) for mark in marks]
    times = [handle.json_value() for handle in times]
    page.close()
    return times


def time_starts(playwright, site, folder, count):
    """Pairs of milliseconds: until the page is readable, and until a tap is answered."""
    contestants = [
        (site, _begin_a_siege),
        (_yardstick(folder / "plain", {"index.html": PLAIN_PAGE}), _keep_offline),
        (_yardstick(folder / "bare", _bare_pyodide()), _keep_offline),
    ]
    with ExitStack() as stack:
        visits = []
        for one, first_visit in contestants:
            context = stack.enter_context(browser(playwright, folder / f"{one.name}-profile"))
            host, tablet = Host(one), Tablet(context)
            first_visit(tablet, host.address)
            tablet.page.close()
            host.stop()
            visits.append((context, host.address))
        app, plain, bare = visits
        readable, answered = [], []
        for _ in range(count):
            ours = _reopen(*app, "readableAfter", "answeredAfter")
            readable.append((ours[0], *_reopen(*plain, "readableAfter")))
            answered.append((ours[1], *_reopen(*bare, "answeredAfter")))
        return readable, answered
