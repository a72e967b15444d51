"""The players place the terrain in turns, until it runs out or one of them passes."""

from collections import Counter
from dataclasses import replace

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Line, Notes, notes
from battle_assistant.battle.questions import Choice, Flag, Option
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import roll_off, side_options
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.wording import Joined, Phrase

PASS = "pass"
PLACES_FIRST = "places_first"


def _extra_key(side: Side) -> str:
    return f"{side}_extra_terrain"


def _extra_piece(play: TournamentPlay, side: Side) -> str | None:
    faction = play.setup.army(side).faction
    return play.pack.factions[faction].extra_piece if faction else None


def placed(play: TournamentPlay) -> dict[Side, list[str]]:
    """Each side's pieces so far."""
    pieces: dict[Side, list[str]] = {side: [] for side in SIDES}
    side, number = play.outcome(PLACES_FIRST), 1
    while side and (piece := play.state.answer(f"terrain_{number}")):
        pieces[side] += [] if piece == PASS else [piece]
        side, number = opponent(side), number + 1
    for one in SIDES:
        if (extra := _extra_piece(play, one)) and play.state.answer(_extra_key(one)):
            pieces[one].append(extra)
    return pieces


def placed_lines(play: TournamentPlay) -> list[Line]:
    return [
        Line(Joined(play.pack.terrain[key].name for key in pieces), play.setup.player(side))
        for side, pieces in placed(play).items()
        if pieces
    ]


def _who_places_first(play: TournamentPlay) -> Side:
    label = Phrase("Places the first piece of terrain")
    roll = roll_off(play.setup, "terrain_roll", Phrase("Roll-off for the terrain"), None)
    roll = replace(roll, context=lambda: [Notes(None, [reading(play.pack, "terrain-roll")])])
    higher = roll.winner(play.ask(roll))
    outcome = Choice(
        PLACES_FIRST,
        label,
        side_options(play.setup),
        sentence=lambda one: Phrase("{player} places first", player=play.setup.players()[one]),
    )
    first = play.decide(outcome, higher, roll=roll)
    return "attacker" if first == "attacker" else "defender"


def _placing(
    play: TournamentPlay, side: Side, number: int, left: Counter[str], *, is_last: bool
) -> Choice:
    player = play.setup.player(side)
    options = [
        Option(
            key,
            piece.name,
            Phrase("{count} to place", count=left[key]) if left[key] else None,
            None if left[key] else Phrase("All of them are on the table."),
            piece.aliases,
            icon=key,
        )
        for key, piece in play.pack.terrain.items()
    ]
    too_early = Phrase("Each player places one piece first.") if number <= len(SIDES) else None
    then = None if is_last or too_early else Phrase("The opponent may then place one last piece.")
    options.append(Option(PASS, Phrase("Pass"), then, too_early, ["passen"]))
    label = Phrase("{player} places a piece of terrain", player=player)
    if is_last:
        label = Phrase("{player} may place one last piece", player=player)
    return Choice(
        f"terrain_{number}",
        label,
        options,
        help=play.pack.topics["terrain-where"].text,
        by=player,
        side=side,
        context=lambda: notes(Phrase("On the table"), placed_lines(play)),
    )


def place_terrain(play: TournamentPlay) -> None:
    side = _who_places_first(play)
    left = Counter({key: piece.count for key, piece in play.pack.terrain.items()})
    is_last = False
    for number in range(1, left.total() + 2):
        if not left.total():
            break
        piece = play.ask(_placing(play, side, number, left.copy(), is_last=is_last))
        if is_last:
            break
        is_last = piece == PASS
        left -= Counter([piece])
        side = opponent(side)
    for one in SIDES:
        if extra := _extra_piece(play, one):
            player = play.setup.player(one)
            label = Phrase(
                "Does {player} place one more piece ({piece})?",
                player=player,
                piece=play.pack.terrain[extra].name,
            )
            play.ask(Flag(_extra_key(one), label, help=play.pack.topics["terrain"].text, by=player))
