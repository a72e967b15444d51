"""The app: one Textual screen for each open presenter."""

from pathlib import Path

from textual import events
from textual.app import App, ComposeResult
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from battle_assistant.files.leftovers import SECONDS_FOR_A_WRITE
from battle_assistant.presenters.navigator import Host
from battle_assistant.presenters.starting import clear_leftovers, start
from battle_assistant.text.language import _
from battle_assistant.tui.double_taps import DoubleTapFilter
from battle_assistant.tui.screens import PageScreen, screen_for
from battle_assistant.tui.themes import THEMES

SMALLEST = (40, 20)


class TooSmall(ModalScreen[None]):
    def compose(self) -> ComposeResult:
        text = _(
            "Please make the window larger: at least {width} × {height}.",
            width=SMALLEST[0],
            height=SMALLEST[1],
        )
        yield Static(text, markup=False)


class BattleAssistant(App[None]):
    TITLE = "Battle Assistant"
    CSS_PATH = Path(__file__).with_name("styles.tcss")
    ENABLE_COMMAND_PALETTE = False
    # A finger that slips would select text instead of tapping.
    ALLOW_SELECT = False

    def __init__(self, host: Host, home: Path | None = None) -> None:
        super().__init__()
        self.navigator = start(host, home)
        self.navigator.on_change = self._ask_for_redraw
        self.navigator.spawn = self.run_worker
        self.animation_level = "none"
        self.is_drawn = True
        self._double_taps = DoubleTapFilter(self)
        self._is_cramped = False
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning it would have the style sheet parsed twice.
        self.set_reactive(App.theme, THEMES[self.navigator.theme].name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        return screen_for(self.navigator, self.navigator.stack[0], self.navigator.page())

    def on_ready(self) -> None:
        self.call_after_refresh(clear_leftovers, self.navigator)
        # What was too young to be told from another window's work in progress.
        self.set_timer(SECONDS_FOR_A_WRITE + 1, lambda: clear_leftovers(self.navigator))

    async def on_event(self, event: events.Event) -> None:
        match event:
            case events.MouseUp() if not event.is_forwarded and self._double_taps.drops(event):
                return
        await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        is_cramped = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]
        if is_cramped != self._is_cramped:
            self._is_cramped = is_cramped
            self._ask_for_redraw()

    def _ask_for_redraw(self) -> None:
        """Quick taps are all carried out, and drawn together."""
        if self.is_drawn:
            self.is_drawn = False
            self.call_later(self._redraw)

    async def _redraw(self) -> None:
        self.is_drawn = True
        navigator = self.navigator
        top, page = navigator.stack[-1], navigator.page()
        self.theme = THEMES[navigator.theme].name
        with self.batch_update():
            while not self._is_open(screen := self.screen):
                self.pop_screen()
            if isinstance(screen, PageScreen) and screen.presenter is top:
                await screen.show(page)
            else:
                await self.push_screen(screen_for(navigator, top, page))
            if self._is_cramped:
                await self.push_screen(TooSmall())

    def _is_open(self, screen: Screen[object]) -> bool:
        return isinstance(screen, PageScreen) and screen.presenter in self.navigator.stack
