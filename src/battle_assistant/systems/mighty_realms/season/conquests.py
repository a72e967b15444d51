"""The result phase: territories change hands by conquest, and then by claim."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from battle_assistant.season.chronicle import Territory
from battle_assistant.season.findings import Fault, no_such_realm, no_such_territory, not_held
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.decisions import Outcome
from battle_assistant.systems.mighty_realms.season.fronts import Attack
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Joined, Phrase, Wording


def conquer(books: Books, attacks: Sequence[Attack]) -> None:
    by_place: dict[str, list[Attack]] = defaultdict(list)
    for attack in attacks:
        by_place[attack.territory.name].append(attack)
    awarded = _award(books, by_place)
    leaving = {one.player for one in books.entries.drop_outs}
    for place, (attack, *rivals) in by_place.items():
        outcome, spot = books.entries.outcomes.get(place), books.spot("outcomes", place)
        attacker = attack.attacker.player
        if place in awarded:
            continue
        if rivals:
            message = Phrase(
                "Several armies attack: {players}. None takes it until the GM names the owner.",
                players=Joined(one.attacker.player for one in (attack, *rivals)),
            )
            faults = [Fault("two-attackers", message)]
            books.findings.passes(spot, place, faults, outcome.allowed if outcome else "")
        elif not attack.defender:
            words = Phrase("{player} takes {place} unopposed.", player=attacker, place=place)
            _take(books, place, attacker, words)
        elif outcome and outcome.is_decided:
            _fought(books, place, attacker, attack.defender.player, outcome)
        elif leaving & {attacker, attack.defender.player}:
            books.tell("battle", attacker, _not_played(place))
        else:
            fault = Fault("missing-outcome", Phrase("The battle has no outcome yet."), False)
            books.findings.note(spot, place, fault)


def _award(books: Books, by_place: Mapping[str, Sequence[Attack]]) -> set[str]:
    """Gives the territories whose owner the GM has named. Notes outcomes without a battle."""
    awarded = set()
    for place, outcome in books.entries.outcomes.items():
        faults = _outcome_faults(books, place, outcome, by_place.get(place, ()))
        passes = books.findings.passes(
            books.spot("outcomes", place), place, faults, outcome.allowed
        )
        if passes and (owner := outcome.owner):
            awarded.add(place)
            if books.territories[place].owner != owner:
                words = Phrase("The GM gives {place} to {player}.", place=place, player=owner)
                _take(books, place, owner, words)
    return awarded


def _outcome_faults(
    books: Books, place: str, outcome: Outcome, attacks: Sequence[Attack]
) -> Iterator[Fault]:
    if place not in books.territories:
        yield no_such_territory("stray-entry", place, books.territories)
    elif not outcome.owner:
        if not any(attack.defender or attack.is_contested for attack in attacks):
            message = Phrase("No armies meet here in this round, so this outcome has no effect.")
            yield Fault("stray-entry", message, can_allow=False)
    elif outcome.owner not in books.realms:
        yield no_such_realm("stray-entry", outcome.owner, books.realms)
    elif len(attacks) < 2:
        message = Phrase("The GM names an owner only where several armies attack.")
        yield Fault("stray-entry", message)


def _take(books: Books, place: str, player: str, words: Wording) -> None:
    books.hand_over(place, player)
    books.tell("conquest", player, words)


def _not_played(place: str) -> Wording:
    return Phrase("The battle for {place} was not played.", place=place)


def _fought(books: Books, place: str, attacker: str, defender: str, outcome: Outcome) -> None:
    names = {"place": place, "attacker": attacker, "defender": defender}
    if outcome.winner == "attacker":
        _take(books, place, attacker, Phrase("{attacker} takes {place} from {defender}.", **names))
    elif outcome.winner == "defender":
        books.tell(
            "battle", defender, Phrase("{defender} holds {place} against {attacker}.", **names)
        )
    elif outcome.winner == "draw":
        books.tell(
            "battle", defender, Phrase("{attacker} and {defender} draw at {place}.", **names)
        )
    else:
        books.tell("battle", attacker, _not_played(place))


def settle_claims(books: Books, attacks: Sequence[Attack]) -> None:
    for attack in attacks:
        place, outcome = attack.territory.name, books.entries.outcomes.get(attack.territory.name)
        if not (outcome and outcome.is_decided and attack.defender) or attack.is_contested:
            continue
        spot, player = books.spot("outcomes", place), attack.defender.player
        if claim := outcome.claim:
            faults = _claim_faults(books, attack, outcome, claim)
            if books.findings.passes(spot, place, faults, outcome.allowed):
                books.hand_over(claim, player)
                words = Phrase(
                    "After a complete victory, {player} gains {place}.", player=player, place=claim
                )
                books.tell("claim", player, words)
        elif claim := outcome.proposed_claim:
            message = Phrase(
                "{player} claims {place}, for the GM to confirm.", player=player, place=claim
            )
            books.findings.note(spot, place, Fault("claim", message, can_allow=False))


def _claim_faults(books: Books, attack: Attack, outcome: Outcome, claim: str) -> Iterator[Fault]:
    if claim not in books.territories:
        yield no_such_territory("claim", claim, books.territories)
        return
    if outcome.winner != "defender" or not outcome.complete_victory:
        yield Fault("claim", Phrase("Only a defender's complete victory brings a claim."))
    if claim in books.changed_hands:
        yield Fault("claim", Phrase("{place} has changed hands in this round.", place=claim))
    else:
        yield from claim_faults(books.rules, books.before, attack, claim)


def claim_faults(rules: RealmRules, before: World, attack: Attack, claim: str) -> Iterator[Fault]:
    """As far as the map at the round's start decides it."""
    claimed, defended = before.territories[claim], attack.territory
    if claimed.owner != attack.attacker.player:
        yield not_held("claim", claim, attack.attacker.player)
    if not rules.ground(claimed.type).claimable:
        yield Fault("claim", Phrase("A claim takes no city, capital or fortress."))
    if before.borders.are_apart([claim], [defended.name]):
        message = Phrase("{place} does not border on {other}.", place=claim, other=defended.name)
        yield Fault("claim", message)
    if is_besieged(rules, defended):
        yield Fault("claim", Phrase("A siege never ends in a complete victory."))


def is_besieged(rules: RealmRules, territory: Territory) -> bool:
    """Whether a battle for it is a siege."""
    ground = rules.pack.territories.get(territory.type)
    return bool(ground and ground.scenario and rules.pack.scenarios[ground.scenario].siege)
