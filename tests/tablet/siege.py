"""The example siege, by touch."""

import re

# The obvious next step has a heavy frame.
NEXT_STEP = re.compile("┃([^┃]+)┃")
MOST_STEPS = 80


def button(label):
    return re.compile(rf"[│┃] *({re.escape(label)}) *[│┃]")


def beside(name, label):
    """The first such button to the right of a name."""
    return re.compile(rf"{re.escape(name)}.*?[│┃] *({re.escape(label)}) *[│┃]")


def go_on_until(tablet, text):
    for _ in range(MOST_STEPS):
        if tablet.places(text):
            return
        tablet.tap(NEXT_STEP, -1)
    raise AssertionError(f"{text!r} never came:\n{tablet.text}")


def enter_the_shop(tablet):
    tablet.tap(button("Siege"))
    go_on_until(tablet, "2000 left")


def resume(tablet):
    tablet.tap("Ute against Jan")
