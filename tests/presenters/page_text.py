"""All that a page says, a line for each thing."""

from battle_assistant.battle.panels import Fortress, Notes, Schematic, Throw
from battle_assistant.presenters.parts import (
    Button,
    Chart,
    Map,
    Meter,
    Panels,
    Plan,
    Rows,
    Table,
    Text,
    TextField,
    WareCard,
)
from battle_assistant.text.drawings import fortress_rows
from battle_assistant.text.language import say
from battle_assistant.text.plain import panels_text

_WIDTH = 50


def caption(button):
    label = f"{button.label}: {button.value}" if button.value else button.label
    mark = {True: "[✓] ", False: "[ ] ", None: "✓ " if button.chosen else ""}[button.checked]
    return "\n".join(filter(None, [mark + label, button.detail]))


def _panel_lines(panel):
    if panel.title:
        yield say(panel.title)
    match panel:
        case Throw():
            yield "".join(f"[{'?' if at is None else die.symbol(at)}]" for die, at in panel.dice)
            yield panels_text([Notes(None, panel.lines), *filter(None, [panel.table])])
        case Fortress():
            for row in fortress_rows(panel.sections, _WIDTH):
                yield "".join(text for text, _role in row)
        case Schematic():
            yield from map(say, [*(area.label for area in panel.areas), *panel.remarks])
        case _:
            yield panels_text([type(panel)(None, panel.lines)])


def _lines(part):
    match part:
        case Text():
            yield part.text
        case Meter():
            yield from (part.remark, part.text)
        case WareCard():
            yield from [part.gist] if part.stepper else [f"{part.name}: {part.locked or 'free'}"]
        case Plan():
            yield from (*_panel_lines(part.fortress), part.hint)
        case Map():
            yield from (place.told for place in part.scene.places if place.name)
        case Table():
            yield from (part.title, *part.told)
        case Chart():
            yield from (part.title, *(f"{name}: {values}" for name, values in part.lines))
        case Button():
            yield caption(part)
        case TextField():
            yield from (part.label, part.value or part.placeholder)
        case Rows():
            yield from (f"{row.label}\n{row.detail}" for row in part.rows)
        case Panels():
            yield from (line for panel in part.panels for line in _panel_lines(panel))


def page_text(page):
    lines = [
        " · ".join(filter(None, [page.title, page.subtitle])),
        *(line for part in page.parts() for line in _lines(part)),
    ]
    return "\n".join(filter(None, [*lines, page.notice and page.notice.text]))
