"""The resource phase: income, loot and expeditions. A realm without its capital gains no RP."""

from collections.abc import Iterable, Sequence

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6
from battle_assistant.season.findings import MISSING, STRAY, Fault
from battle_assistant.season.reckoning import Payment
from battle_assistant.season.sums import Item
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.fronts import Engagement
from battle_assistant.systems.mighty_realms.season.orders import OrderedArmy
from battle_assistant.systems.mighty_realms.season.sheets import income
from battle_assistant.wording import Joined, Phrase, Wording, signed


def _gain(books: Books, player: str, words: Wording, amount: int) -> Item:
    if books.capital_lost(player):
        words = Phrase("{item}: {amount} RP lapse without the capital", item=words, amount=amount)
        amount = 0
    books.book(player, item := Item(words, amount))
    return item


def collect(books: Books, battles: Iterable[Engagement]) -> None:
    """Books each realm's income, of which round 0 has none, and then the battles' loot."""
    after_battles = books.world()
    for realm in after_battles.in_play if books.entries.round else ():
        books.book(realm.player, *income(books.rules, after_battles, realm.player).items)
    for battle in battles:
        for side in SIDES if battle.outcome else ():
            player, (words, amount) = battle.id.player(side), _loot(books, battle, side)
            if not amount:
                continue
            item = _gain(books, player, words, amount)
            books.payments.append(Payment(player, item.amount, battle.id, item.words))
            gain = Phrase("{amount} RP", amount=signed(item.amount))
            books.tell("battle", player, Joined([player, Joined([gain, item.words], " · ")], ": "))


def _loot(books: Books, battle: Engagement, side: Side) -> tuple[Wording, int]:
    assert battle.outcome
    place, loot = battle.id.territory, battle.outcome.resource_points
    if side == "defender" or battle.outcome.ending != "defender-absent":
        return Phrase("Loot at {place}", place=place), loot.of(side)
    # A result states this payout too, and it is due once.
    raids = books.rules.pack.forfeit_payout if loot.attacker is None else loot.attacker
    words = Phrase(
        "Raids around {place}, as {player} had no time to play",
        place=place,
        player=battle.id.defender,
    )
    return words, raids


def explore(books: Books, armies: Sequence[OrderedArmy]) -> dict[str, str]:
    """Gives the dungeon of each player whose die counts."""
    sent = {
        army.player: army.order.target
        for army in armies
        if army.order.action == "expedition" and army.order.target
    }
    due = {player: place for player, place in sent.items() if place not in books.changed_hands}
    leaving = {one.player for one in books.entries.drop_outs}
    for player, place in due.items():
        if face := books.entries.expeditions.get(player):
            _expedition(books, player, place, face)
        elif player not in leaving:
            fault = Fault(MISSING, Phrase("The die has not been rolled yet."), False)
            _note(books, player, fault)
    for player in books.entries.expeditions:
        if player not in sent:
            message = Phrase("No expedition sets out, so this die has no effect.")
            _note(books, player, Fault(STRAY, message, can_allow=False))
    return due


def _note(books: Books, player: str, fault: Fault) -> None:
    subject = Joined([player, Phrase("expedition")])
    books.findings.note(books.spot("expeditions", player), subject, fault)


def _expedition(books: Books, player: str, place: str, face: int) -> None:
    table, names = books.rules.prices.expedition, {"player": player, "place": place}
    if face <= table.mauled_up_to:
        books.change_realm(player, without_reserve=True)
        words = Phrase("{player}'s reserve is mauled in {place}, and misses a round.", **names)
    elif face < table.found_from:
        _gain(books, player, Phrase("Treasure from {place}", place=place), table.treasure)
        words = Phrase("{player} finds treasure in {place}, but no artefact.", **names)
    elif artefact := books.territories[place].artefact:
        books.change_realm(player, artefacts=(*books.realms[player].artefacts, artefact))
        books.change_territory(place, type=table.dungeon_becomes, artefact=None)
        name = books.rules.artefact_name(artefact)
        words = Phrase("{player} finds {artefact} in {place}.", artefact=name, **names)
    else:
        message = Phrase("{place} has not been given its artefact.", place=place)
        _note(books, player, Fault("artefact", message, can_allow=False))
        return
    books.tell("expedition", player, words, place)


def expedition_roll(number: int, player: str, dungeon: str) -> Roll:
    label = Phrase("{player}'s expedition to {place}", player=player, place=dungeon)
    return Roll(f"expedition.{number}.{dungeon}", label, [D6])
