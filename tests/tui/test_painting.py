from textual._compositor import Compositor
from textual.geometry import Region

from tests.battles import go_on, start
from tests.tui.driver import playing


async def test_a_partial_repaint_sends_the_terminal_just_what_textuals_own_would(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home, "fortress")))
        compositor, console = player.app.screen._compositor, player.app.console
        for changed in ([Region(1, 3, 50, 2), Region(90, 26, 9, 3)], [Region(48, 0, 11, 40)]):
            compositor._dirty_regions = set(changed)
            thrifty = compositor.render_partial_update().render_segments(console)
            compositor._dirty_regions = set(changed)
            assert thrifty == Compositor.render_partial_update(compositor).render_segments(console)
