"""Dice, drawn as dice."""

from collections.abc import Sequence

from textual.content import Content

from battle_assistant.dice import D6, Die

FACE_STYLE = "bold $background on $foreground"
DIE_WIDTH, _HUGE_WIDTH = 7, 11
_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("●  ", "   ", "  ●"),
    3: ("●  ", " ● ", "  ●"),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}


def face_lines(die: Die, face: int | None, width: int = DIE_WIDTH, blank: str = "?") -> list[str]:
    """Three lines. A die without a face shows the `blank`."""
    if face is not None and die == D6:
        gap = " " if width >= DIE_WIDTH else ""
        return [gap.join(row).center(width) for row in _PIPS[face]]
    return [" " * width, (blank if face is None else die.symbol(face)).center(width), " " * width]


def _huge_face_lines(die: Die, face: int | None, blank: str) -> list[str]:
    top, middle, bottom = face_lines(die, face, _HUGE_WIDTH, blank)
    return [" " * _HUGE_WIDTH, top, middle, bottom, " " * _HUGE_WIDTH]


def big_dice(
    thrown: Sequence[tuple[Die, int | None]], width: int, *, high: bool, blank: str
) -> list[Content]:
    """On a `high` screen, dice that fit into one row are drawn larger still."""
    huge = high and len(thrown) * (_HUGE_WIDTH + 1) <= width + 1
    per_row = max(1, (width + 1) // (DIE_WIDTH + 1))
    lines: list[Content] = []
    for start in range(0, len(thrown), per_row):
        drawn = [
            [
                Content.styled(line, "$quiet on $panel" if face is None else FACE_STYLE)
                for line in (_huge_face_lines if huge else face_lines)(die, face, blank=blank)
            ]
            for die, face in thrown[start : start + per_row]
        ]
        lines += [Content("")] * bool(start) + [
            Content(" ").join(row) for row in zip(*drawn, strict=True)
        ]
    return [Content(""), *lines, Content("")] if high else lines


def small_dice(thrown: Sequence[tuple[Die, int | None]], blank: str = "?") -> Content:
    """For a line of text."""
    return Content(" ").join(
        Content.styled(
            f"[{blank if face is None else die.symbol(face)}]",
            "$quiet" if face is None else FACE_STYLE,
        )
        for die, face in thrown
    )
