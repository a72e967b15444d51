"""Buttons and fields. The page reports a tap with the control's `data-tap` and `data-sign`."""

from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING
from zlib import crc32

import htpy as h
from markupsafe import Markup

from battle_assistant.presenters.parts import Button, DicePad, Rows, Stepper, Text, TextField
from battle_assistant.tablet.rendering.icons import icon
from battle_assistant.text.language import _
from battle_assistant.text.pictures.dice import die_svg, face_name

if TYPE_CHECKING:
    from battle_assistant.text.maps.scene import Banner

_KEY_NAMES = {"escape": "Escape", "backspace": "Backspace"}


def sign(*words: str) -> str:
    """Tells whether a control has come to say something else, also across a restart."""
    return format(crc32("\n".join(words).encode(errors="replace")), "x")


def sign_of(button: Button) -> str:
    return sign(button.label, button.about) if button.about else sign(button.label)


def element_id(layer: str, part_id: str) -> str:
    """A dialog and the page below it may both have a part of that id."""
    return f"{layer}-{'_'.join(part_id.split())}"


def tap_attributes(button: Button, layer: str) -> dict[str, str]:
    optional = {
        "data-key": _KEY_NAMES.get(button.key or "", button.key),
        "data-errand": button.errand and button.errand.kind,
        "data-repeats": button.repeats and "yes",
        "data-about": button.about and sign(button.about),
        "data-removes": button.removes and "yes",
        "data-rolls": button.rolls and "yes",
        "aria-pressed": button.chosen and "true",
    }
    return {
        "id": element_id(layer, button.id),
        "data-tap": button.id,
        "data-sign": sign_of(button),
        **{name: value for name, value in optional.items() if value},
    }


def _words(label: str, value: str = "", detail: str = "", gist: str = "") -> h.Element:
    return h.span(".words")[
        h.span(".label")[label],
        [" ", h.span(".value")[value]] if value else None,
        [" ", h.span(".detail")[detail]] if detail else None,
        [" ", h.span(".detail.gist")[gist]] if gist else None,
    ]


def _badge(banner: "Banner") -> Markup:
    from battle_assistant.text.maps.shapes import PEN, badge

    drawn = badge(banner, 0, 0, 15)
    return Markup(
        f'<svg class="badge" viewBox="-16 -16 32 32" aria-hidden="true" {PEN}>{drawn}</svg>'
    )


def button(part: Button, layer: str, role: str = "") -> Markup:
    attributes = tap_attributes(part, layer)
    if part.checked is not None:
        attributes |= {"role": "switch", "aria-checked": str(part.checked).lower()}
    classes = ["button", part.kind, role, part.side, {"due": part.needs_attention}]
    drawn = h.button(attributes, type="button", class_=classes, disabled=not part.enabled)[
        icon("arrow-back") if part.arrow == "back" else None,
        _badge(part.banner) if part.banner else None,
        icon(part.icon if part.enabled or not part.detail else "locked"),
        _words(part.label, part.value, part.detail),
        h.span(".toggle")[icon("yes")] if part.checked is not None else None,
        h.span(".tick")[icon("yes")] if part.chosen else None,
        icon(f"arrow-{part.arrow}") if part.arrow in ("on", "down") else None,
    ]
    return Markup(drawn)


def _pictured(part: Button, layer: str, role: str, name: str, picture: Markup | None) -> Markup:
    attributes = {**tap_attributes(part, layer), "aria-label": name}
    drawn = h.button(attributes, type="button", class_=["button", role], disabled=not part.enabled)
    return Markup(drawn[picture])


def steps(stepper: Stepper, name: str, layer: str) -> h.Element:
    """Minus, the number and plus."""
    number = stepper.number
    if isinstance(number, Text):
        shown: h.Node = h.output(".number", id=element_id(layer, number.id))[number.text]
    else:
        spoken = f"{name} {number.label}".strip()
        shown = h.output[_pictured(number, layer, "number", spoken, Markup.escape(number.label))]
    return h.div(".steps")[
        _pictured(stepper.less, layer, "step", _("Less: {what}", what=name), icon("less")),
        shown,
        _pictured(stepper.more, layer, "step", _("More: {what}", what=name), icon("more")),
    ]


def stepper_row(stepper: Stepper, layer: str) -> h.Element:
    label = stepper.label
    name = label.text if isinstance(label, Text) else label.label
    return h.div(id=element_id(layer, stepper.id), class_=["stepper", {"bare": not name}])[
        h.span(class_=["name", label.side])[name] if name else None,
        steps(stepper, name or _("Number"), layer),
    ]


def dice_pad(pad: DicePad, layer: str) -> h.Element:
    faces = [
        _pictured(one, layer, "face", face_name(pad.die, face), die_svg(pad.die, face))
        for one, face in zip(pad.faces, pad.die.faces, strict=True)
    ]
    return h.div(id=element_id(layer, pad.id), class_=["pad", {"many": len(faces) > 6}])[
        h.div(".faces", role="group", aria_label=_("Your own dice"))[faces],
        h.div(".others")[[button(other, layer) for other in pad.others]] if pad.others else None,
    ]


def thrown_die(part: Button, layer: str, picture: h.Node) -> Markup:
    """A die on the table that takes a tap. An icon stands for a face that nobody has entered."""
    return _pictured(
        part, layer, "thrown", part.label, Markup(h.fragment[picture, icon(part.icon)])
    )


def text_field(field: TextField, layer: str) -> h.Element:
    """One without a label of its own is named by its placeholder or the page's title."""
    attributes: dict[str, h.Attribute] = {
        "id": element_id(layer, field.id),
        "data-field": field.id,
        "data-submits": field.submitted is not None,
        "data-first": field.first,
        "aria-label": None if field.label else field.placeholder or None,
        "aria-labelledby": None if field.label or field.placeholder else f"{layer}-title",
        "placeholder": field.placeholder or None,
        "maxlength": field.longest or None,
        "autocomplete": "off",
        "spellcheck": "false",
    }
    entry: h.Node
    if field.has_lines:
        entry = h.textarea(attributes, rows=12 if field.value else 6)[field.value]
    else:
        hint = "go" if field.submitted else "next"
        entry = h.input(attributes, type="text", value=field.value, enterkeyhint=hint)
    return h.label(".field")[
        h.span(".name")[field.label] if field.label else None, icon(field.icon), entry
    ]


@lru_cache(maxsize=1024)
def _row(rows_id: str, position: int, label: str, detail: str, gist: str, picture: str) -> Markup:
    attributes = {"data-tap": rows_id, "data-row": str(position), "data-sign": sign(label)}
    drawn = h.button(".button.option", attributes, type="button")[
        icon(picture), _words(label, detail=detail, gist=gist), icon("arrow-on")
    ]
    return Markup(h.li[drawn])


def row_list(rows: Rows, layer: str) -> h.Element:
    runs: list[h.Node] = []
    for heading, run in groupby(enumerate(rows.rows), key=lambda pair: pair[1].heading):
        items = [
            _row(rows.id, at, row.label, "" if heading else row.detail, row.gist, row.icon)
            for at, row in run
        ]
        runs += [h.h2(".text.heading")[heading] if heading else None, h.ul(".rows")[items]]
    return h.div(".stack", id=element_id(layer, rows.id))[runs]
