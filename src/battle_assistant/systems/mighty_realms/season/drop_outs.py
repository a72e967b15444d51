"""Players who leave. Their realms are handed on or given up when the round ends."""

from dataclasses import replace

from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.decisions import DropOut
from battle_assistant.systems.mighty_realms.season.faults import no_such_realm
from battle_assistant.systems.mighty_realms.season.opening import leads_a_realm
from battle_assistant.wording import Phrase


def drop_out(books: Books) -> None:
    for position, one in enumerate(books.entries.drop_outs):
        spot = books.spot("drop_outs", position=position)
        subject = Phrase("{player} drops out", player=one.player)
        if one.player not in books.realms:
            books.findings.note(spot, subject, no_such_realm("realm", one.player, books.realms))
        elif not one.successor:
            _give_up(books, one)
        elif books.world().names_held_by(one.successor):
            books.findings.note(spot, subject, leads_a_realm(one.successor))
        else:
            _hand_on(books, one, one.successor)


def _give_up(books: Books, leaving: DropOut) -> None:
    for name in books.world().names_held_by(leaving.player):
        if leaving.territories == "removed":
            del books.territories[name]
        else:
            books.hand_over(name, None)
    books.change_realm(leaving.player, artefacts=())
    words = Phrase("{player} leaves the campaign.", player=leaving.player)
    books.tell("realm", leaving.player, words)


def _hand_on(books: Books, leaving: DropOut, successor: str) -> None:
    """Gives a successor the whole realm. One whose own realm is out leaves that one behind."""
    for name in books.world().names_held_by(leaving.player):
        books.hand_over(name, successor)
    realm = books.realms.pop(leaving.player)
    books.realms[successor] = replace(
        realm,
        player=successor,
        faction=leaving.faction or realm.faction,
        generals=(),
        predecessors=(*realm.predecessors, leaving.player),
    )
    words = Phrase(
        "{successor} takes over {player}'s realm.", successor=successor, player=realm.player
    )
    books.tell("realm", successor, words)


def tell_of_capitals(books: Books) -> None:
    """Notes the capitals that the battles have lost or won back, and the realms that are out."""
    before, now = books.before, books.world()
    for player in (realm.player for realm in before.in_play):
        if now.is_out(player):
            words = Phrase("{player} has no territory left, and is out.", player=player)
        elif now.capital_lost(player) == before.capital_lost(player):
            continue
        elif now.capital_lost(player):
            words = Phrase("{player} has lost the capital.", player=player)
        else:
            words = Phrase("{player} has won the capital back.", player=player)
        books.tell("realm", player, words)
