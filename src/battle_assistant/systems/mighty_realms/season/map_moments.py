"""What the map may show of a round, and what has happened in a territory. Neither has a secret."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from battle_assistant.frozen import frozen
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.opening import first_owners
from battle_assistant.systems.mighty_realms.season.phases import is_settled
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse, RealmsReckoning
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Joined, Phrase, Wording


@frozen
class Moment:
    """What the map shows of a round.

    `changed` are the territories with a new owner or type. Attacks set out from `before`.
    """

    world: World
    before: World | None = None
    attacks: Sequence[Attack] = ()
    battles: Set[str] = frozenset()
    changed: Set[str] = frozenset()


def moment_of(course: RealmsCourse, number: int | None) -> Moment:
    """A round as far as the players know it. None is the season's opening.

    While the orders are secret, it shows what the round before has changed.
    """
    if number is None:
        return Moment(course.opening)
    reckoning = course.round(number)
    if reckoning.is_secret:
        is_first = number == course.chronicle.first_round
        changed = frozenset() if is_first else _changed_in(course.round(number - 1))
        return Moment(reckoning.before, changed=changed)
    before, attacks = reckoning.before, reckoning.attacks
    battles = {one.id.territory for one in reckoning.engagements}
    if is_settled(reckoning):
        return Moment(reckoning.after, before, attacks, battles, _changed_in(reckoning))
    return Moment(before, before, attacks, battles)


def as_entered(course: RealmsCourse) -> Moment:
    """The opening, but with the owners who join later or have no realm yet."""
    owners = first_owners(course.chronicle)
    territories = {
        name: one if one.owner == owners[name] else one.model_copy(update={"owner": owners[name]})
        for name, one in course.opening.territories.items()
    }
    return Moment(replace(course.opening, territories=territories))


def _changed_in(reckoning: RealmsReckoning) -> Set[str]:
    before, after = reckoning.before.territories, reckoning.after.territories
    return {
        name
        for name, now in after.items()
        if (now.owner, now.type) != (before[name].owner, before[name].type)
    }


def story_of(course: RealmsCourse, place: str, up_to: int) -> Iterator[tuple[int, Wording]]:
    """Each thing that has happened in a territory, with its round, the latest round first."""
    for reckoning in reversed(course.rounds):
        if reckoning.number <= up_to and not reckoning.is_secret:
            yield from ((reckoning.number, words) for words in _events(reckoning, place))


def _events(reckoning: RealmsReckoning, place: str) -> Iterator[Wording]:
    if is_settled(reckoning):
        yield from (one.words for one in reckoning.news if one.place == place)
        return
    battles = [one for one in reckoning.engagements if one.id.territory == place]
    for one in battles:
        outcome = one.outcome.told(one.id) if one.outcome else Phrase("no outcome")
        yield Joined([Joined(one.attack.players, " – "), outcome], ": ")
    attackers = [one.attacker.player for one in reckoning.attacks if one.territory.name == place]
    for attacker in () if battles else attackers:
        yield Phrase("{attacker} attacks, and nobody defends.", attacker=attacker)
