"""What a page is made of. Texts are already in the user's language, and are never markup.

An id begins with a letter, differs from the others on its page in more than punctuation, and stays
the same while the part stays in its place. A renderer reports the id, so an intent always comes
from the page that says what it does. An `icon` is a word that a renderer may have a picture for,
and a `side` gives its colour. Neither says anything that the text does not.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, field
from typing import TYPE_CHECKING, Literal, TypeAlias

from battle_assistant.frozen import frozen
from battle_assistant.presenters.errands import Errand
from battle_assistant.text.table import Chart
from battle_assistant.text.table import Table as Table

if TYPE_CHECKING:
    # The home screen loads no rules.
    from battle_assistant.battle.model import Side
    from battle_assistant.battle.panels import Fortress, Shown
    from battle_assistant.dice import Die
    from battle_assistant.text.maps.scene import Banner, Scene

# What a control does. It may be a coroutine function, and may raise a Refusal.
Intent: TypeAlias = Callable[[], object]
Layout: TypeAlias = Literal[
    "stack", "section", "card", "ledger", "due", "hero", "centre", "row", "line", "tiles", "halves",
    "mapped", "pager", "roster",
]  # fmt: skip


@frozen
class Text:
    """A `label` names the control below it. A `banner` is the one thing that a page says, and a
    `question` the one that it asks.
    """

    id: str
    text: str
    kind: Literal["plain", "heading", "aside", "label", "banner", "question"] = "plain"
    _: KW_ONLY
    icon: str = ""
    side: "Side | None" = None


@frozen
class Button:
    """`value` follows the label, and `detail` is a second line.

    `main` is the page's next step, and an `option` is read like a line of a list. Enter presses
    the button that is `first`, or else the main one. A double tap counts once unless it `repeats`.
    An `arrow` says that it leads on, back, or down to a list. One that `rolls` throws dice.
    `about` tells apart what a button is for where its id and label stay, such as the next roll.
    Something else moves up into the place of one that `removes`, so a slow double tap counts once.
    """

    id: str
    label: str
    intent: Intent = field(compare=False)
    _: KW_ONLY
    key: str | None = None
    kind: Literal["plain", "main", "option", "minor"] = "plain"
    value: str = ""
    detail: str = ""
    # Chosen among several, and switched on or off.
    chosen: bool = False
    checked: bool | None = None
    needs_attention: bool = False
    enabled: bool = True
    first: bool = False
    repeats: bool = False
    rolls: bool = False
    removes: bool = False
    about: str = ""
    icon: str = ""
    side: "Side | None" = None
    banner: "Banner | None" = None
    arrow: Literal["", "on", "back", "down"] = ""
    errand: Errand | None = None


@frozen
class Stepper:
    """A number between minus and plus. Its `label` or the `number` itself may be a button."""

    id: str
    label: "Text | Button"
    less: Button
    number: "Text | Button"
    more: Button


@frozen
class TextField:
    """Without `submitted`, Enter goes on to the next control, unless the text `has_lines`."""

    id: str
    value: str
    changed: Callable[[str], object] = field(compare=False)
    _: KW_ONLY
    label: str = ""
    placeholder: str = ""
    longest: int = 0
    submitted: Intent | None = field(default=None, compare=False)
    first: bool = False
    has_lines: bool = False
    icon: str = ""


@frozen
class Row:
    """`heading` names a run of rows, and `gist` is the beginning of what the row leads to."""

    label: str
    detail: str
    intent: Intent = field(compare=False)
    icon: str = ""
    heading: str = ""
    gist: str = ""


@frozen
class Rows:
    """A list that may be hundreds of rows long. It fills the page, and scrolls by itself."""

    id: str
    rows: Sequence[Row]
    first: bool = False


@frozen
class Panels:
    """Rule text, tables, dice and drawings. Of two columns, the left takes `split` of them.

    What `is_large` is little, and has the page to itself. `dice` has a button for each die of a
    throw, by the roll's key. As with a `Plan`, the page offers the same in a `text_only` group.
    """

    id: str
    panels: "Sequence[Shown]"
    columns: bool = True
    split: int | None = None
    is_large: bool = False
    dice: Mapping[str, Sequence[Button]] = field(default_factory=dict)


@frozen
class DicePad:
    """For real dice: a button for each face of `die`, in its order, and the other ways to roll."""

    id: str
    die: "Die"
    faces: Sequence[Button]
    others: Sequence[Button]


@frozen
class Meter:
    """`headline` says in large type what `text` says beside the bar. `remark` explains `total`."""

    id: str
    used: int
    total: int
    text: str
    _: KW_ONLY
    headline: str = ""
    remark: str = ""
    side: "Side | None" = None


@frozen
class Strip:
    """Rounds or steps in a row. The title says as much, so a renderer may leave it out."""

    id: str
    labels: Sequence[str]
    now: int
    side: "Side | None" = None


@frozen
class WareCard:
    """Without a stepper it is `locked`, or free. Its `rules` open on a tap."""

    id: str
    name: str
    price: int
    stepper: Stepper | None
    _: KW_ONLY
    icon: str = ""
    gist: str = ""
    rules: str = ""
    locked: str = ""


@frozen
class Plan:
    """The fortress, with a button for each section that takes a tap, by the section's id.

    `pieces` choose what is placed, and `others` are further answers. A renderer that cannot tap a
    drawing shows the fortress alone, so the page offers the same in a group that is `text_only`.
    """

    id: str
    fortress: "Fortress"
    sections: Mapping[str, Button] = field(default_factory=dict)
    hint: str = ""
    pieces: Sequence[Button] = ()
    others: Sequence[Button] = ()


@frozen
class Map:
    """A campaign's map, which can be moved and zoomed. `tapped` gets the key of a place.

    `pointed` gets a tap beside all places, in percent of the map. Its open places, if it
    has any, are brought into a finger's reach.
    """

    id: str
    scene: "Scene"
    tapped: Callable[[str], object] = field(compare=False)
    _: KW_ONLY
    chosen: str = ""
    pointed: Callable[[tuple[float, float]], object] | None = field(default=None, compare=False)


@frozen
class QrCode:
    """As large as the page allows. `label` says what the `code` is."""

    id: str
    code: str
    label: str


@frozen
class Group:
    """A `row` shares the width, and `tiles` take as many columns of `width` letters as fit.

    A `line` is a control with a minor one beside it. `halves` are side by side where there is
    room, with a third part below the first. A `section` is a stack that stands apart, a `card` one
    in a frame, a `ledger` a card of compact controls, `due` one that calls for attention, a `hero`
    one that opens a page, and a `centre` one in the middle of it.
    Of a `mapped` pair, the first holds a map and takes most of the page. A `pager` is a text
    between a button back and one on, and a `roster` a card with a line for each button.
    What is `text_only` is for a renderer that has no drawings to tap and no text that opens.
    One that is `vacant` shows nothing for now. Its parts only keep their places, as making a
    widget is what a terminal is slow at.
    """

    id: str
    parts: "Sequence[Part]"
    layout: Layout = "stack"
    width: int = 20
    _: KW_ONLY
    text_only: bool = False
    vacant: bool = False


@frozen
class Beside:
    """`main` stays in sight: panels come before and after it, or beside it where there is room."""

    id: str
    before: Panels
    main: Group
    after: Panels


Part: TypeAlias = (
    Text | Button | Stepper | TextField | Rows | Panels | DicePad | Meter | Group | Beside
) | (Strip | WareCard | Plan | Map | QrCode | Table | Chart)


@frozen
class Message:
    text: str
    is_error: bool = False


@frozen
class Page:
    """`head` and `bar` stay in place while `body` scrolls.

    `view` changes when the page comes to ask something else: it is then read from the top.
    `pasted` takes text that is pasted or typed anywhere, and whether it continues the last.
    A page that `floats` is so short that it may lie over the one before it, as a dialog does.
    """

    title: str
    _: KW_ONLY
    subtitle: str = ""
    tools: Sequence[Button] = ()
    head: Sequence[Part] = ()
    body: Sequence[Part] = ()
    bar: Sequence[Part] = ()
    view: str = ""
    is_dialog: bool = False
    floats: bool = False
    notice: Message | None = None
    pasted: Callable[[str, bool], object] | None = field(default=None, compare=False)

    def parts(self) -> Iterator[Part]:
        """All of them, however deep, in reading order."""
        return _with_inner([*self.tools, *self.head, *self.body, *self.bar])

    def buttons(self) -> Iterator[Button]:
        return (part for part in self.parts() if isinstance(part, Button))

    def part(self, part_id: str) -> Part | None:
        return next((part for part in self.parts() if part.id == part_id), None)


def _with_inner(parts: Sequence[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        match part:
            case Group(vacant=False):
                yield from _with_inner(part.parts)
            case Stepper():
                yield from (part.label, part.less, part.number, part.more)
            case Panels():
                yield from (die for throw in part.dice.values() for die in throw)
            case DicePad():
                yield from (*part.faces, *part.others)
            case WareCard(stepper=Stepper() as stepper):
                yield from _with_inner([stepper])
            case Plan():
                yield from (*part.pieces, *part.sections.values(), *part.others)
            case Beside():
                yield from _with_inner([part.before, part.main, part.after])
