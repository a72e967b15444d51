"""The reaction phase: attacks meet their defenders, and supporters join a side."""

from collections import defaultdict
from collections.abc import Sequence

from battle_assistant.battle.partial import SetupKeys
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import Pairing
from battle_assistant.season.findings import Fault
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.orders import OrderedArmy, army_name
from battle_assistant.wording import Phrase


@frozen
class Attack:
    """An army that attacks a territory, with the defender that meets it and their allies."""

    territory: MapTerritory
    attacker: OrderedArmy
    defender: OrderedArmy | None
    attacker_ally: OrderedArmy | None
    defender_ally: OrderedArmy | None

    @property
    def players(self) -> list[str]:
        """The attacker and the defender, without their allies."""
        return [army.player for army in (self.attacker, self.defender) if army]

    @property
    def armies(self) -> list[OrderedArmy]:
        every = (self.attacker, self.defender, self.attacker_ally, self.defender_ally)
        return [army for army in every if army]


def pairing_of(battle: Attack) -> Pairing:
    assert battle.defender
    territory, defender = battle.territory, _side(battle.defender, battle.defender_ally)
    stated = {
        "territory": {"name": territory.name, "type": territory.type, "river": territory.river},
        "attacker": _side(battle.attacker, battle.attacker_ally),
        "defender": {**defender, "reserve": battle.defender.is_reserve},
    }
    return Pairing.read(stated)


def _side(army: OrderedArmy, ally: OrderedArmy | None) -> SetupKeys:
    side: SetupKeys = {"player": army.player, "points": army.order.points}
    if army.order.artefact:
        side["artefact"] = army.order.artefact
    if ally:
        side["ally"] = {"player": ally.player, "points": ally.order.points}
    return side


def attacks_of(books: Books, armies: Sequence[OrderedArmy]) -> list[Attack]:
    aimed = [(army.order.target, army) for army in armies if army.order.target]
    attackers = [(place, army) for place, army in aimed if army.order.action == "attack"]
    defenders = _defenders(books, [pair for pair in aimed if pair[1].order.action == "defend"])
    fighting = defaultdict(set)
    for place, army in (*attackers, *defenders.items()):
        fighting[place].add(army.player)
    allies: dict[tuple[str, str | None], OrderedArmy] = {}
    for place, army in aimed:
        if army.order.action != "support":
            continue
        ally, may_defend = army.order.ally or "", False
        if ally not in fighting[place]:
            message = Phrase("{ally} has no army at {place}.", ally=ally, place=place)
            may_defend = bool(fighting[place]) and books.before.territories[place].owner == ally
        elif army.player in fighting[place] or (place, ally) in allies:
            message = Phrase("A side has one ally at most, and a realm is on one side only.")
        else:
            allies[place, ally] = army
            continue
        # A support that was sent in good faith just lapses.
        is_sent = any(o.counts and o.player == army.player for o in books.entries.answers)
        lapses = may_defend and is_sent
        _void(books, army, Fault("army-action", message, False, lapses, awaits_others=may_defend))
    return [
        Attack(
            books.before.territories[place],
            attacker,
            defenders.get(place),
            allies.get((place, attacker.player)),
            allies.get((place, defenders[place].player)) if place in defenders else None,
        )
        for place, attacker in attackers
    ]


def _defenders(
    books: Books, defending: Sequence[tuple[str, OrderedArmy]]
) -> dict[str, OrderedArmy]:
    defenders: dict[str, OrderedArmy] = {}
    for place, army in defending:
        if defenders.setdefault(place, army) is not army:
            message = Phrase("Another army defends {place} already.", place=place)
            _void(books, army, Fault("same-target", message, can_allow=False))
    return defenders


def _void(books: Books, army: OrderedArmy, fault: Fault) -> None:
    spot = books.spot("orders", army.player, army.position)
    books.findings.note(spot, army_name(army.player, army.position), fault)
