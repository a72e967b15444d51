"""A terminal has one type size and no drawing to tap, so plainer parts stand in for some."""

from collections.abc import Sequence
from typing import TypeAlias

from battle_assistant.presenters import parts
from battle_assistant.presenters.parts import Part
from battle_assistant.text.bars import chart_in_characters
from battle_assistant.text.language import _
from battle_assistant.text.table import Chart

Drawable: TypeAlias = (
    parts.Text | parts.Button | parts.Stepper | parts.TextField | parts.Rows | parts.Panels
) | (parts.DicePad | parts.Meter | parts.Group | parts.Beside | parts.Map | parts.QrCode)


def in_characters(part: Part) -> list[Drawable]:
    match part:
        case parts.Strip():
            return []
        case parts.WareCard(stepper=parts.Stepper() as stepper):
            return [stepper]
        case parts.WareCard():
            name = f"{part.name} {part.price}" if part.price else part.name
            return [parts.Text(part.id, f"{name}: {part.locked or _('free')}", "aside")]
        case parts.Plan():
            return [parts.Panels(part.id, [part.fortress], columns=False)]
        case parts.Table() | Chart():
            # The home screen loads no rules.
            from battle_assistant.battle.panels import Line, Notes

            if isinstance(part, parts.Table):
                lines = [Line(sentence, tone="open") for sentence in part.told]
            else:
                lines = [Line(bars) for bars in chart_in_characters(part.lines)]
            return [parts.Panels(part.id, [Notes(part.title, lines)], columns=False)]
    return [part]


def drawings_last(shown: Sequence[Part]) -> Sequence[Part]:
    """A table in characters is high, and would push the trackers of a ledger out of sight."""
    if not any(isinstance(part, parts.Group) and part.layout == "ledger" for part in shown):
        return shown
    return sorted(shown, key=lambda part: isinstance(part, parts.Panels))
