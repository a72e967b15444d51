"""A page of every kind of screen, from the walks of the tablet's gallery."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from battle_assistant.presenters.navigator import Presenter
from tests.tablet import gallery


async def every_page(language):
    with patch.object(gallery, "Frames", lambda app, _address: SimpleNamespace(now=app.page)):
        return await gallery.all_frames(language)


class Exhibit(Presenter):
    """Shows a page of another app, whose buttons must not be pressed."""

    has_back_button = False

    def __init__(self, app, page):
        super().__init__(app)
        self.shown = page

    def page(self):
        return self.shown


async def exhibit(player, name, page):
    """On the same screen as the page before, so that it gets that one's widgets."""
    navigator, page = player.app.navigator, replace(page, view=name)
    top = navigator.stack[-1]
    if isinstance(top, Exhibit) and top.shown.is_dialog == page.is_dialog:
        top.shown = page
        navigator.changed()
    else:
        navigator.go_home()
        navigator.open(Exhibit(navigator, page))
    await player.settle()
