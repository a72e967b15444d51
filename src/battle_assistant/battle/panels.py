"""What a rule system has to show. Screens, sheets and plain text each draw these their own way."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from battle_assistant.battle.model import Side
from battle_assistant.dice import Die
from battle_assistant.frozen import frozen
from battle_assistant.wording import Wording

Thrown: TypeAlias = Sequence[tuple[Die, int]]
Tone: TypeAlias = Literal["plain", "strong", "aside", "warning", "done", "next", "open", "point"]
Edge: TypeAlias = Literal["top", "bottom", "left", "right"]
# Left, top, width and height.
Box: TypeAlias = tuple[int, int, int, int]
Folds: TypeAlias = Literal["never", "lines", "whole", "if-long"]
Picture: TypeAlias = Literal[
    "wood", "hill", "field", "building", "tower", "ruin", "entrance", "monument", "objective",
    "other", "choice", "river", "crossing",
]  # fmt: skip


@frozen
class Figure:
    """A fact to be read from a metre away. `icon` is a word for it, such as its entry's id."""

    label: Wording
    value: Wording
    remark: Wording | None = None
    icon: str = ""
    side: Side | None = None
    dice: Thrown = ()


@frozen
class Line:
    """`done`, `next` and `open` are the tones of a checklist, and a `point` is one of a list.

    `figures` say all that the line says, and take its place on a screen with large type.
    """

    text: Wording
    label: Wording | None = None
    tone: Tone = "plain"
    dice: Thrown = ()
    figures: Sequence[Figure] = ()


@frozen
class Notes:
    """Lines of text under a title.

    Where text can open on a tap, `folds` hides the `whole`, or the end of its long `lines`.
    `if-long` hides the whole only when that saves room. Notes that `lead` fill a page's first
    screen, across its columns. There, a line without figures adds to the figure before it.
    """

    title: Wording | None
    lines: Sequence[Line]
    _: KW_ONLY
    folds: Folds = "never"
    icon: str = ""
    side: Side | None = None
    lead: bool = False


@frozen
class TableLine:
    results: str
    name: Wording
    chance: Fraction
    rolled: bool = False


@frozen
class OddsTable:
    title: Wording | None
    lines: Sequence[TableLine]


class Section(NamedTuple):
    """One part of a fortress as it stands."""

    id: str
    kind: Literal["wall", "gate", "tower"]
    number: int
    reinforced: bool = False
    oil: bool = False
    wizard: bool = False
    machine: bool = False
    breached: bool = False
    held_by: Side | None = None


@frozen
class Fortress:
    title: Wording | None
    sections: Sequence[Section]


@frozen
class Area:
    """A `box` in twelfths of the table, or one `edge` of it. A fortress's gate is at its top."""

    label: Wording
    box: Box | None = None
    side: Side | None = None
    edge: Edge | None = None
    is_fortress: bool = False


@frozen
class Feature:
    """A piece of terrain on the table. Pieces of one kind share their `name` in the key."""

    picture: Picture
    box: Box
    name: Wording


@frozen
class Arrow:
    """Troops that come over an `edge`. It `is_open` while a roll or a choice has yet to say so."""

    edge: Edge
    box: Box
    name: Wording
    is_open: bool = False


@frozen
class Schematic:
    """A drawing of the table. One that `is_small` has no key.

    An area with neither box nor edge, which house tables may give, stands beside the table.
    """

    title: Wording | None
    areas: Sequence[Area]
    remarks: Sequence[Wording] = ()
    features: Sequence[Feature] = ()
    arrows: Sequence[Arrow] = ()
    is_small: bool = False


Panel: TypeAlias = Notes | OddsTable | Fortress | Schematic


@frozen
class Article:
    """One hit of the rules look-up. `applies` is true when it bears on the open battle.

    `key` is the id under which `data/search/` lists further words for it. An overview only gathers
    what others say, so a search finds it by its names, and leaves the text to those others.
    """

    chapter: Wording
    name: Wording
    panels: Sequence[Panel]
    applies: bool = False
    aliases: Sequence[str] = ()
    key: str = ""
    is_overview: bool = False


def notes(
    title: Wording | None,
    lines: Sequence[Line],
    *,
    folds: Folds = "never",
    icon: str = "",
    side: Side | None = None,
) -> list[Panel]:
    """The panel, or nothing when it has nothing to say."""
    return [Notes(title, lines, folds=folds, icon=icon, side=side)] if lines else []


@frozen
class Throw:
    """Large dice, with what they gave, or with room for those still to come.

    `owners` say whose each die is, and a face of `needs` or more counts. `roll` is their key.
    Once it `is_over`, a die without a face was only counted.
    """

    title: Wording | None
    dice: Sequence[tuple[Die, int | None]]
    lines: Sequence[Line] = ()
    table: OddsTable | None = None
    owners: Sequence[Wording] = ()
    needs: int | None = None
    roll: str = ""
    is_over: bool = False


Shown: TypeAlias = Panel | Throw


def lead_length(panels: Sequence[Shown]) -> int:
    """How many panels stand across a page's columns: those that lead, and all before them."""
    leading = (at for at, one in enumerate(panels, 1) if isinstance(one, Notes) and one.lead)
    return max(leading, default=0)
