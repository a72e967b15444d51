"""An army's sheet, on which every figure shows its items, and the GM's adjustments to it."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.panels import Figure
from battle_assistant.battle.questions import Number, Words
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.figures import items_table, tiles_of
from battle_assistant.presenters.desk.screen import DeskNamedScreen
from battle_assistant.presenters.fields import FIELD_WIDTH
from battle_assistant.presenters.heider.armies import ArmyForm
from battle_assistant.presenters.heider.screen import RoundScreen
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, main_button
from battle_assistant.season.findings import Spot
from battle_assistant.season.names import LONGEST_REASON
from battle_assistant.season.sums import Item, Sum
from battle_assistant.systems.heider.season.books import FIGURES, FigureId
from battle_assistant.systems.heider.season.decisions import Adjustment
from battle_assistant.systems.heider.season.income import income_of
from battle_assistant.systems.heider.season.reckoning import HeiderReckoning
from battle_assistant.systems.heider.season.world import World
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, signed


def figure_tiles(reckoning: HeiderReckoning, world: World, player: str) -> Panels:
    rules, army, supply = reckoning.rules, world.armies[player], reckoning.supplies.get(player)
    income, limits = income_of(rules, world, army.faction).total, rules.pack.army
    hunger = Phrase("{count} of {most}", count=army.hunger, most=limits.most_hunger)
    return tiles_of(
        [
            Figure(
                FIGURES["gold"],
                army.gold,
                Phrase("{gold} a round", gold=signed(income)),
                "resource-points",
            ),
            Figure(
                FIGURES["points"],
                army.points,
                Phrase("of {most}", most=limits.most_points),
                "models",
            ),
            Figure(FIGURES["hunger"], hunger, supply.why if supply else None, "hunger"),
            Figure(FIGURES["supplies"], army.supplies, Phrase("Markers"), "supplies"),
        ]
    )


def _items(rounds: Sequence[HeiderReckoning], player: str, figure: FigureId) -> Sum:
    items = [Item(Phrase("From before"), getattr(rounds[0].before.armies[player], figure))]
    for reckoning in rounds:
        when = Phrase("Round {round}", round=reckoning.number) if rounds[1:] else None
        items += [
            Item(Joined([when, one.words], ": "), one.amount)
            for one in reckoning.ledger
            if (one.player, one.figure) == (player, figure)
            if one.topic == "supply" or not reckoning.is_secret
        ]
    return Sum(items)


class ArmyScreen(DeskNamedScreen, RoundScreen):
    def names(self) -> Collection[str]:
        return self.reckoning.before.armies


class ArmySheet(ArmyScreen, kind="heider-sheet"):
    has_secret = False

    @property
    def subtitle(self) -> Joined:
        return Joined([Phrase("Round {round}", round=self.number), self.chronicle.name], " · ")

    def content(self) -> Page:
        reckoning, player, rules = self.reckoning, self.name, self.rules
        world = reckoning.shown
        army = world.armies[player]
        # A round that is being planned has little to tell without the one before.
        first = self.number - reckoning.is_secret
        rounds = [
            o
            for o in self.course.rounds
            if first <= o.number <= self.number and player in o.before.armies
        ]
        sums = [(name, _items(rounds, player, key)) for key, name in FIGURES.items()]
        sums.insert(1, (Phrase("Income"), income_of(rules, world, army.faction)))
        tables = [items_table(f"items-{at}", *one) for at, one in enumerate(sums) if one[1].items]
        body: list[Part] = [
            figure_tiles(reckoning, world, player),
            Group("items", tables, "tiles", CARD_WIDTH),
            Group("changes", [*self._changes()], "tiles", CARD_WIDTH),
        ]
        title = Joined([player, rules.name("factions", army.faction), army.at], " · ")
        bar = [self._step("earlier", _("Earlier"), -1), self._step("later", _("Later"), 1)]
        return Page(say(title), body=body, bar=[*bar, self.done_button()])

    def _step(self, name: str, label: str, rounds: int) -> Button:
        other = ArmySheet(self.editing, self.number + rounds, self.name)
        go = partial(self.app.switch_to, other)
        return Button(
            name,
            label,
            go,
            key=name[0],
            arrow="on" if rounds > 0 else "back",
            enabled=other.is_there,
        )

    def _changes(self) -> Iterator[Button]:
        if self.editing.player:
            return
        # While orders are given, the figures are those from the end of the round before.
        adjusting = Adjusting(self.editing, self.number - self.reckoning.is_secret, self.name)
        if adjusting.is_there:
            detail, show = (
                _("Give or take gold, points or markers"),
                partial(self.app.open, adjusting),
            )
            yield entry("adjust", _("Adjustment"), detail, show, key="a", icon="ruling")
        detail = _("Name, people, and the figures at the start")
        yield entry("edit", _("Rename or correct"), detail, self._edit, key="b", icon="correct")

    async def _edit(self) -> None:
        if (name := await self.app.ask(ArmyForm(self.editing, self.name))) == "":
            self.close()
        elif name:
            self.name, self.address = name, (self.number, name)


class Adjusting(ArmyScreen):
    def __init__(self, editing: Editing, number: int, player: str) -> None:
        super().__init__(editing, number, player)
        self._draft: dict[str, Any] = {}

    @property
    def _position(self) -> int:
        """The position of the player's adjustment, or else the one past the last."""
        players = [one.player for one in self.reckoning.entries.adjustments]
        return [*players, self.name].index(self.name)

    def content(self) -> Page:
        listed = [*self.reckoning.entries.adjustments, Adjustment(player=self.name)]
        self._draft = self._draft or dict(listed[self._position])
        steps = {"gold": 10, "points": 5}
        fields = [
            Number(key, name, -10_000, step=steps.get(key, 1)) for key, name in FIGURES.items()
        ]
        reason = Words("reason", Phrase("Reason"), longest=LONGEST_REASON)
        advice = _("It counts at the end of round {round}. All players see it.", round=self.number)
        body: list[Part] = [
            Text("advice", advice, "aside"),
            Group(
                "amounts", [self.field(self._draft, one) for one in fields], "tiles", FIELD_WIDTH
            ),
            self.field(self._draft, reason),
        ]
        title = say(Joined([self.name, _("Adjustment")], " · "))
        return Page(title, body=body, bar=[main_button(_("Save"), self._save)])

    async def _save(self) -> None:
        new = Adjustment.read(self._draft) if any(self._draft[key] for key in FIGURES) else None
        if new and not new.reason:
            raise Refusal(Phrase("Please give a reason."))
        spot = Spot(self.number, "adjustments", position=self._position)
        await self.put(spot, new, Joined([self.name, Phrase("Adjustment")]))
        self.close()
