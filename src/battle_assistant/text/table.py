"""The one kind of table, for screens, reports and bulletins. It loads no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

Cell: TypeAlias = str | int


@dataclass(frozen=True)
class Table:
    """Rows in the reader's language. `told` says each as text, where columns have no room."""

    id: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    told: Sequence[str]
