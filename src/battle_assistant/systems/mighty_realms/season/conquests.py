"""The result phase: territories change hands by conquest."""

from collections.abc import Iterator, Sequence

from battle_assistant.season.findings import NO_OUTCOME, STRAY, Fault, outcome_without_battle
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.faults import no_such_realm, no_such_territory
from battle_assistant.systems.mighty_realms.season.fronts import Engagement, Front
from battle_assistant.wording import Joined, Phrase, Wording, battle_title

SEVERAL_ATTACKERS = "two-attackers"


def conquer(books: Books, fronts: Sequence[Front]) -> list[Engagement]:
    """Settles who holds each territory. Gives the battles that are called off."""
    leaving, called_off = {one.player for one in books.entries.drop_outs}, []
    for front in fronts:
        word, is_awaited = _gms_word(books, front), False
        for battle in front.battles:
            if not battle.outcome and (word or not leaving.isdisjoint(battle.attack.players)):
                called_off.append(battle)
            elif not battle.outcome:
                is_awaited = True
                subject = battle.id.title if front.is_contested else front.place
                spot = books.spot("outcomes", front.place, battle.position)
                books.findings.note(spot, subject, NO_OUTCOME)
                continue
            if front.is_contested or not word:
                books.tell("battle", battle.id.attacker, _how_it_went(front, battle), front.place)
        if word:
            _award(books, front.place, word.owner)
        elif len(front.contenders) == 1:
            _take(books, front, front.contenders[0])
        elif front.contenders and not is_awaited and not _is_drawn(front):
            _ask_who_takes_it(books, front)
    return called_off


def _gms_word(books: Books, front: Front) -> RealmsOutcome | None:
    """The entry that names the owner, if one holds. Notes the entries that have no effect."""
    word, others = None, front.others
    for at, entry in enumerate(front.entries):
        if at in others or entry.owner:
            spot, faults = books.spot("outcomes", front.place, at), _faults(books, front, entry)
            if books.findings.passes(spot, front.place, faults, entry.allowed):
                word = word or entry
    return word


def _faults(books: Books, front: Front, entry: RealmsOutcome) -> Iterator[Fault]:
    if front.place not in books.territories:
        yield no_such_territory(STRAY, front.place, books.territories)
    elif entry.owner and entry.owner not in books.realms:
        yield no_such_realm(STRAY, entry.owner, books.realms)
    elif entry.owner and not front.is_contested:
        yield Fault(STRAY, Phrase("The GM names an owner only where several armies attack."))
    elif front.is_word_on_owner(entry):
        return
    elif entry.attacker or entry.defender:
        yield outcome_without_battle(battle_title(entry.attacker or "?", entry.defender or "?"))
    elif front.is_contested:
        message = Phrase("Several armies attack here, so an outcome must name its attacker.")
        yield Fault(SEVERAL_ATTACKERS, message, can_allow=False)
    else:
        message = Phrase("No armies meet here in this round, so this outcome has no effect.")
        yield Fault(STRAY, message, can_allow=False)


def _award(books: Books, place: str, owner: str | None) -> None:
    if owner and books.territories[place].owner != owner:
        books.win(place, owner, None)
        words = Phrase("The GM gives {place} to {player}.", place=place, player=owner)
        books.tell("conquest", owner, words, place)


def _take(books: Books, front: Front, player: str) -> None:
    own = [one.id for one in front.battles if player in one.attack.players]
    books.win(front.place, player, own[-1] if own else None)
    names = {"player": player, "place": front.place}
    if not front.battles:
        words = Phrase("{player} takes {place} unopposed.", **names)
        books.tell("conquest", player, words, front.place)
    elif front.is_contested:
        books.tell("conquest", player, Phrase("{player} takes {place}.", **names), front.place)


def _is_drawn(front: Front) -> bool:
    """Whether each attacker who is left has met another without a winner, which changes nothing."""
    left = {*front.contenders}
    met = (one.attack.players for one in front.battles if one.is_deciding)
    return left == {player for players in met if left.issuperset(players) for player in players}


def _ask_who_takes_it(books: Books, front: Front) -> None:
    message = Phrase(
        "Several attackers could take it: {players}. Pair them, or name the owner.",
        players=Joined(front.contenders),
    )
    fault = Fault(SEVERAL_ATTACKERS, message, can_allow=False, is_question=True)
    books.findings.note(books.spot("outcomes", front.place), front.place, fault)


def _how_it_went(front: Front, battle: Engagement) -> Wording:
    winner, sides = battle.outcome and battle.outcome.winner, battle.id
    names = {"place": front.place, "attacker": sides.attacker, "defender": sides.defender}
    if winner == "draw":
        return Phrase("{attacker} and {defender} draw at {place}.", **names)
    if winner is None:
        return Phrase("{battle} was not played.", battle=sides.title)
    if front.is_contested:
        won, lost = battle.attack.players[:: 1 if winner == "attacker" else -1]
        return Phrase("{won} beats {lost} at {place}.", won=won, lost=lost, place=front.place)
    if winner == "attacker":
        return Phrase("{attacker} takes {place} from {defender}.", **names)
    return Phrase("{defender} holds {place} against {attacker}.", **names)
