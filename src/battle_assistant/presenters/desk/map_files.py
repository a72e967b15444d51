"""What a kind of campaign gives the `map` command. It imports no screen."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from battle_assistant.files.documents import Document
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks.campaigns import round_rules
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse, AnySeason
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.text.language import _
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Phrase, Refusal


def _takes_no_table(*_given: object) -> AnyChronicle:
    raise Refusal(Phrase("This season has no map."))


@frozen(kw_only=True)
class MapFiles:
    """How one kind of campaign draws its map, and makes a season on one.

    Each maker takes an empty chronicle first and a seed last, and gives a season in round 1.
    """

    # A course's map in a round, or at its opening. None if it has no map.
    scene: Callable[[Any, int | None], Scene | None]
    # For so many players.
    new: Callable[[Any, int, str], AnyChronicle]
    # On the map of another chronicle.
    reused: Callable[[Any, Any, str], AnyChronicle]
    # From a table's text and the name of its file.
    from_table: Callable[[Any, str, str, str], AnyChronicle] = _takes_no_table


def opening_rules(chronicle: AnyChronicle) -> RoundRules:
    return round_rules(chronicle.system, chronicle.house_tables, Document(chronicle.name, {}))


def refuse_players_outside(players: int, fewest: int, most: int) -> None:
    if not fewest <= players <= most:
        raise Refusal(
            Phrase("A new map is for {fewest} to {most} players.", fewest=fewest, most=most)
        )


def moment_name(course: AnyCourse, number: int | None) -> str:
    if number is None:
        return _("At the start")
    if course.round(number).is_closed:
        return _("After round {round}", round=number)
    return _("Round {round}", round=number)


def map_files_for(season: AnySeason) -> MapFiles:
    if not season.has_map:
        raise Refusal(Phrase("This kind of campaign has no map."))
    package = season.id.replace("-", "_")
    files: MapFiles = import_module(f"battle_assistant.presenters.{package}.map_files").MAP_FILES
    return files
