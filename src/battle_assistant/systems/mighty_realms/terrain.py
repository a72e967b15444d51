"""The terrain as a list of pieces, and who places them."""

from battle_assistant.battle.model import Side, Text, opponent
from battle_assistant.battle.panels import Line
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.dice import read_notation
from battle_assistant.systems.mighty_realms.facts import named, territory_of
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario, Terrain
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Joined, Phrase, Plural, Wording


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
            label = Phrase("Pieces: {name}", name=piece.name)
            roll = Roll(_count_key(play, position), label, read_notation(piece.dice))
            play.decide(Number(roll.key, label, high=100), sum(play.ask(roll)), roll=roll)
    if play.setup.territory.river:
        play.roll_on(play.pack.tables["river"], "river")


def _counted(count: int, name: Wording) -> Wording:
    return Joined([count, name], " × ")


def pieces_to_place(play: RealmsPlay, terrain: Terrain) -> tuple[list[Wording], list[Wording], int]:
    """What is placed, what is left out, and how many pieces that makes."""
    territory = territory_of(play)
    wanted: list[tuple[int, Wording]] = []
    if territory.centre and not terrain.centre_objective:
        wanted.append((1, Phrase("{piece} in the centre", piece=territory.centre)))
    for position, piece in enumerate(territory.pieces):
        count = play.outcome(_count_key(play, position), 0) if piece.dice else piece.count
        wanted.append((count, piece.name))
    placed, left_out, room = [], [], terrain.pieces
    for count, name in wanted:
        if fitting := min(count, room):
            placed.append(_counted(fitting, name))
        if count > fitting:
            left_out.append(_counted(count - fitting, name))
        room -= fitting
    if terrain.territory_only:
        return placed, left_out, terrain.pieces - room
    if room:
        placed.append(_counted(room, Phrase("your choice, to suit the territory")))
    return placed, left_out, terrain.pieces


def who_places(terrain: Terrain, count: int, players: dict[Side, Wording]) -> Wording:
    first, second = players[terrain.first], players[opponent(terrain.first)]
    if not terrain.alternate:
        return Plural(
            "{player} places {count} more piece",
            "{player} places {count} more pieces",
            count,
            player=first,
        )
    return Phrase(
        "Place in turn, {first} first ({first_count}), then {second} ({second_count})",
        first=first,
        first_count=count - count // 2,
        second=second,
        second_count=count // 2,
    )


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
    if river := play.finding("river"):
        lines.append(river.line())
    placed, left_out, count = pieces_to_place(play, terrain)
    if placed:
        players: dict[Side, Wording] = {
            "attacker": play.setup.attacker.player,
            "defender": play.setup.defender.player,
        }
        lines.append(Line(Joined(placed), who_places(terrain, count, players)))
    if left_out:
        lines += [Line(Joined(left_out), Phrase("Left out")), reading(play.pack, "terrain-limit")]
    if territory.text:
        lines.append(Line(territory.text, territory.name))
    return lines + steps(terrain.after)
