"""The GM's books while one round is worked out. Each phase writes into them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeAlias

from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId
from battle_assistant.season.findings import Fault, Findings, Spot
from battle_assistant.season.reckoning import Payment, Transfer
from battle_assistant.season.sums import Item
from battle_assistant.systems.mighty_realms.season.decisions import RealmsRound, Trade
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.world import Realm, World, has_lost_capital
from battle_assistant.wording import Phrase, Wording

Topic: TypeAlias = Literal["battle", "conquest", "claim", "expedition", "trade", "build", "realm"]


@frozen
class News:
    """One sentence for the round's bulletin, and for the story of its `place`, if it has one."""

    topic: Topic
    player: str
    words: Wording
    place: str | None = None


class Books:
    def __init__(self, rules: RealmRules, before: World, entries: RealmsRound) -> None:
        self.rules, self.before, self.entries = rules, before, entries
        self.territories = dict(before.territories)
        self.realms = {player: self._carried_over(one) for player, one in before.realms.items()}
        self.findings, self.spot = Findings(), partial(Spot, entries.round)
        self.news: list[News] = []
        self.changed_hands: set[str] = set()
        self.transfers: list[Transfer] = []
        self.claims: list[Transfer] = []
        self.payments: list[Payment] = []
        self.trades: list[Trade] = []

    def _carried_over(self, realm: Realm) -> Realm:
        if not self.entries.round:
            return realm
        return replace(
            realm,
            ledger=(Item(Phrase("Carried over"), realm.resource_points),),
            without_reserve=False,
            steps_left=self.rules.prices.limits.steps_a_round,
        )

    def world(self) -> World:
        realms, territories = dict(self.realms), dict(self.territories)
        return World(self.entries.round + 1, realms, territories, self.before.borders)

    def tell(self, topic: Topic, player: str, words: Wording, place: str | None = None) -> None:
        self.news.append(News(topic, player, words, place))

    def capital_lost(self, player: str) -> bool:
        return has_lost_capital(self.realms[player], self.territories)

    def change_realm(self, player: str, /, **changes: Any) -> None:
        self.realms[player] = replace(self.realms[player], **changes)

    def change_territory(self, name: str, **changes: object) -> None:
        self.territories[name] = self.territories[name].model_copy(update=changes)

    def hand_over(self, name: str, player: str | None) -> None:
        self.change_territory(name, owner=player)
        self.changed_hands.add(name)

    def win(self, name: str, player: str, battle: BattleId | None) -> None:
        """Hands a territory over by conquest or by claim, which the round's report lists."""
        self.transfers.append(Transfer(name, self.territories[name].owner, player, battle))
        self.hand_over(name, player)

    def book(self, player: str, *items: Item) -> None:
        self.change_realm(player, ledger=(*self.realms[player].ledger, *items))


def spending_faults(kind: str, realm: Realm, capital_lost: bool, amount: int) -> Iterator[Fault]:
    if capital_lost:
        yield Fault(kind, Phrase("A realm without its capital spends and gives no RP."))
    if amount > realm.resource_points:
        message = Phrase(
            "That takes {amount} RP, and {player} has {stock}.",
            amount=amount,
            player=realm.player,
            stock=realm.resource_points,
        )
        yield Fault(kind, message)
