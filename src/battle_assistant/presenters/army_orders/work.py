"""The GM's work in a round: the sheets, then the encounters, then the reports."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.battle.questions import Choice, Option
from battle_assistant.presenters.army_orders.encounter import EncounterForm
from battle_assistant.presenters.army_orders.realms import RealmList
from battle_assistant.presenters.army_orders.screen import OrdersScreen, RoundScreen
from battle_assistant.presenters.army_orders.sheet import OrderSheet
from battle_assistant.presenters.desk.collecting_orders import CollectingOrders
from battle_assistant.presenters.desk.hub import Work, close_round
from battle_assistant.presenters.desk.picks import Pick, pick
from battle_assistant.presenters.desk.private_messages import PrivateMessages, private_button
from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import (
    TILE_WIDTH,
    as_main,
    entry,
    main_button,
    under_heading,
)
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.edits import with_entry
from battle_assistant.season.findings import Spot
from battle_assistant.systems.army_orders.season.decisions import Encounter, Order, Participant
from battle_assistant.systems.army_orders.season.encounters import title_of
from battle_assistant.systems.army_orders.season.muster import army_name
from battle_assistant.systems.army_orders.season.reckoning import OrdersReckoning
from battle_assistant.systems.army_orders.season.sheets import special_name
from battle_assistant.systems.army_orders.season.standing import verdict
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Plural, Refusal, Wording

_UNLISTED = "unlisted"


class SheetWork(CollectingOrders):
    editor = OrderSheet

    @property
    def players(self) -> Sequence[str]:
        return [*self._reckoning.players]

    def if_without_orders(self, players: Wording) -> Wording:
        return _("Without a sheet, all their armies defend: {players}.", players=players)

    @property
    def _without_orders(self) -> list[str]:
        """The players who have no sheet. An empty one counts as a sheet."""
        return [one for one in super()._without_orders if one not in self._reckoning.entries.orders]

    def reveal_button(self) -> Button:
        return replace(super().reveal_button(), label=_("Open the sheets"))

    def orders(self) -> Work:
        work = super().orders()
        advice = _("No player sees another's sheet. To enter one yourself, tap the name.")
        return replace(work, advice=advice) if work.advice else work


class EncounterWork:
    """The GM's work once the sheets are open: entering who meets whom."""

    def __init__(self, screen: OrdersScreen, reckoning: OrdersReckoning) -> None:
        self._screen, self._reckoning, self._number = screen, reckoning, reckoning.number

    def work(self) -> Work:
        orders = SheetWork(self._screen, self._reckoning)
        paste, sheets = orders.by_phone.paste_button(), orders.orders().items
        late = replace(paste, label=_("Paste a late sheet"), key="v", kind="minor")
        reading: list[Part] = [
            Text("sheets-label", _("The sheets"), "label"),
            Group("sheets", sheets, "tiles", TILE_WIDTH),
        ]
        return replace(self._next_step(), below=[*reading, late])

    def _next_step(self) -> Work:
        reckoning, new = self._reckoning, self.new_button()
        count, items = len(reckoning.entries.encounters), [*self.items()]
        headline = Plural("{count} encounter", "{count} encounters", count)
        if question := next(iter(reckoning.missing), None):
            show = self._screen.opener(EncounterForm, self._number, question.spot.position)
            return Work(headline, "", items, main_button(_("Settle it"), show), [new])
        label = _("Close round {round}", round=self._number)
        close = Button("finish", label, partial(self._close, self._screen.chronicle), key="a")
        advice = _("Enter each pair of armies that meet on your map, in the order of events.")
        return Work(
            headline if count else _("Who meets whom?"), advice, items, as_main(new), [close]
        )

    def new_button(self) -> Button:
        return Button("new", _("New encounter"), self._add, key="e", icon="battle")

    def items(self) -> Iterator[Button]:
        reckoning = self._reckoning
        faulty = {
            o.spot.position
            for o in reckoning.findings
            if o.is_problem and o.spot.part == "encounters"
        }
        for at, one in enumerate(reckoning.entries.encounters):
            met = reckoning.meetings.get(at)
            detail = (met.question or verdict(met)) if met else _("Does not fit")
            icon = met.kind if met and at not in faulty else None
            show = self._screen.opener(EncounterForm, self._number, at)
            yield entry(f"encounter-{at}", title_of(one), detail, show, icon=icon or "warning")

    async def _add(self) -> None:
        screen, realms = self._screen, [*self._reckoning.players]
        if not (one := await self._choose(_("Whose army?"), realms)):
            return
        realms.remove(one.player)
        question = _("Whom does {army} meet?", army=army_name(one.army, one.player))
        if other := await self._choose(question, realms):
            position = len(screen.chronicle.round(self._number).encounters)
            spot, met = (
                Spot(self._number, "encounters", position=position),
                Encounter(armies=(one, other)),
            )
            await screen.editing.change(with_entry(screen.chronicle, spot, met), title_of(met))
            screen.app.open(EncounterForm(screen.editing, self._number, position))

    async def _choose(self, question: str, realms: Sequence[str]) -> Participant | None:
        screen, muster = self._screen, self._reckoning.after.muster
        picks = [Pick(one, one, icon="player") for one in realms]
        player = realms[0] if len(realms) == 1 else await pick(screen.app, question, picks)
        if not player:
            return None
        given = self._reckoning.orders[player]
        armies = sorted({*muster.armies[player], *(o for o in given if muster.has(player, o))})
        options = [Option(str(o), army_name(o), self._order_words(given.get(o))) for o in armies]
        if player in muster.unlisted:
            options.append(Option(_UNLISTED, Phrase("Another number")))
        if not options:
            raise Refusal(Phrase("This realm has no army."))
        choice = Choice("army", Phrase("{player}'s armies", player=player), options)
        chosen = await screen.app.ask(ChoicePicker(screen.app, choice))
        army = await screen.ask_for_army(1) if chosen == _UNLISTED else int(chosen or 0)
        return Participant(player=player, army=army) if army else None

    def _order_words(self, given: Order | None) -> Wording:
        if given and given.special:
            return special_name(given.special)
        pack = self._reckoning.pack
        return pack.orders[(given and given.order) or pack.default_order].name

    async def _close(self, chronicle: AnyChronicle) -> None:
        screen = self._screen
        doubts = [one.message for one in self._reckoning.findings if one.is_problem]
        if not self._reckoning.entries.encounters:
            doubts.append(_("None of the armies has met another."))
        if await close_round(screen, chronicle, doubts):
            screen.app.open(PrivateMessages(screen.editing, self._number))


class WholeRound(RoundScreen, kind="orders-round"):
    def content(self) -> Page:
        reckoning, met = self.reckoning, EncounterWork(self, self.reckoning)
        ways = [self.link("realms", _("Realms"), "r", "player", RealmList, self.number)]
        ways += [] if reckoning.is_secret else [met.new_button()]
        ways += private_button(self, self.number) if reckoning.is_closed else ()
        body: list[Part] = [
            *problems_button(self),
            Group("ways", ways, "tiles", 22),
            *under_heading(_("Orders"), "sheets", SheetWork(self, reckoning).orders().items),
            *under_heading(_("Encounters"), "encounters", [*met.items()]),
        ]
        title, bar = _("Round {round}", round=self.number), [self.done_button()]
        return Page(title, subtitle=self.chronicle.name, body=body, bar=bar)
