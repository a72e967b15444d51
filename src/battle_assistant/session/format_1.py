"""Reads a campaign of format 1, which has no id. Its next step stores it in today's form."""

from pathlib import Path
from typing import Any

from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.session.received import Filing
from battle_assistant.session.round_desk import RoundDesk


def with_its_kind(content: dict[str, Any]) -> dict[str, Any]:
    """Gives an empty campaign by hand its key. Format 1 marks one only by its first round."""
    rounds = content.get("rounds")
    is_bare = not content.keys() & {"id", "realms", "territories"}
    return {"players": [], **content} if is_bare and rounds and rounds[0]["round"] else content


def upgraded(home: Path, filing: Filing, course: AnyCourse) -> AnyChronicle:
    """Gives the campaign its id, and each outcome its players."""
    rounds = [_recorded(course, one, RoundDesk(home, filing, one.number)) for one in course.rounds]
    chronicle: AnyChronicle = changed(course.chronicle, id=filing.id, rounds=rounds)
    return chronicle


def _recorded(course: AnyCourse, reckoning: AnyReckoning, desk: RoundDesk) -> Any:
    """The round with the outcomes that format 1 does not record, but leaves to received files."""
    season, outcomes = course.season, reckoning.outcomes
    if not season.keeps_the_map:
        return desk.collected(course).entries() if reckoning.players else reckoning.entries
    if reckoning.is_closed and any(one.is_called_off for one in reckoning.battles):
        # Where the GM named the owner, a result told who won, and brought no loot and no claim.
        winners = {
            one.battle: season.outcome_model(winner=it.winner, check_code=it.check_code)
            for one in desk.collected(course).arrivals.values()
            if (it := one.outcome).winner
        }
        whole, rules = reckoning.record(winners | outcomes), course.rules(reckoning.number)
        if season.reckon(rules, course.chronicle, reckoning.before, whole).after == reckoning.after:
            return whole
    return reckoning.record(outcomes)
