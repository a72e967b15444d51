"""Each kind of part as HTML."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from battle_assistant.dice import D6, SCATTER
from battle_assistant.frozen import frozen
from battle_assistant.presenters import parts
from battle_assistant.presenters.parts import Part
from battle_assistant.tablet.rendering import controls
from battle_assistant.tablet.rendering.icons import icon
from battle_assistant.text.language import _, language
from battle_assistant.text.page import table_html
from battle_assistant.text.pictures.chart import chart_html
from battle_assistant.text.pictures.dice import die_svg
from battle_assistant.text.table import Chart

# The widths of tiles that the style sheet knows, by the most letters that each is for.
_TILES = {10: "tiny", 14: "narrow", 25: "usual", 26: "roomy", 28: "medium"}
_MOST_REMEMBERED = 500
_MOST_HEADING_LETTERS_ON_A_PHONE = 30

# By layer, language and id, the latest last.
_drawn: dict[tuple[str, str, str], tuple[Part, Markup]] = {}


def _scattered_dice() -> h.Element:
    dice = [(D6, 5), (SCATTER, 2), (D6, 6)]
    return h.div(".scattered")[[die_svg(die, face) for die, face in dice]]


@frozen
class Layer:
    """Draws the parts of one page. `name` is `page`, or `over` for one that lies above it."""

    name: str

    def _id(self, part: Part) -> str:
        return controls.element_id(self.name, part.id)

    def all(self, shown: Sequence[Part]) -> list[h.Node]:
        return [self._remembered(part) for part in shown]

    def _remembered(self, part: Part) -> Markup:
        """Most parts stay the same from tap to tap, and comparing is far cheaper than drawing."""
        key = (self.name, language(), part.id)
        earlier = _drawn.pop(key, None)
        if earlier is None or earlier[0] != part:
            earlier = (part, Markup(h.fragment[self._one(part)]))
        _drawn[key] = earlier
        if len(_drawn) > _MOST_REMEMBERED:
            del _drawn[next(iter(_drawn))]
        return earlier[1]

    def _one(self, part: Part) -> h.Node:
        match part:
            case parts.Text():
                return self._text(part)
            case parts.Button():
                return controls.button(part, self.name)
            case parts.Stepper():
                return controls.stepper_row(part, self.name)
            case parts.TextField():
                return controls.text_field(part, self.name)
            case parts.Rows():
                return controls.row_list(part, self.name)
            case parts.DicePad():
                return controls.dice_pad(part, self.name)
            case parts.Group():
                return self._group(part)
            case parts.Panels() | parts.Plan():
                return self._from_the_rules(part)
            case parts.Map():
                # The home screen loads no rules.
                from battle_assistant.tablet.rendering.maps import map_html

                return map_html(part, self._id(part))
            case parts.QrCode():
                from battle_assistant.text.qr_codes import qr_svg

                code = Markup(qr_svg(part.code))
                return h.div(".qr", id=self._id(part), role="img", aria_label=part.label)[code]
            case Chart():
                drawing = chart_html(part.steps, part.lines)
                return h.section(".card", id=self._id(part))[h.h2[part.title], drawing]
        return self._made_for_one_job(part)

    def _from_the_rules(self, part: parts.Panels | parts.Plan) -> h.Node:
        # The home screen has neither, and loads no rules.
        from battle_assistant.tablet.rendering import panels

        if isinstance(part, parts.Panels):
            return panels.panels(part, self._id(part), self.name)
        return panels.plan(part, self.name)

    def _made_for_one_job(
        self, part: parts.Meter | parts.Strip | parts.WareCard | parts.Table | parts.Beside
    ) -> h.Node:
        match part:
            case parts.Meter():
                return self._meter(part)
            case parts.Strip():
                return self._strip(part)
            case parts.WareCard():
                return self._ware(part)
            case parts.Table():
                return self._table(part)
            case parts.Beside():
                inner = self.all([part.before, part.main, part.after])
                return h.div(".beside", id=self._id(part))[inner]

    def _text(self, text: parts.Text) -> h.Node:
        if not text.text:
            return None
        element = h.h2 if text.kind in ("heading", "question", "banner") else h.p
        classes = ["text", text.kind, text.side]
        return element(id=self._id(text), class_=classes)[icon(text.icon), h.span[text.text]]

    def _group(self, group: parts.Group) -> h.Node:
        if group.text_only or group.vacant or not group.parts:
            return None
        first, attributes = group.parts[0], {"id": self._id(group)}
        if isinstance(first, parts.Text) and first.kind in ("label", "heading") and first.text:
            attributes |= {"role": "group", "aria-labelledby": self._id(first)}
        width = next((name for most, name in _TILES.items() if group.width <= most), "wide")
        drawn = h.div(attributes, class_=[group.layout, width if group.layout == "tiles" else ""])
        return drawn[self.all(group.parts), _scattered_dice() if group.layout == "hero" else None]

    def _meter(self, meter: parts.Meter) -> h.Node:
        return h.div(id=self._id(meter), class_=["meter", meter.side])[
            h.p(".headline", role="status")[meter.headline or meter.text],
            h.progress(value=meter.used, max=max(meter.total, 1), aria_label=meter.text),
            h.p(".text.aside")[meter.remark] if meter.remark else None,
        ]

    def _strip(self, strip: parts.Strip) -> h.Node:
        items = [
            h.li(class_={"past": at < strip.now}, aria_current=at == strip.now and "step")[
                h.span[label]
            ]
            for at, label in enumerate(strip.labels)
        ]
        has_words = not all(label.isdigit() for label in strip.labels)
        classes = ["strip", strip.side, {"worded": has_words}]
        return h.ol(id=self._id(strip), class_=classes)[items] if len(items) > 1 else None

    def _ware(self, ware: parts.WareCard) -> h.Node:
        gist = ware.locked or ware.gist
        name: h.Node = [
            h.span(".label")[ware.name, " ", h.span(".price")[ware.price or _("free")]],
            " ",
            h.span(class_=["detail", {"clamped": not gist}])[gist or ware.rules],
        ]
        about = h.details[
            h.summary[icon("locked" if ware.locked else ware.icon), h.span(".words")[name]],
            h.p[ware.rules] if gist and ware.rules else None,
        ]
        return h.div(id=self._id(ware), class_=["ware", {"locked": bool(ware.locked)}])[
            about, controls.steps(ware.stepper, ware.name, self.name) if ware.stepper else None
        ]

    def _table(self, table: parts.Table) -> h.Node:
        is_wordy = len("".join(table.columns)) > _MOST_HEADING_LETTERS_ON_A_PHONE
        return h.section(class_=["card", {"wordy": is_wordy}], id=self._id(table))[
            h.h2[table.title],
            h.div(".sideways", tabindex=0, role="group", aria_label=table.title)[table_html(table)],
        ]
