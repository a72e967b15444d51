"""Takes the README's pictures from the running app. Needs Chromium.

python -m tools.screenshots
"""

import asyncio
import os
import re
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.battles import example
from tests.tui.driver import playing

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"


async def picture(home, session, language, size, keys=""):
    async with playing(home, size, language) as player:
        await player.resume(session)
        await player.keys(*keys)
        drawing = player.app.export_screenshot()
    # The export would fetch its font from the network.
    return re.sub(r"@font-face \{.*?\}", "", drawing, flags=re.S).replace(
        "Fira Code", "DejaVu Sans Mono"
    )


async def pictures(home):
    shop = example(home, "siege", "defender_purchases")
    rounds = example(home, "field-battle", scenario=[1, 3], weather=[1, 1], winds=[1])
    rounds.mark("turn", 2)
    rounds.act("sight.2", app_dice=True)
    rounds.mark("tokens.1", 1)
    return {
        "shop": await picture(home, shop, "en", (100, 26), "iasdd"),
        "round": await picture(home, rounds, "de", (100, 26)),
    }


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["BATTLE_ASSISTANT_HOME"] = home
        drawings = asyncio.run(pictures(Path(home)))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 700})
        for name, drawing in drawings.items():
            page.set_content(f'<body style="margin: 0">{drawing}</body>')
            page.locator("svg").screenshot(path=PICTURES / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
