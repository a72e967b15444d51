"""The example siege, by touch."""

import re

RESUME = re.compile("^Ute against Jan")


def section(name):
    return re.compile(f"^{name},")


def to_the_curtain(tablet):
    tablet.tap("Siege", "3", "Cannon", "Bolt thrower").see("Only Ute may look now.")


def enter_the_shop(tablet):
    to_the_curtain(tablet)
    tablet.tap("I am Ute").see("2000 siege points left")


def concede(tablet):
    """From the first shop to a result."""
    tablet.tap("Done, hide my list", "I am Jan", "Done, hide my list", "Show both lists")
    tablet.tap("No relief force", "Menu", re.compile("^End the battle"), "Ute conceded")
