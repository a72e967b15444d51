"""Reads a campaign of format 1, which has no id. Its next step stores it in today's form."""

from pathlib import Path
from typing import Any

from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed, with_battles_named
from battle_assistant.session.received import Filing
from battle_assistant.session.round_desk import RoundDesk


def with_its_kind(content: dict[str, Any]) -> dict[str, Any]:
    """Gives an empty campaign by hand its key. Format 1 marks one only by its first round."""
    rounds = content.get("rounds")
    is_bare = not content.keys() & {"id", "realms", "territories"}
    return {"players": [], **content} if is_bare and rounds and rounds[0]["round"] else content


def upgraded(home: Path, filing: Filing, course: AnyCourse) -> AnyChronicle:
    """Gives the campaign its id, and each outcome its players.

    With pairings by hand, format 1 records no outcomes: a received result counts as it lies there.
    """
    chronicle = with_battles_named(course)
    if not course.season.keeps_the_map:
        rounds = []
        for one in course.rounds:
            desk = RoundDesk(home, filing, one.number)
            rounds.append(desk.collected(course).entries() if one.players else one.entries)
        chronicle = changed(chronicle, rounds=rounds)
    upgraded_chronicle: AnyChronicle = changed(chronicle, id=filing.id)
    return upgraded_chronicle
