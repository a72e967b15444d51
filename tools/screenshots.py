"""Takes the manual's pictures from the app's own screens. Needs Chromium and Node.js.

python -m tools.screenshots
"""

import tempfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from battle_assistant.tablet.building.site import build_site
from tests.tablet.browsers import chromium
from tests.tablet.device import LANDSCAPE, PHONE, Host
from tests.tablet.easel import Easel
from tests.tablet.gallery import gallery

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# Each picture is a row of the gallery's frames, each on a device of that size.
README = {"map-and-battle": {"map-battles": LANDSCAPE, "round-of-a-siege": PHONE}}
GUIDES = {
    "start": {"home-first-visit": LANDSCAPE, "field-battle-briefing": PHONE},
    "battle": {"siege-defender_purchases": LANDSCAPE, "field-battle-scenario": PHONE},
    "turn": {"turn-orders": PHONE, "turn-sealed": PHONE, "turn-builds": PHONE},
    "map": {"map-battles": LANDSCAPE, "map-target": PHONE},
    "season": {"map-choice": LANDSCAPE, "turn-send": PHONE},
    "round": {"turn-waiting": LANDSCAPE, "turn-codes": PHONE},
}
IN_A_ROW = """<style>
body { display: inline-flex; gap: 24px; align-items: center; margin: 0; }
img { height: 600px; border: 10px solid #111; border-radius: 22px; }
</style>"""


def on_a_device(browser, address, frame, size):
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        Easel(page, address).show(frame)
        screen = page.screenshot(animations="disabled")
    return f'<img src="data:image/png;base64,{b64encode(screen).decode()}">'


def save_row(browser, devices, path):
    with browser.new_page() as page:
        page.set_content(IN_A_ROW + "".join(devices))
        row = page.locator("body").screenshot(omit_background=True)
    Image.open(BytesIO(row)).save(path, quality=85)


def main():
    languages = [(gallery("en"), README | GUIDES, ".webp"), (gallery("de"), GUIDES, ".de.webp")]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(site := Path(folder, "site"))
        address = Host(site).address
        browser = playwright.chromium.launch(executable_path=chromium())
        for frames, pictures, ending in languages:
            for name, row in pictures.items():
                devices = [on_a_device(browser, address, frames[one], row[one]) for one in row]
                save_row(browser, devices, PICTURES / f"{name}{ending}")


if __name__ == "__main__":
    main()
