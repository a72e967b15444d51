"""A dark and a light theme, both to be read from a metre away."""

from textual.theme import Theme

DARK = Theme(
    name="table-dark",
    dark=True,
    background="#14171c",
    surface="#14171c",
    panel="#242a33",
    foreground="#f1f2f4",
    primary="#f2b84b",
    secondary="#8cc4ff",
    accent="#ffab91",
    success="#8fdc9a",
    warning="#ffd479",
    error="#ff9b94",
    variables={"quiet": "#aeb6c2", "frame": "#7d8898", "chosen": "#23466b"},
)
LIGHT = Theme(
    name="table-light",
    dark=False,
    background="#fcfbf7",
    surface="#fcfbf7",
    panel="#e9e5da",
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
