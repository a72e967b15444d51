from textual.geometry import Offset, Region
from textual.widget import Widget

from battle_assistant.tablet.aim import Frames

SCREEN = Region(0, 0, 80, 24)
FINGER = Offset(2, 1)


class Button(Widget, can_focus=True):
    def __init__(self, text=""):
        super().__init__()
        self.text = text


def layout(button, row=0):
    return {button: (Region(0, row, 9, 3), SCREEN)}


def aimed(seen, now):
    frames = Frames()
    frames.add(seen)
    frames.add(now)
    return frames.aim(FINGER, 1, now)


def test_a_button_that_stays_gets_the_tap():
    button = Button("+")
    assert aimed(layout(button), layout(button)) == FINGER


def test_a_button_that_has_moved_still_gets_the_tap():
    button = Button("+")
    assert aimed(layout(button), layout(button, row=10)) in Region(0, 10, 9, 3)


def test_a_new_button_gets_the_tap_only_if_it_says_the_same():
    assert aimed(layout(Button("Done")), layout(Button("Done"))) == FINGER
    assert aimed(layout(Button("I am Jan")), layout(Button("Done"))) is None


def test_a_button_that_has_come_to_do_something_else_does_not_get_the_tap():
    button, frames = Button(), Frames()
    for button.purpose in ("Ram moves", "Ram strikes"):
        frames.add(layout(button))
    assert frames.aim(FINGER, 1, layout(button)) is None
    assert frames.aim(FINGER, 2, layout(button)) == FINGER
