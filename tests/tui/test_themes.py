"""The themes as a terminal with 256 colours shows them, such as macOS's Terminal."""

import pytest
from rich.color import Color, ColorSystem

from battle_assistant.tui.themes import THEMES

INKS = ("foreground", "primary", "secondary", "accent", "success", "warning", "error", "quiet")
each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def shown(theme, name, system=ColorSystem.EIGHT_BIT):
    colour = theme.variables.get(name) or getattr(theme, name)
    return Color.parse(colour).downgrade(system).get_truecolor()


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in colour.normalized
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@each_theme
def test_the_large_areas_stay_grey_and_apart(theme):
    areas = [shown(theme, name) for name in ("background", "panel")]
    assert all(area.red == area.green == area.blue for area in areas)
    assert len({*areas, shown(theme, "chosen")}) == 3


@each_theme
@pytest.mark.parametrize("system", [ColorSystem.EIGHT_BIT, ColorSystem.TRUECOLOR])
def test_text_keeps_its_contrast(theme, system):
    pairs = [(ink, "background") for ink in INKS]
    pairs += [("foreground", "panel"), ("quiet", "panel"), ("foreground", "chosen")]
    for ink, ground in pairs:
        assert contrast(shown(theme, ink, system), shown(theme, ground, system)) >= 4.5, ink
