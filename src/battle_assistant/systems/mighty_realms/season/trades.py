"""Trades between realms, in the order in which they are listed, and the GM's adjustments."""

from collections.abc import Iterator, Mapping, Sequence

from battle_assistant.season.findings import STRAY, Fault
from battle_assistant.season.sums import Item
from battle_assistant.systems.mighty_realms.season.books import Books, spending_faults
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.decisions import Trade
from battle_assistant.systems.mighty_realms.season.faults import (
    is_out,
    no_such_realm,
    no_such_territory,
    not_held,
    not_owned,
)
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL, RealmRules
from battle_assistant.wording import Joined, Phrase, Wording


def goods_of(rules: RealmRules, trade: Trade) -> Joined:
    points = Phrase("{amount} RP", amount=trade.resource_points)
    artefact = rules.artefact_name(trade.artefact) if trade.artefact else None
    return Joined([points if trade.resource_points else None, trade.territory, artefact])


def gift_faults(
    rules: RealmRules,
    territories: Mapping[str, MapTerritory],
    earlier: Sequence[Trade],
    trade: Trade,
    place: str,
) -> Iterator[Fault]:
    """What speaks against handing a territory over, after the round's `earlier` trades."""
    if place not in territories:
        yield no_such_territory("trade", place, territories)
        return
    most, gifts = rules.prices.limits.territories_traded, [o for o in earlier if o.territory]
    if territories[place].owner != trade.giver:
        yield not_held("trade", place, trade.giver)
    if territories[place].type == CAPITAL:
        yield Fault("trade", Phrase("A capital cannot be traded."))
    if sum(one.giver == trade.giver for one in gifts) >= most:
        message = Phrase("{player} may give no more territory this round.", player=trade.giver)
        yield Fault("trade", message)
    if sum(one.to == trade.to for one in gifts) >= most:
        message = Phrase("{player} may receive no more territory this round.", player=trade.to)
        yield Fault("trade", message)


class _Market:
    """Checks and carries out a round's trades."""

    def __init__(self, books: Books) -> None:
        self.books = books
        self.after_battles = books.world()

    def faults(self, trade: Trade) -> Iterator[Fault]:
        books, parties = self.books, (trade.giver, trade.to)
        if strangers := [one for one in parties if one not in books.realms]:
            yield from (no_such_realm("trade", one, books.realms) for one in strangers)
            return
        if trade.giver == trade.to or not goods_of(books.rules, trade):
            message = Phrase("A trade needs two realms and something to hand over.")
            yield Fault("trade", message, can_allow=False)
        yield from (is_out("trade", one) for one in parties if self.after_battles.is_out(one))
        giver = books.realms[trade.giver]
        if points := trade.resource_points:
            yield from spending_faults("trade", giver, books.capital_lost(trade.giver), points)
        if trade.artefact and trade.artefact not in giver.artefacts:
            yield not_owned("trade", books.rules.artefact_name(trade.artefact), trade.giver)
        if place := trade.territory:
            yield from gift_faults(books.rules, books.territories, books.trades, trade, place)

    def carry_out(self, trade: Trade) -> None:
        books = self.books
        if points := trade.resource_points:
            books.book(trade.giver, Item(Phrase("Given to {player}", player=trade.to), -points))
            books.book(trade.to, Item(Phrase("Received from {player}", player=trade.giver), points))
        if trade.territory:
            books.hand_over(trade.territory, trade.to)
        if trade.artefact:
            self._move(trade.artefact, trade.to)
        words = Phrase(
            "{giver} gives {player}: {goods}.",
            giver=trade.giver,
            player=trade.to,
            goods=goods_of(books.rules, trade),
        )
        books.trades.append(trade)
        books.tell("trade", trade.giver, words, trade.territory)

    def _move(self, artefact: str, player: str) -> None:
        """Moves an artefact from whoever has it, as the GM may allow a trade by another."""
        books = self.books
        for holder in [one for one in books.realms.values() if artefact in one.artefacts]:
            kept = tuple(one for one in holder.artefacts if one != artefact)
            books.change_realm(holder.player, artefacts=kept)
        books.change_realm(player, artefacts=(*books.realms[player].artefacts, artefact))


def trade(books: Books) -> None:
    market = _Market(books)
    for position, one in enumerate(books.entries.trades):
        subject = Phrase("Trade from {giver} to {player}", giver=one.giver, player=one.to)
        spot = books.spot("trades", position=position)
        if books.findings.passes(spot, subject, market.faults(one), one.allowed):
            market.carry_out(one)


def adjust(books: Books) -> None:
    for position, one in enumerate(books.entries.adjustments):
        words: Wording = Joined([Phrase("The GM's adjustment"), one.reason], ": ")
        if one.player in books.realms:
            books.book(one.player, Item(words, one.resource_points))
        else:
            fault = no_such_realm(STRAY, one.player, books.realms)
            books.findings.note(books.spot("adjustments", position=position), words, fault)
