"""The siege shop."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.parts import (
    Button,
    Group,
    Meter,
    Page,
    Panels,
    Part,
    Stepper,
    Text,
)
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined

# Letters, as digits under a plus would read like quantities.
_WARE_KEYS = "asdfghjkl"


class ShopView:
    def __init__(self, asking: Asking[Purchase]) -> None:
        self._asking, self._shop = asking, asking.question
        self._basket: dict[str, int] = dict(asking.draft or {})
        self._looked_at: Ware | None = None

    def page(self) -> Page:
        shop, spent = self._shop, self._shop.cost(self._basket)
        budget = Text("budget", say(Joined([shop.budget, shop.budget_explained], " = ")), "label")
        figures = _("{spent} spent · {left} left", spent=spent, left=shop.budget - spent)
        halves: list[Part] = [
            Group("shelf", list(self._shelf())),
            Panels("beside", self._beside(), False),
        ]
        label = _("Done, hide my list") if shop.sealed_until else _("Done")
        submit = partial(self._asking.submit, self._basket)
        return Page(
            "",
            head=[budget, Meter("purse", spent, shop.budget, figures)],
            body=[Group("shop", halves, "halves")],
            bar=[Button("next", label, submit, key="n", kind="main")],
        )

    def _shelf(self) -> Iterator[Part]:
        on_sale = self._shop.on_sale
        for at, ware in enumerate(on_sale):
            yield self._stepper(ware, _WARE_KEYS[at : at + 1])
        for ware in (one for one in self._shop.wares if one not in on_sale):
            name = Joined([ware.option.label, ware.price or None], " ")
            why = Joined([name, ware.option.locked or _("free")], ": ")
            yield Text(f"ware-{ware.option.id}", say(why), "aside")

    def _stepper(self, ware: Ware, key: str) -> Stepper:
        name, label = f"ware-{ware.option.id}", say(ware.option.label)
        less, more = (partial(self._change, ware, by) for by in (-1, 1))
        rules = partial(self._look_at, ware)
        return Stepper(
            name,
            Button(f"{name}-rules", label, rules, kind="option", value=str(ware.price)),
            Button(f"{name}-less", "−", less, key=key.upper() or None, repeats=True),
            Text(f"{name}-count", str(self._basket.get(ware.option.id, 0))),
            Button(f"{name}-more", "+", more, key=key or None, repeats=True),
        )

    def _beside(self) -> Sequence[Panel]:
        """The rules of the item last touched, what the basket changes, and the other rules."""
        shop, option = self._shop, self._looked_at.option if self._looked_at else None
        first = [Notes(option.label, [Line(option.detail)])] if option and option.detail else []
        others = [
            Line(ware.option.detail, ware.option.label)
            for ware in shop.wares
            if ware.option.detail and ware is not self._looked_at
        ]
        preview = shop.preview(self._basket) if shop.preview else ()
        return [*first, *preview, *notes(_("Rules"), others)]

    def _look_at(self, ware: Ware) -> None:
        self._looked_at = ware

    def _change(self, ware: Ware, by: int) -> None:
        key = ware.option.id
        self._basket = self._shop.read({**self._basket, key: max(self._basket.get(key, 0) + by, 0)})
        self._asking.keep(self._basket)
        self._look_at(ware)
