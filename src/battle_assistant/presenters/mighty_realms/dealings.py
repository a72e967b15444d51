"""A round's trades, and the GM's adjustments."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.battle.questions import Choice, Number, Option, Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.picks import NOTHING, Pick, pick
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.mighty_realms.on_the_map import choose_place
from battle_assistant.presenters.mighty_realms.screen import RoundScreen
from battle_assistant.presenters.parts import Button, Group, Intent, Page, Part, Text
from battle_assistant.presenters.patterns import (
    CARD_WIDTH,
    chooser,
    empty_state,
    entry,
    main_button,
    remove_button,
)
from battle_assistant.season.findings import Spot
from battle_assistant.season.names import LONGEST_REASON
from battle_assistant.systems.mighty_realms.season.decisions import Adjustment, Trade
from battle_assistant.systems.mighty_realms.season.offers import gift_offers
from battle_assistant.systems.mighty_realms.season.trades import goods_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, signed

_STEP = 25
_MOST = 100_000
_USUAL_REASONS = (
    Phrase("Painted army"),
    Phrase("Battle report"),
    Phrase("Loot"),
    Phrase("Penalty"),
)


class Dealings(RoundScreen, kind="dealings"):
    def content(self) -> Page:
        nothing = _(
            "Realms may give each other RP, a territory or an artefact. You may add or take RP."
        )
        trade = self.link("trade", _("New trade"), "t", "", TradeForm, self.number)
        listed = Group("dealings", cards := [*self._cards()], "tiles", CARD_WIDTH)
        if self.editing.player:
            advice = _(
                "Your code holds only what you give. Enter what you are promised to plan with it; "
                "it counts once the giver sends it."
            )
            own: list[Part] = [Text("advice", advice, "aside"), listed]
            return Page(_("Trade"), body=own, bar=[trade, self.done_button()])
        body = [listed if cards else empty_state("advice", nothing, "alliance")]
        adjust = self.link("adjust", _("New adjustment"), "a", "", AdjustmentForm, self.number)
        return Page(_("Trades and adjustments"), body=body, bar=[trade, adjust, self.done_button()])

    def _cards(self) -> Iterator[Part]:
        entries = self.reckoning.entries
        for at, trade in enumerate(entries.trades):
            if self.editing.player not in ("", trade.giver, trade.to):
                continue
            label = Phrase("Trade from {giver} to {player}", giver=trade.giver, player=trade.to)
            edit = self.opener(TradeForm, self.number, at)
            button = entry(f"trade-{at}", label, goods_of(self.rules, trade), edit, icon="alliance")
            if self.editing.player == trade.giver and not trade.by_code:
                button = replace(button, value=_("Entered by the GM."), enabled=False)
            yield self._card(button, Spot(self.number, "trades", position=at))
        for at, one in enumerate(() if self.editing.player else entries.adjustments):
            amount = Joined(
                [one.player, _("{amount} RP", amount=signed(one.resource_points))], ": "
            )
            edit = self.opener(AdjustmentForm, self.number, at)
            button = entry(f"adjustment-{at}", amount, one.reason, edit, icon="ruling")
            yield self._card(button, Spot(self.number, "adjustments", position=at))

    def _card(self, button: Button, spot: Spot) -> Part:
        remarks = self.remarks_on(button.id, self.reckoning.findings_at(spot))
        return Group(f"{button.id}-card", [button, *remarks])


class _Form(RoundScreen):
    """A form for the entry at a position of its list, or else for a new one."""

    def __init__(self, editing: Editing, number: int, part: str, position: int | None) -> None:
        super().__init__(editing, number)
        self._opened_on = self.reckoning.entries
        known = getattr(self._opened_on, part)
        self._old = None if position is None else known[position]
        self._spot = Spot(number, part, position=len(known) if position is None else position)

    @property
    def is_there(self) -> bool:
        # After an undo, its position may be another entry's.
        return super().is_there and self.reckoning.entries == self._opened_on

    def _bar(self, save: Intent) -> list[Button]:
        remove = [] if self._old is None else [remove_button(_("Take out"), self._remove)]
        return [*remove, main_button(_("Save"), save)]

    async def _remove(self) -> None:
        await self.put(self._spot, None, Phrase("Trades and adjustments"))
        self.close()


class TradeForm(_Form):
    def __init__(self, editing: Editing, number: int, position: int | None = None) -> None:
        super().__init__(editing, number, "trades", position)
        self._so_far = self.before_builds(self._spot.position or 0)
        self._world = self._so_far.after
        self._trade: Trade = self._old or Trade.model_construct(giver=editing.player, to="")

    def _set(self, key: str, value: object) -> None:
        changes = {key: value}
        if key == "giver" and value != self._trade.giver:
            changes |= {"territory": None, "artefact": None, "by_code": False}
            if player := self.editing.player:
                changes["to"] = "" if value == player else player
        self._trade = self._trade.model_copy(update=changes)

    def content(self) -> Page:
        trade, players = self._trade, [one.player for one in self._world.in_play]
        others = [one for one in players if one != trade.giver]
        if self.editing.player in others:
            others = [self.editing.player]
        body = [
            self._player_field("giver", _("Who gives?"), players),
            self._player_field("to", _("Who receives?"), others),
        ]
        if trade.giver in self._world.realms:
            body.append(Group("goods", [*self._goods()], "tiles", CARD_WIDTH))

        return Page(_("Trade"), body=body, bar=self._bar(self._save))

    def _player_field(self, key: str, label: str, players: list[str]) -> Part:
        choice = Choice(key, label, [Option(one, one) for one in players])
        value = getattr(self._trade, key)
        return control(self.app, choice, value, partial(self._set, key), spread=True)

    def _goods(self) -> Iterator[Part]:
        trade, world, rules = self._trade, self._world, self.rules
        realm = world.realms[trade.giver]
        stock = Phrase("{player} has {stock} RP.", player=trade.giver, stock=realm.resource_points)
        field = Number("points", Phrase("RP"), help=stock, step=_STEP, presets=(0, 50, 100, 200))
        yield control(self.app, field, trade.resource_points, partial(self._set, "resource_points"))
        given = trade.territory or _("none")
        buttons = [chooser("territory", _("Territory"), given, self._choose_territory, key="t")]
        if realm.artefacts:
            given = say(rules.artefact_name(trade.artefact)) if trade.artefact else _("none")
            buttons.append(
                chooser("artefact", _("Artefact"), given, self._choose_artefact, key="a")
            )
        yield Group("things", buttons)

    async def _choose_territory(self) -> None:
        offers = gift_offers(self.rules, self._so_far, self._trade)
        title = _("What does {player} give?", player=self._trade.giver)
        if (
            chosen := await choose_place(self, title, self._world, offers, or_none=True)
        ) is not None:
            self._set("territory", chosen or None)

    async def _choose_artefact(self) -> None:
        owned = self._world.realms[self._trade.giver].artefacts
        picks = [Pick(one, self.rules.artefact_name(one), icon=one) for one in owned]
        chosen = await pick(self.app, _("Artefact"), [*picks, Pick(NOTHING, _("none"))])
        if chosen is not None:
            self._set("artefact", chosen or None)

    async def _save(self) -> None:
        by_code = self._trade.giver == self.editing.player or self._trade.by_code
        trade = self._trade.model_copy(update={"allowed": "", "by_code": by_code})
        if not (trade.giver and trade.to):
            raise Refusal(Phrase("A trade needs two realms and something to hand over."))
        words = Phrase("Trade from {giver} to {player}", giver=trade.giver, player=trade.to)
        if await self.put_checked(self._spot, trade, words):
            self.close()


class AdjustmentForm(_Form):
    def __init__(self, editing: Editing, number: int, position: int | None = None) -> None:
        super().__init__(editing, number, "adjustments", position)
        self._players = list(self.before_builds(0).after.realms)
        self._draft = dict(self._old or {"player": "", "resource_points": 0, "reason": ""})

    def content(self) -> Page:
        draft, setter = self._draft, self._draft.__setitem__
        player = Choice("player", _("Realm"), [Option(one, one) for one in self._players])
        amount = Number(
            "points", Phrase("RP"), low=-_MOST, step=_STEP, presets=(-100, -50, 50, 100)
        )
        reason = Words("reason", Phrase("Reason"), longest=LONGEST_REASON)
        usual = []
        for at, one in enumerate(map(say, _USUAL_REASONS), start=1):
            choose, chosen = partial(setter, "reason", one), one == draft["reason"]
            usual.append(Button(f"reason-{at}", one, choose, key=str(at), chosen=chosen))
        body = [
            self.field(draft, player, spread=True),
            control(self.app, amount, draft["resource_points"], partial(setter, "resource_points")),
            self.field(draft, reason),
            Group("usual", usual, "tiles", 18),
        ]

        return Page(_("The GM's adjustment"), body=body, bar=self._bar(self._save))

    async def _save(self) -> None:
        if not (self._draft["player"] and self._draft["resource_points"]):
            raise Refusal(Phrase("Choose a realm and an amount."))
        await self.put(self._spot, Adjustment.read(self._draft), Phrase("The GM's adjustment"))
        self.close()
