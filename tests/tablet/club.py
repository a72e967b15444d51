"""One of a club's devices, which share nothing but the clipboard's text."""

from tests.tablet.test_maps import MapFinger
from tests.tablet.test_season import play


class Device(MapFinger):
    def do(self, *taps):
        play(self.tap(*taps))
        return self

    def copied(self, button="#next"):
        control = self._control(button)
        self.tablet.until(lambda: control.get_attribute("data-prepared") is not None, "the parcel")
        self.do(button)
        return self.tablet.page.evaluate("navigator.clipboard.readText()")

    def paste(self, button, *texts):
        self.tablet.page.evaluate("(text) => navigator.clipboard.writeText(text)", "\n".join(texts))
        return self.do(button)

    def take_over(self, season):
        self.do("#desk", "#take-over").paste("#paste", season)
        self.window.wait_for()
        return self

    def read(self, message, phase):
        self.paste("#paste", message).tablet.see(phase).rest()
        return self

    def sealed(self):
        return self.do("#next").copied()

    def code_on_screen(self):
        return self.tablet.page.locator(".qr").screenshot()
