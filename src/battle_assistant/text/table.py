"""The one table and the one chart, for screens, reports and bulletins. They load no rules."""

from collections.abc import Sequence
from typing import TypeAlias

from battle_assistant.frozen import frozen

Cell: TypeAlias = str | int
ChartLine: TypeAlias = tuple[str, Sequence[int | None]]


@frozen
class Table:
    """Rows in the reader's language. `told` says each as text, where columns have no room."""

    id: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    told: Sequence[str]


@frozen
class Chart:
    """A line chart. Each line is a name and a value for each of the `steps`. None is a gap."""

    id: str
    title: str
    steps: Sequence[int]
    lines: Sequence[ChartLine]
