"""A dark and a light theme, both to be read from a metre away.

A terminal with 256 colours has fine greys, but no dark or pale tints. So the large areas are nearly
grey: with a saturation of 15% or more they would turn navy.
"""

from textual.theme import Theme

DARK = Theme(
    name="table-dark",
    dark=True,
    background="#15171b",
    surface="#15171b",
    panel="#272a30",
    foreground="#f1f2f4",
    primary="#f2b84b",
    secondary="#8cc4ff",
    accent="#ffab91",
    success="#8fdc9a",
    warning="#ffd479",
    error="#ff9b94",
    variables={"quiet": "#aeb6c2", "frame": "#7d8898", "chosen": "#1d4a78"},
)
LIGHT = Theme(
    name="table-light",
    dark=False,
    background="#fcfbf7",
    surface="#fcfbf7",
    panel="#e6e5e1",
    foreground="#16181c",
    primary="#7a4300",
    secondary="#0a4a94",
    accent="#9c2a00",
    success="#14612a",
    warning="#7a4b00",
    error="#a81515",
    variables={"quiet": "#4c525c", "frame": "#70767f", "chosen": "#cfe2f8"},
)
THEMES = {"dark": DARK, "light": LIGHT}
