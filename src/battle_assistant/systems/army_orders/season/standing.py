"""How the campaign stands, for the GM alone: as fields for programs, and as lines for people."""

from collections.abc import Iterator

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.season.course import Facts
from battle_assistant.systems.army_orders.season.decisions import DRAW
from battle_assistant.systems.army_orders.season.encounters import Meeting, title_of
from battle_assistant.systems.army_orders.season.muster import Muster
from battle_assistant.systems.army_orders.season.reckoning import OrdersCourse, World
from battle_assistant.systems.army_orders.season.sheets import limit_words
from battle_assistant.systems.army_orders.summary import COMPASS
from battle_assistant.wording import Joined, Phrase, Plural, Wording, listed


def _fate_words(met: Meeting, side: Side) -> Wording | None:
    party, fate = met.entry.parties[side], met.fates[side]
    if met.flees(side) and party.direction:
        flight = Phrase("flees {direction}", direction=COMPASS[party.direction])
        return Joined([party.player, flight], " ")
    if fate == "withdraws":
        return Phrase("{player} withdraws", player=party.player)
    if fate == "destroyed":
        return Phrase("{player}'s army is wiped out", player=party.player)
    return Phrase("{player} has the field", player=party.player) if met.conqueror == side else None


def verdict(met: Meeting) -> Wording:
    """How an encounter has ended, in words, as far as that is known."""
    kind = met.pack.encounters.get(met.kind or "") if met.is_fight else None
    told: list[Wording | None] = [kind.name if kind else met.kind and Phrase("No fight")]
    if met.winner:
        won = Phrase("{player} wins", player=met.winner)
        told.append(Phrase("Draw") if met.winner == DRAW else won)
    return Joined([*told, *(_fate_words(met, side) for side in met.fates)], " · ")


def realm_words(muster: Muster, player: str) -> Wording:
    allies = muster.allies_of(player)
    count = Plural("{count} army", "{count} armies", len(muster.armies.get(player, ())))
    allied = Phrase("allied with {players}", players=listed(allies)) if allies else None
    return Joined([count, allied], " · ")


def _encounter_fields(met: Meeting) -> dict[str, object]:
    parties = met.entry.parties
    armies = [
        {
            "player": one.player,
            "army": one.army,
            "order": met.orders[side],
            "fate": met.fates[side],
            "direction": one.direction if met.flees(side) else None,
        }
        for side, one in parties.items()
    ]
    return {
        "armies": armies,
        "place": met.entry.place or None,
        "encounter": met.kind,
        "winner": met.winner,
        "takes_field": parties[met.conqueror].player if met.conqueror else None,
    }


def fields(_course: OrdersCourse, world: World) -> dict[str, object]:
    muster = world.muster
    return {
        "special_order_limit": muster.limit,
        "realms": {
            player: {"armies": sorted(armies), "allies": sorted(muster.allies_of(player))}
            for player, armies in muster.armies.items()
        },
        "encounters": [*map(_encounter_fields, world.settled.values())],
    }


def panels(_course: OrdersCourse, world: World) -> list[Panel]:
    muster = world.muster
    realms = [
        Line(Joined([realm_words(muster, player), Joined(sorted(armies)) or None], " · "), player)
        for player, armies in muster.armies.items()
    ]
    met = [Line(verdict(one), title_of(one.entry)) for one in world.settled.values()]
    return [
        *notes(Phrase("Realms"), [*realms, Line(limit_words(muster.limit))]),
        *notes(Phrase("Encounters"), met),
    ]


def _facts(world: World) -> Iterator[tuple[tuple[str, str], tuple[Wording, Wording]]]:
    muster, none = world.muster, Phrase("none")
    yield ("", "encounters"), (Phrase("Encounters"), len(world.settled))
    for met in world.settled.values():
        key = repr([(one.player, one.army) for one in met.entry.armies])
        yield (key, met.entry.place), (title_of(met.entry), verdict(met))
    for player, armies in muster.armies.items():
        label = Phrase("{player}'s armies", player=player)
        yield (player, "armies"), (label, Joined(sorted(armies)) or none)
        label = Phrase("{player}'s allies", player=player)
        yield (player, "allies"), (label, Joined(muster.allies_of(player)) or none)


def facts(_course: OrdersCourse, world: World) -> Facts:
    return dict(_facts(world))
