"""What a tournament list may hold. A list over a limit is a warning: the organiser decides."""

from collections.abc import Iterator

from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line
from battle_assistant.systems.tournament.bans import broken_bans
from battle_assistant.systems.tournament.pack import Rank, TournamentPack
from battle_assistant.systems.tournament.setup import Army, TournamentSetup
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def allowance(rank: Rank) -> Wording:
    if rank.item_points is None:
        return Plural("{count} item of any cost", "{count} items of any cost", rank.items)
    return Plural(
        "{count} item for up to {points} points",
        "{count} items for up to {points} points together",
        rank.items,
        points=rank.item_points,
    )


def item_lines(pack: TournamentPack) -> list[Line]:
    return [Line(allowance(rank), rank.name) for rank in pack.ranks.values()]


def list_lines(pack: TournamentPack) -> list[Line]:
    usual = Phrase(
        "At most {most} points, of which at most {characters} in characters.",
        most=pack.lists.most_points,
        characters=pack.lists.character_points,
    )
    return [
        Line(usual),
        *(
            Line(Phrase("{points} in characters", points=faction.character_points), faction.name)
            for faction in pack.factions.values()
            if faction.character_points is not None
        ),
    ]


def in_characters(army: ArmyList) -> int:
    return sum(unit.points for unit in army.units if unit.character)


def list_breaches(
    pack: TournamentPack, army: ArmyList, faction: str | None, declared: tuple[int, int] = (0, 0)
) -> Iterator[Wording]:
    """Points and character points that were `declared` too high have a warning of their own."""
    if army.points > pack.lists.most_points >= declared[0]:
        yield Phrase(
            "The list has {points} points; the limit is {most}.",
            points=army.points,
            most=pack.lists.most_points,
        )
    most = pack.character_limit(faction or army.faction)
    if in_characters(army) > most >= declared[1]:
        yield Phrase(
            "The list has {points} points in characters; the limit is {most}.",
            points=in_characters(army),
            most=most,
        )
    yield from broken_bans(army, faction)


def breaches(pack: TournamentPack, army: Army) -> Iterator[Wording]:
    if army.points > pack.lists.most_points:
        yield Phrase(
            "{player} has {points} points; the limit is {most}.",
            player=army.player,
            points=army.points,
            most=pack.lists.most_points,
        )
    if army.character_points > (most := min(pack.character_limit(army.faction), army.points)):
        yield Phrase(
            "{player} has {points} points in characters; the limit is {most}.",
            player=army.player,
            points=army.character_points,
            most=most,
        )
    if army.army:
        declared = (army.points, army.character_points)
        for breach in list_breaches(pack, army.army, army.faction, declared):
            yield Joined([army.player, breach], ": ")
    for key, character in army.characters.items():
        rank = pack.ranks[character.rank]
        too_dear = rank.item_points is not None and character.item_points > rank.item_points
        if character.items > rank.items or too_dear:
            yield Phrase(
                "{player}: {character} ({rank}) may carry only {allowance}.",
                player=army.player,
                character=Phrase("Character {number}", number=key) if key.isdigit() else key,
                rank=rank.name,
                allowance=allowance(rank),
            )


def warnings(pack: TournamentPack, setup: TournamentSetup) -> list[Wording]:
    return [breach for side in SIDES for breach in breaches(pack, setup.army(side))]
