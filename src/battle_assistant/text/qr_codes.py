"""A code as a QR code: in characters for a terminal, and as SVG."""

import re
from functools import lru_cache

import segno

# A phone's camera reads no more from another phone's screen.
LONGEST_CODE = 3000
# In modules, as the standard asks.
_MARGIN = 4
_PIXELS_FOR_A_MODULE = 8


@lru_cache(maxsize=2)
def _rows(code: str) -> list[str]:
    """The rows of a QR code, with 1 for a dark module."""
    # Compressed letters look random under any mask, and trying all eight takes a tablet seconds.
    made = segno.make_qr(code, error="l", mask=2)
    return ["".join(map(str, row)) for row in made.matrix_iter(border=_MARGIN)]


def qr_in_characters(code: str) -> str:
    """A QR code with two modules to a character, to be shown in black on white."""
    rows = _rows(code)
    below = [*rows[1::2], "0" * len(rows)]
    return "\n".join(
        "".join(" ▄▀█"[int(upper + lower, 2)] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], below, strict=False)
    )


def qr_svg(code: str) -> str:
    rows = _rows(code)
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    side, pixels = len(rows), len(rows) * _PIXELS_FOR_A_MODULE
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{pixels}" '
        f'height="{pixels}" shape-rendering="crispEdges">'
        f'<path fill="#fff" d="M0 0h{side}v{side}H0z"/>'
        f'<path stroke="#000" d="{"".join(runs)}"/></svg>'
    )
