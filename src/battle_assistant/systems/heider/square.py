"""What a square calls for: its scenario, its kind, and what a winner does to it."""

from collections.abc import Sequence

from battle_assistant.battle.model import Side
from battle_assistant.battle.sides import as_side
from battle_assistant.frozen import frozen
from battle_assistant.systems.heider.pack import (
    RUINS,
    SQUARE_ROLL,
    WALL,
    WALL_SITE,
    Feature,
    HeiderPack,
    StructureKind,
)
from battle_assistant.systems.heider.setup import HeiderPlay, Owner, Square
from battle_assistant.wording import Joined, Phrase, Plural, Wording, listed


@frozen
class Conquest:
    """`foreign` is what stands there and is not the winner's. `built` may be ruins or a wall."""

    foreign: tuple[str, ...]
    built: str | None
    is_hostile: bool


def battle_square(play: HeiderPlay) -> Square | None:
    """None while the roll between two squares is still to come."""
    setup = play.setup
    if not setup.crossing:
        return setup.square
    squares = {"first": setup.square, "other": setup.other_square or Square()}
    rolled = play.outcome(SQUARE_ROLL)
    return squares.get(rolled, setup.square) if rolled else None


def claims_on_the_scenario(pack: HeiderPack, square: Square) -> list[Feature | StructureKind]:
    """All that calls for a scenario here. The first one gets its way."""
    present = (
        pack.features[WALL] if square.wall else None,
        pack.structures[square.structure] if square.structure else None,
        pack.features["bridge"] if square.bridge else None,
        pack.features["hill"] if square.hill else None,
        pack.grounds[square.ground],
    )
    return [one for one in present if one and one.scenario]


def describe(pack: HeiderPack, square: Square) -> Wording:
    ruins = pack.structures[RUINS].name if square.structure == RUINS else None
    return Joined([*(one.name for one in reversed(claims_on_the_scenario(pack, square))), ruins])


def building(square: Square) -> str | None:
    return None if square.structure == RUINS else square.structure


def site_of(pack: HeiderPack, square: Square) -> str | None:
    if square.site:
        return square.site
    if key := building(square):
        structure = pack.structures[key]
        return (square.ground == "forest" and structure.forest_site) or structure.site
    return WALL_SITE if square.wall else None


def owner_of(play: HeiderPlay, square: Square) -> Owner:
    """Unless it is stated, a structure belongs to the side whose faction builds such things."""
    key = building(square)
    if square.owner or key is None:
        return square.owner or "defender"
    site = site_of(play.pack, square) or ""
    builders = [name for name, one in play.pack.factions.items() if one.builds.get(site) == key]
    if play.setup.defender.faction in builders:
        return "defender"
    if play.pack.structures[key].starts_neutral:
        return "neutral"
    if play.setup.attacker.faction in builders:
        return "attacker"
    return "other" if builders else "defender"


def conquest(play: HeiderPlay, square: Square, winner: Side) -> Conquest:
    army, owner = play.setup.army(winner), owner_of(play, square)
    faction, site = play.pack.factions[army.faction], site_of(play.pack, square)
    holder = as_side(owner)
    is_own = holder is not None and play.setup.army(holder).faction == army.faction
    standing = (building(square), WALL if square.wall else None)
    foreign = () if is_own else tuple(filter(None, standing))

    built = None
    if site == WALL_SITE:
        built = WALL if is_own and not square.wall else None
    elif not (building(square) and is_own):
        built = faction.leaves_on(site, has_razed=bool(building(square)))
    return Conquest(foreign, built, is_hostile=bool(foreign) and owner != "neutral")


def razing(pack: HeiderPack, razed: Sequence[str], whose: Wording | None = None) -> Wording:
    what = Joined(
        [listed(map(pack.built_name, razed)), whose and Joined(["(", whose, ")"], "")], " "
    )
    return Plural("{what} is razed.", "{what} are razed.", len(razed), what=what)


def raising(pack: HeiderPack, built: str) -> Wording:
    if built == RUINS:
        return Phrase("Ruins are left behind.")
    return Phrase("{what} is built.", what=pack.built_name(built))


def haul_words(gold: int, supplies: int) -> Wording:
    return Plural(
        "{gold} gold and {count} supply marker",
        "{gold} gold and {count} supply markers",
        supplies,
        gold=gold,
    )
