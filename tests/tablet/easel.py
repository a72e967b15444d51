"""A browser page that shows frames, and the checks of what it shows."""

import json

MISFITS = """(mayHyphenate) => {
    const layer = document.querySelector("dialog[open]") ?? document.getElementById("page");
    const room = document.documentElement.clientWidth;
    const faults = layer.scrollWidth > room ? ["scrolls sideways"] : [];
    const isShown = (one) => one.checkVisibility() && one.getBoundingClientRect().width > 1;
    for (const one of [...layer.querySelectorAll("[data-tap], summary, .field")].filter(isShown)) {
        const { width, height, left, right } = one.getBoundingClientRect();
        const name = one.ariaLabel ?? one.textContent;
        if (Math.min(width, height) < 47.5) faults.push(`too small for a finger: ${name}`);
        if (left < 0 || right > room + 1) faults.push(`sticks out: ${name}`);
    }
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        if (!text.data.trim() || !isShown(holder)) continue;
        if (holder.closest("svg, .tool, .legend")) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < 17) faults.push(`small: ${text.data}`);
        // The box of the letter after a soft hyphen holds that hyphen too.
        const isHyphenated = mayHyphenate || holder.closest(".pieces .value");
        const words = isHyphenated ? /(?<!\\u00ad)\\p{L}{2,}/gu : /[\\p{L}\\u00ad]{2,}/gu;
        for (const word of text.data.matchAll(words)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) faults.push(`broken in two: ${word[0]}`);
        }
    }
    return faults;
}"""
HEADER = """() => {
    const top = document.querySelector("#page .top");
    const faults = top.offsetHeight > 63 ? [`${top.offsetHeight} px high`] : [];
    for (const one of top.querySelectorAll("h1, p > :first-child"))
        if (one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 6)
            faults.push(`cut off: ${one.textContent}`);
    return faults;
}"""


class Easel:
    """The site's page without the app behind it."""

    def __init__(self, page, address):
        self.page = page
        standing_in = "document.documentElement.dataset.running = '';"
        page.route(
            "**/page.js",
            lambda route: route.fulfill(body=standing_in, content_type="text/javascript"),
        )
        page.goto(address)

    def show(self, frame, theme="light", text=1):
        self.check_each({"only": frame}, "() => []", theme=theme, text=text)

    def check_each(self, frames, check, given=None, theme="light", text=1):
        """Shows each frame and runs `check` on it, in one call, so that none need be painted."""
        script = f"""async ([frames, given, theme, text]) => {{
            const [root, found] = [document.documentElement, {{}}];
            const {{ show }} = await import("./view.js");
            root.style.setProperty("--text", text);
            for (const [name, frame] of Object.entries(JSON.parse(frames))) {{
                Object.assign(root, {{ lang: frame.language }}).dataset.ready = "";
                show({{ ...frame, theme }});
                scrollTo(0, 0);
                await document.fonts.ready;
                found[name] = await ({check})(given);
            }}
            return found;
        }}"""
        return self.page.evaluate(script, [json.dumps(frames), given, theme, text])


def faults_of(easel, frames, check, *given, **looks):
    found = easel.check_each(frames, check, *given, **looks)
    return {name: faults for name, faults in found.items() if faults}
