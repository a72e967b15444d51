"""A tap from the lifted finger to the paint, in the app and on a plain page that stores a value."""

import time
from collections import defaultdict

from battle_assistant.files.writing import write_file
from tests.tablet.device import Host, Tablet

# A new ResizeObserver reports in the frame under way, or else in the next, just before its paint.
AFTER_PAINT = """(then) => new ResizeObserver((_, observer) => {
    observer.disconnect();
    setTimeout(then);
}).observe(document.documentElement)"""
# Both pages draw once, when they have saved and cease to be busy.
_TIME_THE_NEXT_TAP = f"""() => {{
    const root = document.documentElement, before = root.innerHTML;
    window.painted = new Promise((done) => addEventListener("pointerup", ({{ timeStamp }}) => {{
        new MutationObserver((_, observer) => {{
            if ("busy" in root.dataset) return;
            observer.disconnect();
            ({AFTER_PAINT})(() => done([performance.now() - timeStamp, root.innerHTML !== before]));
        }}).observe(root, {{ attributeFilter: ["data-busy"] }});
    }}, {{ once: true, capture: true }}));
}}"""
# As the app does, it shows a step only when the disk has it.
_PLAIN_PAGE = b"""<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Plain</title><button style="width: 6em; height: 4em">0</button>
<script>
const state = document.documentElement.dataset, button = document.querySelector("button");
const opening = indexedDB.open("plain");
opening.onupgradeneeded = () => opening.result.createObjectStore("values");
opening.onsuccess = () => (state.ready = "");
button.onclick = () => {
    state.busy = "";
    const count = Number(button.textContent) + 1;
    const writing = opening.result.transaction("values", "readwrite", { durability: "strict" });
    writing.objectStore("values").put(count, "count");
    writing.commit();
    writing.oncomplete = () => {
        button.textContent = count;
        delete state.busy;
    };
};
</script>"""
_PLACE = """(control) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_PAINTED = """Promise.race([painted, new Promise((_, fail) =>
    setTimeout(fail, 20000, new Error("The tap was not answered")))])"""
# A player reads before tapping, and the app loads ahead in that time.
_SECONDS_TO_READ = 0.3
_MOST_STEPS = 80


def go_on_until(tablet, text):
    """With the main button, or else the first choice."""
    for _ in range(_MOST_STEPS):
        if tablet.shows(text):
            return
        main = tablet.top.locator(".main:enabled")
        choices = tablet.top.locator("main [data-tap]:not(.thrown)")
        tablet.touch(main.last if main.count() else choices.first)
        tablet.rest()
    raise AssertionError(f"{text!r} never came:\n{tablet.outline}")


def timed_tap(tablet, control):
    """In milliseconds."""
    place = control.evaluate(_PLACE)
    tablet.page.evaluate(_TIME_THE_NEXT_TAP)
    time.sleep(_SECONDS_TO_READ)
    tablet.page.touchscreen.tap(*place)
    milliseconds, has_changed = tablet.page.evaluate(_PAINTED)
    assert has_changed, f"The tap changed nothing on:\n{tablet.outline}"
    tablet.rest()
    return milliseconds


class Contest:
    """Follows each tap in the app with one on the plain page. `pairs` has them by kind of tap."""

    def __init__(self, context, folder):
        write_file(folder / "index.html", _PLAIN_PAGE)
        host = Host(folder)
        self._plain = Tablet(context).open(host.address)
        host.stop()
        self.pairs = defaultdict(list)

    def tap(self, kind, tablet, *controls):
        for control in controls:
            ours = timed_tap(tablet, control)
            plain = timed_tap(self._plain, self._plain.page.get_by_role("button"))
            self.pairs[kind].append((ours, plain))
