"""A chart's lines in characters, for a terminal."""

from collections.abc import Iterator, Sequence

from battle_assistant.text.table import ChartLine

_BARS = "▁▂▃▄▅▆▇█"


def scale_of(lines: Sequence[ChartLine]) -> tuple[int, int]:
    """The lowest and highest value that all lines share. It includes zero, and is never flat."""
    values = [value for _name, line in lines for value in line if value is not None]
    return min([0, *values]), max([1, *values])


def in_figures(values: Sequence[int | None]) -> str:
    return ", ".join("–" if value is None else str(value) for value in values)


def chart_in_characters(lines: Sequence[ChartLine]) -> Iterator[str]:
    """The bars come first, so that they stand below each other whatever a name's length."""
    low, high = scale_of(lines)
    for name, values in lines:
        bars = "".join(
            " " if value is None else _BARS[(value - low) * (len(_BARS) - 1) // (high - low)]
            for value in values
        )
        yield f"{bars}  {name}: {in_figures(values)}"
