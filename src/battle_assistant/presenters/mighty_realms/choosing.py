"""A season's territories, offers and factions as things to choose from."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from battle_assistant.battle.questions import Choice, options_of
from battle_assistant.presenters.desk.picks import Pick
from battle_assistant.presenters.parts import (
    Button,
    Group,
    Part,
    Text,
)
from battle_assistant.spelling import comparable
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.offers import Offer
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.language import say
from battle_assistant.wording import Phrase


def place_pick(rules: RealmRules, territory: MapTerritory) -> Pick:
    owner = territory.owner or Phrase("Neutral")
    return Pick(
        territory.name, territory.name, rules.type_name(territory.type), territory.type, owner
    )


def by_owner_and_name(territories: Iterable[MapTerritory]) -> list[MapTerritory]:
    return sorted(territories, key=lambda o: (not o.owner, o.owner or "", comparable(o.name)))


def place_picks(rules: RealmRules, world: World, offers: Sequence[Offer]) -> list[Pick]:
    """Offered territories as picks. What the rules forbid comes last, and says why."""
    is_open = (world.territories[one.id] for one in offers if one.is_open)
    locked = (one for one in offers if one.is_possible and not one.is_open)
    return [
        *(place_pick(rules, one) for one in by_owner_and_name(is_open)),
        *(Pick(one.id, one.name, one.why_not, "locked", Phrase("Forbidden")) for one in locked),
    ]


def offer_picks(offers: Iterable[Offer], icon: str = "") -> list[Pick]:
    return [
        Pick(one.id, one.name, one.why_not, (icon or one.id) if one.is_open else "locked")
        for one in offers
    ]


def faction_choice(rules: RealmRules) -> Choice:
    options = sorted(options_of(rules.pack.factions), key=lambda one: comparable(say(one.label)))
    return Choice("faction", Phrase("Faction"), options)


def faction_tiles(
    rules: RealmRules, take: Callable[[str], object], chosen: str | None = None
) -> list[Part]:
    choice = faction_choice(rules)
    buttons = [
        Button(f"faction-{one.id}", say(one.label), partial(take, one.id), chosen=one.id == chosen)
        for one in choice.options
    ]
    label = Text("factions-label", say(choice.label), "label")
    return [label, Group("factions", buttons, "tiles", 26)]
