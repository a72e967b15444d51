"""Changes to the realms and territories that a season opens with."""

from collections.abc import Iterable

from battle_assistant.season.edits import changed, with_place_renamed, with_player_renamed
from battle_assistant.season.names import Spellings
from battle_assistant.spelling import name_key
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Founding,
    MapTerritory,
    RealmsChronicle,
)
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL
from battle_assistant.wording import Phrase, Refusal


def founding_of(chronicle: RealmsChronicle, player: str | None) -> Founding | None:
    return next((one for one in chronicle.realms if one.player == player), None)


def territory_of(chronicle: RealmsChronicle, name: str | None) -> MapTerritory | None:
    wanted = name_key(name or "")
    return next((one for one in chronicle.territories if name_key(one.name) == wanted), None)


def owners_without_realm(chronicle: RealmsChronicle) -> list[str]:
    """The owners who lead no realm yet, as after a table was taken in."""
    players = {one.player for one in chronicle.realms}
    owners = dict.fromkeys(one.owner for one in chronicle.territories)
    return [one for one in owners if one and one not in players]


def with_realm(
    chronicle: RealmsChronicle, old: Founding | None, new: Founding, *, river: bool, coast: bool
) -> RealmsChronicle:
    """Adds or corrects a realm. A new name renames its capital, unless the map has that name."""
    if old and old.player != new.player:
        chronicle = with_player_renamed(chronicle, old.player, new.player)
    others = [one for one in chronicle.realms if not old or one.player != new.player]
    seat = territory_of(chronicle, new.capital)
    former = territory_of(chronicle, old.capital) if old else None
    if seat and any(one.capital == seat.name for one in others):
        raise Refusal(Phrase("{place} is another realm's capital.", place=seat.name))
    if former and seat in (None, former):
        chronicle = with_place_renamed(chronicle, former.name, new.capital)
        seat = territory_of(chronicle, new.capital)
    seat = seat or MapTerritory(name=new.capital, type=CAPITAL)
    # A campaign under way may begin with the capital in other hands.
    owner = seat.owner if old and former and seat.name == new.capital else new.player
    changes = {"type": CAPITAL, "owner": owner, "river": river, "coast": coast, "artefact": None}
    chronicle = with_territories(chronicle, [seat.model_copy(update=changes)])
    new = new.model_copy(update={"capital": seat.name})
    realms = [new if old and one.player == new.player else one for one in chronicle.realms]
    chronicle = changed(chronicle, realms=realms if old else [*realms, new])
    # A pasted table may have spelt the owner otherwise.
    spelt = Spellings(players={name_key(new.player): new.player})
    return RealmsChronicle.read(chronicle.as_json(), spelt)


def without_realm(chronicle: RealmsChronicle, realm: Founding) -> RealmsChronicle:
    """Removes a realm from every round. Its capital goes too, unless it lies on the map."""
    if not ((seat := territory_of(chronicle, realm.capital)) and seat.is_placed):
        chronicle = without_territory(chronicle, realm.capital)
    territories = [
        one.model_copy(update={"owner": None}) if one.owner == realm.player else one
        for one in chronicle.territories
    ]
    realms = [one for one in chronicle.realms if one.player != realm.player]
    return changed(chronicle, realms=realms, territories=territories)


def with_territories(
    chronicle: RealmsChronicle, territories: Iterable[MapTerritory]
) -> RealmsChronicle:
    """Adds territories. One with a known name replaces that one."""
    merged = {name_key(one.name): one for one in (*chronicle.territories, *territories)}
    return changed(chronicle, territories=list(merged.values()))


def without_territory(chronicle: RealmsChronicle, name: str) -> RealmsChronicle:
    """Removes a territory. Rounds that name it then have a problem, as after any correction."""
    kept = [
        one.model_copy(update={"neighbours": tuple(n for n in one.neighbours if n != name)})
        for one in chronicle.territories
        if one.name != name
    ]
    return changed(chronicle, territories=kept)
