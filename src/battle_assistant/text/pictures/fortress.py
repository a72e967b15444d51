"""The fortress from above, with its gate towards the attacker at the top."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from htpy import Node, g, li, path, rect, svg, text, ul
from markupsafe import Markup

from battle_assistant.battle.panels import Section
from battle_assistant.battle.ramparts import Ring, ring
from battle_assistant.text.drawings import MARKS, marks_of, short_name
from battle_assistant.text.language import _, language, say
from battle_assistant.text.pictures import masonry
from battle_assistant.wording import Phrase

# A unit is a CSS pixel on a phone, where a finger needs 48 of them.
_WIDTH = 340
_MARGIN = 2
_APPROACH = 28
_TOWER = 64
_WALL = 54
_GATE = 72
_LEAST_FLANK = 64
_LEAST_YARD = 100
_BETWEEN_TOWERS = _WIDTH - 2 * (_MARGIN + _TOWER)


class _Place(NamedTuple):
    """A section's middle, its size along and across the rampart, and the way that it faces."""

    x: float
    y: float
    length: float
    depth: float
    turn: int = 0


def fortress_svg(
    sections: Sequence[Section],
    *,
    controls: Mapping[str, Mapping[str, str]] = MappingProxyType({}),
    chosen: Collection[str] = (),
    remarks: Mapping[str, str] = MappingProxyType({}),
) -> Markup:
    """By section id: `controls` are attributes that make it a button, `remarks` are only spoken."""
    plan, code = ring(sections), language()
    yard = max(_LEAST_YARD, _LEAST_FLANK * len(plan.flanks))
    drawn = [
        _section(
            section,
            place,
            tuple(controls[section.id].items()) if section.id in controls else None,
            remarks.get(section.id, ""),
            code,
            chosen=section.id in chosen,
            dimmed=bool(controls) and section.id not in controls,
        )
        for section, place in _places(plan, yard)
    ]
    gate_at = next(place.x for one, place in _places(plan, yard) if one.kind == "gate")
    root = svg(
        class_="fortress",
        viewBox=f"0 0 {_WIDTH} {_APPROACH + 2 * _TOWER + yard + _MARGIN}",
        role="group",
        aria_label=_("Fortress, with its gate towards the attacker"),
    )
    return Markup(root[_grounds(yard, gate_at, code), Markup().join(drawn)])


def fortress_legend(sections: Sequence[Section]) -> Markup:
    used = {mark for section in sections for mark in marks_of(section)}
    return _legend(tuple(mark for mark in MARKS if mark in used), language())


@lru_cache(maxsize=32)
def _legend(marks: tuple[str, ...], code: str) -> Markup:
    entries = [li[_sample(mark), say(MARKS[mark].meaning, code)] for mark in marks]
    return Markup(ul(class_="legend")[entries] if entries else "")


def _sample(mark: str) -> Node:
    if mark in masonry.BADGES:
        return svg(viewBox="-11 -11 22 22", aria_hidden="true")[masonry.badge(mark)]
    if mark == "breached":
        return svg(viewBox="-26 -22 52 44", aria_hidden="true")[
            masonry.gap(50, 40), masonry.stumps(50, 40)
        ]
    shape = [masonry.box("stone", 28, 28), masonry.iron_band(30, 30)]
    return svg(viewBox="-16 -16 32 32", aria_hidden="true")[shape]


def _places(plan: Ring, yard: int) -> Iterator[tuple[Section, _Place]]:
    """In reading order, which is also the order of the Tab key."""
    yield from _rampart(plan.front, _APPROACH + _TOWER / 2, 0)
    for row, (left, right) in enumerate(plan.flanks):
        length = yard / len(plan.flanks)
        x, y = _MARGIN + _TOWER / 2, _APPROACH + _TOWER + (row + 0.5) * length
        yield left, _Place(x, y, length, _WALL, -90)
        yield right, _Place(_WIDTH - x, y, length, _WALL, 90)
    yield from _rampart(plan.back, _APPROACH + _TOWER * 1.5 + yard, 180)


def _rampart(line: Sequence[Section], y: float, turn: int) -> Iterator[tuple[Section, _Place]]:
    first, *between, last = line
    kinds = [section.kind for section in between]
    yield first, _Place(_MARGIN + _TOWER / 2, y, _TOWER, _TOWER)
    left: float = _MARGIN + _TOWER
    for section in between:
        if section.kind == "gate":
            length, depth = float(_GATE), _TOWER - 2
        else:
            length = (_BETWEEN_TOWERS - _GATE * kinds.count("gate")) / kinds.count("wall")
            depth = _WALL
        yield section, _Place(left + length / 2, y, length, depth, turn)
        left += length
    yield last, _Place(_WIDTH - _MARGIN - _TOWER / 2, y, _TOWER, _TOWER)


@lru_cache(maxsize=8)
def _grounds(yard: int, gate_at: float, code: str) -> Markup:
    """The courtyard, and the attacker's way to the gate."""
    edge, top, middle = _MARGIN + _TOWER // 2, _APPROACH + _TOWER // 2, _WIDTH // 2
    arrows = "".join(f"M{middle + way * 62} 6v13m-6-6 6 6 6-6" for way in (-1, 1))
    return Markup(
        g(aria_hidden="true")[
            rect(class_="yard", x=edge, y=top, width=_WIDTH - 2 * edge, height=yard + _TOWER),
            path(class_="road", d=f"M{gate_at - 20:g} {_APPROACH + _TOWER - 2}h40l-6 26h-28Z"),
            text(class_="yard-name", x=middle, y=_APPROACH + _TOWER + yard // 2 + 7)[
                say(Phrase("Courtyard"), code)
            ],
            path(class_="approach", d=arrows),
            text(class_="approach-name", x=middle, y=18)[say(Phrase("Attacker"), code)],
        ]
    )


@lru_cache(maxsize=256)
def _section(
    section: Section,
    place: _Place,
    control: tuple[tuple[str, str], ...] | None,
    remark: str,
    code: str,
    *,
    chosen: bool,
    dimmed: bool,
) -> Markup:
    states = {"control": control is not None, "chosen": chosen, "dimmed": dimmed}
    attributes = {"role": "img"} if control is None else dict(control)
    drawn = g(
        attributes,
        class_=["section", section.kind, section.held_by and f"held-by-{section.held_by}", states],
        aria_label=_spoken(section, remark, code),
        transform=f"translate({place.x:g} {place.y:g})",
    )
    return Markup(drawn[_looks(section, place, code)])


def _spoken(section: Section, remark: str, code: str) -> str:
    name = {
        "wall": Phrase("Wall {number}", number=section.number),
        "tower": Phrase("Tower {number}", number=section.number),
        "gate": Phrase("Gate"),
    }[section.kind]
    states = [MARKS[mark].meaning for mark in marks_of(section)] or [Phrase("intact")]
    # With what is written on it, for those who speak to their device.
    written = "" if section.kind == "gate" else short_name(section)
    return ", ".join(say(part, code) for part in (name, *states, remark, written) if part)


@lru_cache(maxsize=128)
def _looks(section: Section, place: _Place, code: str) -> Markup:
    length, depth = place.length, place.depth
    width, height = (depth, length) if place.turn in (-90, 90) else (length, depth)
    return Markup().join(
        [
            masonry.box("reach", width, height),
            g(class_="masonry", transform=f"rotate({place.turn})")[_stonework(section, place)],
            masonry.box("halo", width - 3, height - 3, 4),
            masonry.box("ring", width - 3, height - 3, 4),
            _lettering(section, width, code),
        ]
    )


def _stonework(section: Section, place: _Place) -> Node:
    size = place.length, place.depth
    if section.breached:
        shape: Node = masonry.gap(*size)
    elif section.kind == "tower":
        shape = masonry.tower(place.length)
    else:
        shape = masonry.gate(*size) if section.kind == "gate" else masonry.wall(*size)
    band = masonry.iron_band(*size) if section.reinforced else None
    return [shape, band, masonry.stumps(*size) if section.breached else None]


def _lettering(section: Section, width: float, code: str) -> Markup:
    """The name on its plate, and below it the badges in as many rows as they need."""
    marks = [mark for mark in marks_of(section) if mark in masonry.BADGES]
    in_a_row = 4 if width >= _TOWER else 2
    rows = [marks[start : start + in_a_row] for start in range(0, len(marks), in_a_row)]
    top = -10 * len(rows)
    name = say(short_name(section), code)
    parts = [
        g(transform=f"translate(0 {top})")[
            masonry.box("plate", max(36, 12 * len(name) + 4), 22, 6),
            text(class_="name", y="5.5")[name],
        ]
    ]
    for number, row in enumerate(rows, start=1):
        pitch = min(21, width / len(row))
        for column, mark in enumerate(row):
            x, y = (column - (len(row) - 1) / 2) * pitch, top + 21 * number + 1
            parts.append(masonry.badge(mark, f"translate({x:g} {y}) scale({pitch / 21:.2f})"))
    return Markup().join(parts)
