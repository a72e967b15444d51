"""The siege shop."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.panels import Fortress, Line, Notes, Panel, notes
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.battle.fortress_plans import Placing, fortress_among
from battle_assistant.presenters.parts import (
    Button,
    Group,
    Meter,
    Page,
    Panels,
    Part,
    Plan,
    Stepper,
    Text,
    WareCard,
)
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say

# Letters, as digits under a plus would read like quantities.
_WARE_KEYS = "asdfghjkl"


class ShopView:
    """Places that are tapped here answer the question after the shop too."""

    def __init__(self, asking: Asking[Purchase]) -> None:
        self._asking, self._shop = asking, asking.question
        # Beside the counts, a draft has the place of each piece that was tapped.
        draft: Mapping[str, Any] = asking.draft or {}
        self._basket = {key: one for key, one in draft.items() if isinstance(one, int)}
        self._tapped = {key: one for key, one in draft.items() if isinstance(one, str)}
        self._placing = self._new_placing()
        self._looked_at: Ware | None = None

    def page(self) -> Page:
        shop, spent = self._shop, self._shop.cost(self._basket)
        purse = Meter(
            "purse",
            spent,
            shop.budget,
            _("{spent} spent · {left} left", spent=spent, left=shop.budget - spent),
            headline=_("{left} siege points left", left=shop.budget - spent),
            remark=_("{budget} siege points: {why}", budget=shop.budget, why=shop.budget_explained),
            side=shop.side,
        )
        halves = [Group("shelf", list(self._shelf())), Group("beside", list(self._beside()))]
        label = _("Done, hide my list") if shop.sealed_until else _("Done")
        return Page(
            "",
            head=[purse],
            body=[Group("shop", halves, "halves")],
            bar=[main_button(label, self._submit)],
        )

    def _shelf(self) -> Iterator[Part]:
        on_sale = self._shop.on_sale
        for at, ware in enumerate(on_sale):
            yield self._card(ware, self._stepper(ware, _WARE_KEYS[at : at + 1]))
        yield from (self._card(ware, None) for ware in self._shop.wares if ware not in on_sale)

    def _card(self, ware: Ware, stepper: Stepper | None) -> WareCard:
        option = ware.option
        return WareCard(
            f"card-{option.id}",
            say(option.label),
            ware.price,
            stepper,
            icon=option.icon,
            gist=say(ware.gist or ""),
            rules=say(option.detail or ""),
            locked=say(option.locked or ""),
        )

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

    def _beside(self) -> Iterator[Part]:
        """What the basket changes. Where no card opens, the rules stand around that."""
        shop, option = self._shop, self._looked_at.option if self._looked_at else None
        first = [Notes(option.label, [Line(option.detail)])] if option and option.detail else []
        others = [
            Line(ware.option.detail, ware.option.label)
            for ware in shop.wares
            if ware.option.detail and ware is not self._looked_at
        ]
        preview: Sequence[Panel] = shop.preview(self._basket) if shop.preview else ()
        yield Group("looked-at", [Panels("rule", first, False)], text_only=True)
        if self._placing:
            yield self._placing.plan(self._place)
        elif fortress := fortress_among(preview):
            yield Plan("plan", fortress)
        if shop.placing:
            later = _("You choose the places in the next step.") if self._placing else ""
            yield Group("placed-later", [Text("places-later", later, "aside")], text_only=True)
        yield Panels("preview", [one for one in preview if not isinstance(one, Fortress)], False)
        rules = Panels("other-rules", notes(_("Rules"), others), False)
        yield Group("other-wares", [rules], text_only=True)

    def _new_placing(self) -> Placing | None:
        form = self._shop.placing(self._basket) if self._shop.placing else None
        return Placing.of(form, self._tapped) if form else None

    def _look_at(self, ware: Ware) -> None:
        self._looked_at = ware

    def _change(self, ware: Ware, by: int) -> None:
        key, earlier = ware.option.id, self._placing.places if self._placing else {}
        self._basket = self._shop.read({**self._basket, key: max(self._basket.get(key, 0) + by, 0)})
        self._placing = self._new_placing()
        if self._placing:
            self._placing.take_up_new(earlier)
        self._keep()
        self._look_at(ware)

    def _place(self, places: dict[str, Any]) -> None:
        self._tapped = places
        self._keep()

    def _keep(self) -> None:
        self._asking.keep({**self._tapped, **self._basket})

    def _submit(self) -> object:
        if self._placing and self._tapped and self._asking.submit_with_next:
            return self._asking.submit_with_next(self._basket, self._placing.places)
        return self._asking.submit(self._basket)
