"""Panels as plain text, for the command line."""

from collections.abc import Iterable

from battle_assistant.battle.panels import Fortress, Line, Notes, OddsTable, Panel, Schematic
from battle_assistant.dice import percent
from battle_assistant.text.language import say


def label_text(line: Line) -> str:
    """The label with what sets it off from the text."""
    label = "" if line.label is None else say(line.label)
    return label if label.endswith((".", "?")) or not label else f"{label}:"


def line_text(line: Line, *, dice: bool = True) -> str:
    faces = "".join(f"[{die.symbol(face)}]" for die, face in line.dice if dice)
    return " ".join(filter(None, [label_text(line), faces, say(line.text)]))


def _body(panel: Panel) -> list[str]:
    match panel:
        case Notes():
            return [line_text(line) for line in panel.lines]
        case OddsTable():
            width = max((len(line.results) for line in panel.lines), default=0)
            return [
                f"{'▸' if line.rolled else ' '} {line.results:>{width}} "
                f"{percent(line.chance):>4}  {say(line.name)}"
                for line in panel.lines
            ]
        case Fortress() | Schematic():
            return []


def panels_text(panels: Iterable[Panel]) -> str:
    """Drawings are left out."""
    blocks = [
        "\n".join([say(panel.title), *(f"  {line}" for line in body)] if panel.title else body)
        for panel in panels
        if (body := _body(panel))
    ]
    return "\n\n".join(blocks)
