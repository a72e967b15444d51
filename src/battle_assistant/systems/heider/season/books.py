"""The books of one round: the world as it changes, and why each figure does."""

from typing import Literal, NamedTuple, TypeAlias

from battle_assistant.season.findings import Findings, Spot
from battle_assistant.systems.heider.season.decisions import HeiderRound
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import World
from battle_assistant.wording import Phrase, Wording

FigureId: TypeAlias = Literal["points", "gold", "hunger", "supplies"]
Topic: TypeAlias = Literal["supply", "order", "battle", "aftermath"]

FIGURES: dict[FigureId, Wording] = {
    "gold": Phrase("Gold"),
    "points": Phrase("Army"),
    "hunger": Phrase("Hunger"),
    "supplies": Phrase("Supplies"),
}
# The kind of an illegal entry's fault.
ORDER = "order"


class Booking(NamedTuple):
    topic: Topic
    player: str
    figure: FigureId
    amount: int
    words: Wording


class Books:
    """The world while one round changes it. `topic` is the step that the round has come to."""

    def __init__(self, rules: HeiderRules, before: World, entries: HeiderRound) -> None:
        self.rules, self.entries, self.world = rules, entries, before.copy()
        self.topic: Topic = "supply"
        self.findings = Findings()
        self.ledger: list[Booking] = []
        self.news: list[tuple[Topic, Wording]] = []

    def spot(self, part: str, name: str | None = None, position: int | None = None) -> Spot:
        return Spot(self.entries.round, part, name, position)

    def tell(self, words: Wording) -> None:
        self.news.append((self.topic, words))

    def book(self, player: str, figure: FigureId, amount: int, words: Wording) -> None:
        if amount:
            army = self.world.armies[player]
            changed = {figure: getattr(army, figure) + amount}
            self.world.armies[player] = army._replace(**changed)
            self.ledger.append(Booking(self.topic, player, figure, amount, words))

    def put(self, player: str, square: str | None) -> None:
        self.world.armies[player] = self.world.armies[player]._replace(at=square)

    def remove(self, player: str, why: Wording) -> None:
        """Takes an army off the map, with its markers."""
        army = self.world.armies[player]
        for figure in ("points", "hunger", "supplies"):
            self.book(player, figure, -getattr(army, figure), why)
        self.put(player, None)
