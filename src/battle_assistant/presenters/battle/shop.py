"""The siege shop."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.panels import Fortress, Line, Notes, Panel, notes
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.battle.fortress_plans import Placing, fortress_among
from battle_assistant.presenters.navigator import Presenter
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
    """The shop's page. The places on its drawing answer the question after the shop too."""

    def __init__(self, asking: Asking[Purchase], screen_for: Callable[..., Presenter[Any]]) -> None:
        """`screen_for` asks a form, for a renderer whose fortress takes no taps."""
        self._asking, self._shop, self._screen_for = asking, asking.question, screen_for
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
        return Page("", head=[purse], body=[Group("shop", halves, "halves")], bar=list(self._bar()))

    def _bar(self) -> Iterator[Button]:
        if reveal := self._asking.reveal:
            yield Button("reveal", say(reveal.button), partial(self._submit, True), key="z")
        label = _("Done, hide my list") if self._shop.sealed_until else _("Done")
        is_unplaced = self._placing and not self._placing.places.keys() <= self._tapped.keys()
        yield main_button(label, self._submit, detail=_("placed as drawn") if is_unplaced else "")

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
            gist=say(ware.gist() or ""),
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
            label, can_move = _("Choose the places…"), self._placing is not None
            pick = Button("places", label, self._pick_places, key="p", enabled=can_move)
            yield Group("picking-places", [pick], text_only=True)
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
        basket = self._shop.read({**self._basket, key: max(self._basket.get(key, 0) + by, 0)})
        self._look_at(ware)
        if basket == self._basket:
            return
        self._basket = basket
        self._placing = self._new_placing()
        if self._placing:
            self._placing.take_up_new(earlier)
        self._keep()

    def _place(self, places: dict[str, Any]) -> None:
        self._tapped = places
        self._keep()

    async def _pick_places(self) -> None:
        if placing := self._placing:
            app, form = self._asking.app, replace(placing.form, sealed_until=None)
            if places := await app.ask(self._screen_for(app, form, placing.places)):
                self._place(places)
                self._placing = self._new_placing()

    def _keep(self) -> None:
        self._asking.keep({**self._tapped, **self._basket})

    def _submit(self, *further: object) -> object:
        asking, places = self._asking, [self._placing.places] if self._placing else []
        if asking.submit_with_next and (places or further):
            return asking.submit_with_next(self._basket, *places, *further)
        return asking.submit(self._basket)
