"""A side's figures as tiles, and each one's items as a table."""

from collections.abc import Sequence

from battle_assistant.battle.panels import Figure, Line, Notes
from battle_assistant.presenters.parts import Panels, Table
from battle_assistant.season.sums import Sum
from battle_assistant.text.bulletin import Passage
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Wording, signed


def tiles_of(tiles: Sequence[Figure]) -> Panels:
    remarks = (Joined(["(", one.remark, ")"], "") if one.remark else None for one in tiles)
    each = (
        Joined([one.label, one.value, more], " ") for one, more in zip(tiles, remarks, strict=True)
    )
    told = Joined(each, " · ")
    return Panels("figures", [Notes(None, [Line(told, figures=tiles)])], columns=False)


def items_passage(title: Wording, figure: Sum) -> Passage:
    items = [f"{say(item.words)}: {signed(item.amount)}" for item in figure.items]
    return Passage(f"{say(title)}: {figure.total}", items)


def items_table(name: str, title: Wording, figure: Sum) -> Table:
    rows, passage = [(say(o.words), o.amount) for o in figure.items], items_passage(title, figure)
    return Table(name, passage.title, [_("Item"), _("Amount")], rows, passage.lines)
