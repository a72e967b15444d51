"""After the conquests: a defender's complete victory may bring a territory of the attacker's."""

from collections.abc import Iterable, Iterator

from battle_assistant.season.findings import Fault
from battle_assistant.season.reckoning import Transfer
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.faults import no_such_territory, not_held
from battle_assistant.systems.mighty_realms.season.fronts import Engagement
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Phrase


def settle_claims(books: Books, battles: Iterable[Engagement]) -> None:
    for battle in battles:
        if not (outcome := battle.outcome):
            continue
        place, player = battle.id.territory, battle.id.defender
        spot = books.spot("outcomes", place, battle.position)
        if claim := outcome.claim:
            faults = _faults(books, battle.attack, outcome, claim)
            if books.findings.passes(spot, place, faults, outcome.allowed):
                books.win(claim, player, battle.id)
                words = Phrase(
                    "After a complete victory, {player} gains {place}.", player=player, place=claim
                )
                books.tell("claim", player, words, claim)
        if claim := outcome.open_claim:
            message = Phrase(
                "{player} claims {place}, for the GM to confirm.", player=player, place=claim
            )
            books.findings.note(spot, place, Fault("claim", message, False, is_question=True))
            books.claims.append(Transfer(claim, battle.id.attacker, player, battle.id))


def _faults(books: Books, attack: Attack, outcome: RealmsOutcome, claim: str) -> Iterator[Fault]:
    if claim not in books.territories:
        yield no_such_territory("claim", claim, books.territories)
        return
    if outcome.winner != "defender" or not outcome.complete_victory:
        yield Fault("claim", Phrase("Only a defender's complete victory brings a claim."))
    if claim in books.changed_hands:
        yield taken_this_round(claim)
    else:
        yield from claim_faults(books.rules, books.before, attack, claim)


def taken_this_round(claim: str) -> Fault:
    return Fault("claim", Phrase("{place} has changed hands in this round.", place=claim))


def claim_faults(rules: RealmRules, before: World, attack: Attack, claim: str) -> Iterator[Fault]:
    """What speaks against a claim, as far as the map at the round's start shows it."""
    claimed, defended = before.territories[claim], attack.territory
    if claimed.owner != attack.attacker.player:
        yield not_held("claim", claim, attack.attacker.player)
    if not rules.ground(claimed.type).claimable:
        yield Fault("claim", Phrase("A claim takes no city, capital or fortress."))
    if before.are_apart([claim], [defended.name]):
        message = Phrase("{place} does not border on {other}.", place=claim, other=defended.name)
        yield Fault("claim", message)
    if is_besieged(rules, defended):
        yield Fault("claim", Phrase("A siege never ends in a complete victory."))


def is_besieged(rules: RealmRules, territory: MapTerritory) -> bool:
    """Whether a battle for this territory is a siege."""
    ground = rules.pack.territories.get(territory.type)
    return bool(ground and ground.scenario and rules.pack.scenarios[ground.scenario].siege)
