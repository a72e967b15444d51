"""The siege shop."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget

from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.text.language import _
from battle_assistant.tui.page import Body
from battle_assistant.tui.views.base import Asking, QuestionView
from battle_assistant.tui.widgets.buttons import Bar, Tap, caption
from battle_assistant.tui.widgets.labels import Aside, Plain
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.wording import Joined

# Letters, as digits under a plus would read like quantities.
_WARE_KEYS = "asdfghjkl"


class Purse(Widget):
    """How much of the budget is spent, as a bar and in figures."""

    def __init__(self, budget: int, spent: int) -> None:
        super().__init__()
        self.budget, self.spent = budget, spent

    def render(self) -> Content:
        figures = _("{spent} spent · {left} left", spent=self.spent, left=self.budget - self.spent)
        room = max(self.size.width - len(figures) - 1, 0)
        filled = round(room * self.spent / self.budget) if self.budget else 0
        return Content.assemble(
            ("█" * filled, "$primary"), ("░" * (room - filled), "$frame"), (f" {figures}", "bold")
        )


class ShopView(QuestionView[Purchase]):
    def __init__(self, asking: Asking[Purchase]) -> None:
        super().__init__(asking)
        self._basket: dict[str, int] = dict(asking.draft or {})
        self._looked_at: Ware | None = None
        self._counts: dict[str, Plain] = {}

    def compose(self) -> ComposeResult:
        shop = self.question
        with VerticalGroup(id="purse"):
            yield Plain(Joined([shop.budget, shop.budget_explained], " = "))
            yield Purse(shop.budget, shop.cost(self._basket))
        with Body(), HorizontalGroup(classes="halves"):
            yield VerticalGroup(*self._shelf())
            yield Panels(self._beside(), columns=False)
        done = _("Done, hide my list") if shop.sealed_until else _("Done")
        submit = Tap(
            self.asking.button or done,
            lambda: self.asking.submit(self._basket),
            key="n",
            main=True,
            id="next",
        )
        yield Bar(submit, classes="pinned")

    def _shelf(self) -> Iterable[Widget]:
        shop = self.question
        for number, ware in enumerate(shop.on_sale):
            key = ware.option.id
            self._counts[key] = Plain(self._basket.get(key, 0), classes="count")
            yield HorizontalGroup(
                Tap(
                    Content.assemble(caption(ware.option.label), f" {ware.price}"),
                    partial(self._look_at, ware),
                    classes="option ware",
                ),
                Tap(
                    "−",
                    partial(self._change, ware, -1),
                    key=_WARE_KEYS[number : number + 1].upper() or None,
                    classes="step less",
                    repeats=True,
                ),
                self._counts[key],
                Tap(
                    "+",
                    partial(self._change, ware, 1),
                    key=_WARE_KEYS[number : number + 1] or None,
                    classes="step more",
                    repeats=True,
                ),
                name=key,
            )
        for ware in shop.wares:
            if ware not in shop.on_sale:
                why = ware.option.locked or _("free")
                yield Aside(
                    Joined([Joined([ware.option.label, ware.price or None], " "), why], ": ")
                )

    def _beside(self) -> Sequence[Panel]:
        """The rules of the item last touched, what the basket changes, and the other rules."""
        shop, option = self.question, self._looked_at.option if self._looked_at else None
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
        self.query_one(Panels).show(self._beside())

    def _change(self, ware: Ware, by: int) -> None:
        key = ware.option.id
        self._basket = self.question.read(
            {**self._basket, key: max(self._basket.get(key, 0) + by, 0)}
        )
        self.asking.keep(self._basket)
        self._counts[key].show(self._basket.get(key, 0))
        purse = self.query_one(Purse)
        purse.spent = self.question.cost(self._basket)
        purse.refresh()
        self._look_at(ware)
