"""The least that a Textual app can be: the benchmarks' baseline."""

from textual.app import App
from textual.widgets import Button


class OneButton(App):
    taps = 0

    def compose(self):
        button = Button("Tapped 0")
        button.active_effect_duration = 0
        yield button

    def on_button_pressed(self, event):
        self.taps += 1
        event.button.label = f"Tapped {self.taps}"
