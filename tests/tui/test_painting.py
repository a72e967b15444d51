import re

from textual._compositor import Compositor
from textual.geometry import Region

from tests.battles import go_on, start
from tests.tui.driver import playing


def painted(update, console):
    """Without the cursor moves after which nothing is written."""
    return re.sub(r"\x1b\[\d+;\d+H(?=\n|\x1b\[\d+;\d+H|$)", "", update.render_segments(console))


async def test_a_partial_repaint_sends_the_terminal_just_what_textuals_own_would(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "fortress")))
        compositor, console = player.app.screen._compositor, player.app.console
        buttons = [button.region for button in player.find(".number")]
        for changed in (buttons, [Region(1, 3, 50, 2), *buttons], [Region(48, 0, 11, 40)]):
            compositor._dirty_regions = set(changed)
            thrifty = painted(compositor.render_partial_update(), console)
            compositor._dirty_regions = set(changed)
            assert thrifty == painted(Compositor.render_partial_update(compositor), console)
