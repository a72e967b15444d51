"""The terrain as a list of pieces, and who places them."""

from typing import NamedTuple

from battle_assistant.battle.model import Text, opponent
from battle_assistant.battle.panels import Line, Picture
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.dice import read_notation
from battle_assistant.systems.mighty_realms.facts import named, names, territory_of
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario, Terrain
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, RealmsSetup
from battle_assistant.wording import Joined, Phrase, Plural, Wording, listed


def _count_key(play: RealmsPlay, position: int) -> str:
    territory = play.setup.territory.type
    if position:
        return f"{territory}.{position + 1}"
    # A house territory called `river` leaves that key to the river's own roll.
    return "pieces.river" if territory == "river" and play.setup.territory.river else territory


def roll_terrain(play: RealmsPlay, scenario: Scenario) -> None:
    if scenario.siege:
        return
    for position, piece in enumerate(territory_of(play).pieces):
        if piece.dice:
            label = (
                Phrase("Number of {pieces}", pieces=piece.plural)
                if piece.plural
                else Phrase("Number of pieces ({name})", name=piece.name)
            )
            roll = Roll(_count_key(play, position), label, read_notation(piece.dice))
            count = Number(roll.key, label, high=100, sentence=piece.counted)
            play.decide(count, sum(play.ask(roll)), roll=roll)
    if play.setup.territory.river:
        play.roll_on(play.pack.tables["river"], "river")


class Lot(NamedTuple):
    """Pieces of one kind, and how they read with their number."""

    picture: Picture
    number: int
    counted: Wording
    in_centre: bool = False


def lots_to_place(play: RealmsPlay, terrain: Terrain) -> tuple[list[Lot], list[Wording]]:
    """What is placed, and what is left out."""
    territory = territory_of(play)
    placed: list[Lot] = []
    left_out: list[Wording] = []
    if territory.centre and not terrain.centre_objective:
        centre = Joined([1, Phrase("{piece} in the centre", piece=territory.centre)], " ")
        if terrain.pieces:
            placed.append(Lot(territory.drawn_centre, 1, centre, in_centre=True))
        else:
            left_out.append(centre)
    room = terrain.pieces - len(placed)
    for position, piece in enumerate(territory.pieces):
        count = play.outcome(_count_key(play, position), 0) if piece.dice else piece.count
        if fitting := min(count, room):
            placed.append(Lot(piece.drawn_as, fitting, piece.counted(fitting)))
        if count > fitting:
            left_out.append(piece.counted(count - fitting))
        room -= fitting
    if room and not terrain.territory_only:
        free = Plural(
            "{count} piece of your choice that suits the territory",
            "{count} pieces of your choice that suit the territory",
            room,
        )
        placed.append(Lot("choice", room, free))
    return placed, left_out


def pieces_to_place(play: RealmsPlay, terrain: Terrain) -> tuple[list[Wording], list[Wording], int]:
    """What is placed, what is left out, and how many pieces that makes."""
    placed, left_out = lots_to_place(play, terrain)
    return [lot.counted for lot in placed], left_out, sum(lot.number for lot in placed)


def _who_places(terrain: Terrain, count: int, setup: RealmsSetup | None) -> Wording:
    players = names(setup)
    first, second = players[terrain.first], players[opponent(terrain.first)]
    if not terrain.alternate:
        return Plural(
            "{player} places {count} more piece",
            "{player} places {count} more pieces",
            count,
            player=first,
        )
    if not count % 2:
        return Phrase("Take turns to place them, {first} first.", first=first)
    return Phrase(
        "Take turns to place them, {first} first. {first} places {first_count}, and {second} "
        "{second_count}.",
        first=first,
        first_count=count - count // 2,
        second=second,
        second_count=count // 2,
    )


def placing_line(terrain: Terrain, count: int, pieces: Wording, setup: RealmsSetup | None) -> Line:
    placing = _who_places(terrain, count, setup)
    if not terrain.alternate:
        return Line(pieces, placing)
    return Line(Joined([Phrase("You need {pieces}.", pieces=pieces), placing], " "))


def terrain_lines(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    def steps(texts: tuple[Text, ...]) -> list[Line]:
        return [Line(named(text, play.setup)) for text in texts]

    if scenario.siege:
        no_river = [reading(play.pack, "siege-terrain")] if play.setup.territory.river else []
        return [*steps(play.pack.siege.terrain), *no_river]
    terrain, territory = scenario.terrain, territory_of(play)
    lines = steps(terrain.before)
    if terrain.centre_objective:
        piece = territory.centre or terrain.centre_objective
        lines.append(Line(piece, Phrase("Objective in the centre")))
    if river := play.upshot("river"):
        lines += [river.line(), Line(Phrase("Agree on its exact course, and on who places it."))]
    placed, left_out, count = pieces_to_place(play, terrain)
    if placed:
        lines.append(placing_line(terrain, count, listed(placed), play.setup))
    if left_out:
        lines += [Line(listed(left_out), Phrase("Left out")), reading(play.pack, "terrain-limit")]
    if territory.text:
        lines.append(Line(territory.text, territory.name))
    return lines + steps(terrain.after)
