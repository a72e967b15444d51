"""Before the campaign: the realms, their territories and the dungeons' artefacts."""

from collections.abc import Callable, Iterator
from itertools import count

from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6
from battle_assistant.season.findings import Fault, Findings, Spot
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.season.sums import Item
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.borders import Borders, on_the_coast
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Founding,
    MapTerritory,
    RealmsChronicle,
)
from battle_assistant.systems.mighty_realms.season.faults import (
    a_few_of,
    no_such_realm,
    no_such_territory,
)
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL, DUNGEON, RealmRules
from battle_assistant.systems.mighty_realms.season.world import Realm, World
from battle_assistant.wording import Phrase, Refusal


def _founded(rules: RealmRules, founding: Founding) -> Realm:
    given = founding.resource_points
    stock = rules.prices.start.resource_points if given is None else given
    return Realm(
        founding.player,
        founding.faction,
        founding.capital,
        (Item(Phrase("Starting value"), stock),),
        tuple(dict.fromkeys(founding.upgrades)),
        tuple(dict.fromkeys(founding.artefacts)),
        founding.generals,
        founding.without_reserve,
    )


def first_owners(chronicle: RealmsChronicle) -> dict[str, str | None]:
    """Each territory's owner at the start. A capital that names none is its realm's."""
    seats = {one.capital: one.player for one in chronicle.realms if not one.capital_lost}
    return {one.name: one.owner or seats.get(one.name) for one in chronicle.territories}


def _joins_later(chronicle: RealmsChronicle, founding: Founding) -> bool:
    return (founding.joins or 0) > max(chronicle.first_round, 1)


def opening_world(played_by: RoundRules, chronicle: RealmsChronicle) -> World:
    rules = RealmRules.of(played_by)
    present = (one for one in chronicle.realms if not _joins_later(chronicle, one))
    realms, owners = {one.player: _founded(rules, one) for one in present}, first_owners(chronicle)
    territories, coastal = {}, on_the_coast(chronicle)
    for one in (one for one in chronicle.territories if not one.removed):
        owner = owners[one.name] if owners[one.name] in realms else None
        coast = one.coast or one.name in coastal
        is_as_listed = (owner, coast) == (one.owner, one.coast)
        territories[one.name] = (
            one if is_as_listed else one.model_copy(update={"owner": owner, "coast": coast})
        )
    return World(chronicle.first_round, realms, territories, Borders(chronicle))


def admit_newcomers(books: Books, chronicle: RealmsChronicle) -> None:
    """Lets latecomers in, in time to make their opening purchases before their first round."""
    for position, founding in enumerate(chronicle.realms):
        if founding.joins != books.entries.round + 1 or not _joins_later(chronicle, founding):
            continue
        player, spot = founding.player, Spot(None, "realms", position=position)
        if player in books.realms:
            books.findings.note(spot, player, leads_a_realm(player))
            continue
        books.realms[player] = _founded(books.rules, founding)
        books.tell("realm", player, Phrase("{player} joins the campaign.", player=player))
        for name, owner in first_owners(chronicle).items():
            if owner != player or name not in books.territories:
                continue
            if holder := books.territories[name].owner:
                taken = Phrase(
                    "{place} belongs to {player} by then, so the new realm starts without it.",
                    place=name,
                    player=holder,
                )
                books.findings.note(spot, player, Fault("realm", taken, False, is_warning=True))
            else:
                books.hand_over(name, player)


def leads_a_realm(player: str) -> Fault:
    return Fault("realm", Phrase("{player} leads a realm already.", player=player), False)


def opening_findings(played_by: RoundRules, chronicle: RealmsChronicle) -> Findings:
    rules = RealmRules.of(played_by)
    findings, places = Findings(), {one.name: one for one in chronicle.territories}
    players = dict.fromkeys(one.player for one in chronicle.realms)
    seats: set[str] = set()
    artefacts: set[str] = set()

    def seen_before(artefact: str) -> Iterator[Fault]:
        if artefact in artefacts:
            name = rules.artefact_name(artefact)
            yield Fault("artefact", Phrase("{artefact} exists only once.", artefact=name), False)
        artefacts.add(artefact)

    for position, realm in enumerate(chronicle.realms):
        faults = [*_capital_faults(realm.capital, places, seats)]
        faults += [fault for one in realm.artefacts for fault in seen_before(one)]
        findings.passes(Spot(None, "realms", position=position), realm.player, faults)
        seats.add(realm.capital)
    for position, one in enumerate(chronicle.territories):
        strangers = (name for name in one.neighbours if name not in places)
        faults = [no_such_territory("realm", name, places) for name in strangers]
        if one.owner and one.owner not in players:
            faults.append(no_such_realm("realm", one.owner, players))
        if one.artefact and one.type != DUNGEON:
            faults.append(Fault("artefact", Phrase("Only a dungeon holds an artefact."), False))
        faults += seen_before(one.artefact) if one.artefact else ()
        findings.passes(Spot(None, "territories", position=position), one.name, faults)
    if waiting := unplaced(chronicle):
        message = Phrase(
            "No border is checked for what is not placed yet: {places}.", places=a_few_of(waiting)
        )
        fault = Fault("map", message, can_allow=False, is_question=True)
        findings.note(Spot(None, "map"), Phrase("Map"), fault)
    return findings


def unplaced(chronicle: RealmsChronicle) -> list[str]:
    """The territories that the season's map, if it has one, is still without."""
    waiting = [one.name for one in chronicle.territories if not one.is_placed]
    return waiting if waiting and chronicle.drawn_map else []


def _capital_faults(name: str, places: dict[str, MapTerritory], seats: set[str]) -> Iterator[Fault]:
    if name not in places:
        yield no_such_territory("realm", name, places)
    elif places[name].type != CAPITAL:
        yield Fault("realm", Phrase("{place} is not listed as a capital.", place=name), False)
    elif name in seats:
        yield Fault("realm", Phrase("{place} is another realm's capital.", place=name), False)


def free_artefacts(rules: RealmRules, chronicle: RealmsChronicle) -> dict[int, str]:
    """The artefacts that no dungeon and no realm has yet, by their total on 2D6."""
    taken = {one.artefact for one in chronicle.territories}
    taken |= {artefact for realm in chronicle.realms for artefact in realm.artefacts}
    return {
        dungeon.roll: artefact
        for artefact, dungeon in rules.prices.dungeons.items()
        if artefact not in taken and artefact in rules.pack.artefacts and 2 <= dungeon.roll <= 12
    }


def artefact_for(rules: RealmRules, chronicle: RealmsChronicle, total: int) -> str | None:
    """The artefact for a total on 2D6. None if it is taken, and the GM rolls again."""
    if not (free := free_artefacts(rules, chronicle)):
        raise Refusal(Phrase("Every artefact has been given out."))
    return free.get(total)


def empty_dungeons(rules: RealmRules, chronicle: RealmsChronicle) -> list[MapTerritory]:
    """The dungeons that wait for their roll. There are none once every artefact is given out."""
    empty = [one for one in chronicle.territories if one.type == DUNGEON and not one.artefact]
    return empty if free_artefacts(rules, chronicle) else []


def free_throw(
    rules: RealmRules, chronicle: RealmsChronicle, dungeon: str, throw: Callable[[Roll], list[int]]
) -> list[int]:
    """Rolls on until a free artefact comes up."""
    throws = (throw(dungeon_roll(dungeon, attempt)) for attempt in count())
    return next(one for one in throws if artefact_for(rules, chronicle, sum(one)))


def dungeon_roll(dungeon: str, attempt: int = 0) -> Roll:
    label = Phrase("The artefact in {place}", place=dungeon)
    return Roll(f"dungeon.{dungeon}.{attempt}", label, [D6, D6])
