"""A realm's order sheet, as its player or the GM fills it in."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.questions import Flag
from battle_assistant.presenters.army_orders.screen import RealmScreen
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.fields import switch
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text, TextField
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, main_button, remove_button
from battle_assistant.season.findings import Spot
from battle_assistant.systems.army_orders.season.decisions import Order
from battle_assistant.systems.army_orders.season.edits import with_sheet, without_armies
from battle_assistant.systems.army_orders.season.muster import army_name
from battle_assistant.systems.army_orders.season.sheets import limit_words, special_name
from battle_assistant.systems.army_orders.setup import LONGEST_SPECIAL_ORDER
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


class _OnTheSheet(RealmScreen):
    @property
    def sheet(self) -> Sequence[Order]:
        return self.reckoning.entries.orders.get(self.player, ())

    @property
    def armies(self) -> list[int]:
        """The armies that the realm is known to have, and any that the sheet names."""
        named = (army for one in self.sheet for army in one.concerns)
        return sorted({*self.muster.armies[self.player], *named})

    @property
    def is_unlisted(self) -> bool:
        return self.player in self.muster.unlisted

    @property
    def may_have_allies(self) -> bool:
        return self.is_unlisted or bool(self.muster.allies_of(self.player))

    @property
    def words(self) -> Wording:
        """The name of a step for Undo, which gives no order away."""
        return Phrase("{player}'s orders", player=self.player)

    def spot(self, position: int) -> Spot:
        return Spot(self.number, "orders", self.player, position)

    async def save(self, sheet: Sequence[Order] | None) -> None:
        chronicle = with_sheet(self.chronicle, self.number, self.player, sheet)
        await self.editing.change(chronicle, self.words)


class OrderSheet(_OnTheSheet, kind="order-sheet"):
    def content(self) -> Page:
        cards = [Group(f"army-{one}", [*self._army(one)], "card") for one in self.armies]
        body: list[Part] = [Group("armies", cards, "tiles", 30)] if cards else []
        if self.is_unlisted:
            advice = _("Give your armies by their numbers, as on paper.")
            body += [] if cards else [Text("numbers", advice, "label")]
            body.append(Button("add", _("Add an army"), self._add, key="a", icon="more"))
        elif not cards:
            body.append(Text("none", _("This realm has no army."), "aside"))
        legend = (Joined([one.name, one.text], ": ") for one in self.pack.orders.values())
        body += [
            *self._special_orders(),
            Text("legend-heading", _("Orders"), "heading"),
            *(Text(f"legend-{at}", say(one), "aside") for at, one in enumerate(legend)),
        ]
        title = _("Your orders") if self.editing.player else say(self.words)
        return Page(title, body=body, bar=[*self._bar()])

    def _bar(self) -> Iterator[Button]:
        if final := self.editing.final_button():
            yield final
        elif self.player in self.reckoning.entries.orders:
            if self.reckoning.is_secret:
                yield remove_button(_("Take the sheet out"), partial(self._end_with, None))
            yield self.done_button()
        else:
            yield main_button(_("No army has an order"), partial(self._end_with, ()))

    async def _end_with(self, sheet: Sequence[Order] | None) -> None:
        await self.save(sheet)
        self.close()

    def _army(self, army: int) -> Iterator[Part]:
        name, pack = f"army-{army}", self.pack
        entries = {at: one for at, one in enumerate(self.sheet) if army in one.concerns}
        given = next(iter(entries.values()), None)
        special = given.special if given else None
        order = None if special else (given and given.order) or pack.default_order
        known = pack.orders.get(order or "")
        told = special_name(special) if special else known.name if known else None
        yield Text(f"{name}-title", say(Joined([army_name(army), told], " · ")), "label")
        yield self.order_row(name, order, partial(self._give, army))
        if (
            given
            and known
            and known.among_allies
            and (self.may_have_allies or given.attacks_allies)
        ):
            flag = Flag(f"allies-{army}", Phrase("Expressly attack allies too"))
            yield switch(flag, given.attacks_allies, partial(self._give, army, order))
        for at in (at for at, one in entries.items() if one.army):
            yield from self.remarks_on(f"{name}-at-{at}", self.reckoning.findings_at(self.spot(at)))
        if army not in self.muster.armies[self.player]:
            strike = partial(self.save, without_armies(self.sheet, [army]))
            yield Button(f"{name}-remove", _("Remove"), strike, kind="minor", removes=True)

    async def _give(self, army: int, order: str | None, attacks_allies: bool = False) -> None:
        given = Order(army=army, order=order, attacks_allies=attacks_allies)
        await self.save([*without_armies(self.sheet, [army]), given])

    async def _add(self) -> None:
        army = await self.ask_for_army(max(self.armies, default=0) + 1)
        if army and army not in self.armies:
            await self._give(army, self.pack.default_order)

    def _special_orders(self) -> Iterator[Part]:
        limit, cards = self.muster.limit, []
        for at, one in enumerate(self.sheet):
            if one.special:
                name, edit = (
                    f"special-{at}",
                    self.opener(SpecialOrder, self.number, self.player, at),
                )
                title = Joined([f"S{one.special}", Joined(one.armies) or None], " · ")
                remarks = self.remarks_on(name, self.reckoning.findings_at(self.spot(at)))
                cards.append(Group(name, [entry(f"{name}-edit", title, one.text, edit), *remarks]))
        yield Text("specials-heading", _("Special orders"), "heading")
        yield from [Group("specials", cards, "tiles", CARD_WIDTH)] if cards else ()
        is_open = not self.editing.player or limit is None or len(cards) < limit
        write = self.opener(SpecialOrder, self.number, self.player, len(self.sheet))
        label = _("Write a special order")
        yield entry(
            "special", label, limit_words(limit), write, key="s", enabled=is_open, icon="more"
        )


class SpecialOrder(_OnTheSheet):
    """The form for the special order at a position of the sheet, or past its end for a new one."""

    def __init__(self, editing: Editing, number: int, player: str, position: int) -> None:
        super().__init__(editing, number, player, position)
        self._old = next(iter(self.sheet[position:]), None)
        taken = {one.special for one in self.sheet}
        free = next(one for one in range(1, len(taken) + 2) if one not in taken)
        self._draft = dict(self._old or Order.model_construct(special=free))

    @property
    def is_there(self) -> bool:
        return super().is_there and self._old in (None, *self.sheet)

    def content(self) -> Page:
        draft, put = self._draft, self._draft.__setitem__
        armies = [
            Button(f"army-{o}", str(o), partial(self._toggle, o), checked=o in draft["armies"])
            for o in sorted({*self.armies, *draft["armies"]})
        ]
        if self.is_unlisted:
            armies.append(Button("add", _("Add an army"), self._add, key="a", icon="more"))
        body: list[Part] = [
            TextField(
                "text",
                draft["text"],
                partial(put, "text"),
                label=_("The order in words that the GM will understand"),
                longest=LONGEST_SPECIAL_ORDER,
                has_lines=True,
                first=not self._old,
            ),
            Text("armies-label", _("It is for these armies"), "label"),
            Group("armies", armies, "tiles", 11),
        ]
        bar = [main_button(_("Save"), self._save)]
        if self._old:
            bar.insert(0, remove_button(_("Remove"), self._remove))
        return Page(say(special_name(draft["special"])), body=body, bar=bar)

    def _toggle(self, army: int) -> None:
        self._draft["armies"] = sorted({*self._draft["armies"]} ^ {army})

    async def _add(self) -> None:
        armies = self._draft["armies"]
        if army := await self.ask_for_army(max([0, *self.armies, *armies]) + 1):
            self._draft["armies"] = sorted({*armies, army})

    async def _save(self) -> None:
        if not (self._draft["text"].strip() and self._draft["armies"]):
            raise Refusal(Phrase("A special order needs its text and at least one army."))
        order = Order.read(self._draft)
        position = self.sheet.index(self._old) if self._old else len(self.sheet)
        earlier, later = (
            without_armies(part, order.armies)
            for part in (self.sheet[:position], self.sheet[position + 1 :])
        )
        start = with_sheet(self.chronicle, self.number, self.player, [*earlier, order, *later])
        if await self.put_checked(self.spot(len(earlier)), order, self.words, start):
            self.close()

    async def _remove(self) -> None:
        await self.save([one for one in self.sheet if one != self._old])
        self.close()
