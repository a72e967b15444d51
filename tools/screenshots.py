"""Takes the manual's pictures from the app's own screens. Needs Chromium and Node.js.

python -m tools.screenshots
"""

import asyncio
import os
import re
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from battle_assistant.tablet.building.site import build_site
from tests.battles import example
from tests.tablet.device import LANDSCAPE, PHONE, Host, chromium
from tests.tablet.gallery import Easel, gallery
from tests.tui.driver import playing

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
TURN = ("turn-orders", "turn-sealed", "turn-builds")
IN_A_ROW = """<style>
body { display: inline-flex; gap: 24px; align-items: center; margin: 0; }
img { border: 14px solid #111; border-radius: 28px; }
svg { width: 900px; }
</style>"""


async def in_a_terminal(home):
    async with playing(home, (80, 24), "en") as player:
        await player.resume(example(home, "siege"))
        await player.tap(*["#next"] * 5)
        drawing = player.app.export_screenshot()
    # The export would fetch its font from the network.
    drawing = re.sub(r"@font-face \{.*?\}", "", drawing, flags=re.S)
    return drawing.replace("Fira Code", "DejaVu Sans Mono")


def on_a_device(browser, address, size, frame, theme="light"):
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    Easel(page, address).show(frame, theme)
    return f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'


def main():
    with tempfile.TemporaryDirectory() as name:
        build_site(site := Path(name, "site"))
        os.environ["BATTLE_ASSISTANT_HOME"] = str(home := Path(name, "home"))
        terminal = asyncio.run(in_a_terminal(home))
        english, german, address = gallery("en"), gallery("de"), Host(site).address
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium())
            rows = {
                **{
                    name: [
                        on_a_device(browser, address, LANDSCAPE, frames["map-battles"]),
                        on_a_device(browser, address, PHONE, frames["map-target"]),
                    ]
                    for name, frames in (("map", english), ("karte", german))
                },
                **{
                    name: [on_a_device(browser, address, PHONE, frames[one]) for one in TURN]
                    for name, frames in (("turn", english), ("zug", german))
                },
                "both": [
                    on_a_device(browser, address, LANDSCAPE, english["round-of-a-siege"]),
                    terminal,
                ],
                "tablet": [
                    on_a_device(browser, address, LANDSCAPE, german["siege-defender_purchases"]),
                    on_a_device(browser, address, PHONE, german["field-battle-briefing"], "dark"),
                ],
            }
            page = browser.new_page(viewport={"width": 2100, "height": 900})
            for picture, row in rows.items():
                page.set_content(IN_A_ROW + "".join(row))
                path = PICTURES / f"{picture}.png"
                page.locator("body").screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    main()
