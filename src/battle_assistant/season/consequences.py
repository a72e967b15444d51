"""What follows from a change to a chronicle, so that the GM can be asked first."""

from collections.abc import Iterator
from functools import lru_cache

from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse, Facts
from battle_assistant.season.findings import Finding
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.wording import Joined, Phrase, Wording


def new_misfits(before: AnyCourse, after: AnyCourse) -> list[Finding]:
    """The entries that a change has stopped from fitting."""
    known = {(one.spot, one.fault.kind) for one in before.misfits}
    return [one for one in after.misfits if (one.spot, one.fault.kind) not in known]


def reaches_back(before: AnyChronicle, after: AnyChronicle) -> bool:
    """Whether a change touches the opening or a closed round of a campaign that has one."""
    closed = len(before.rounds) - bool(before.open_round)

    def past(chronicle: AnyChronicle) -> dict[str, object]:
        return {**dict(chronicle), "rounds": chronicle.rounds[:closed]}

    return closed > 0 and past(before) != past(after)


def changes_to_closed_rounds(before: AnyCourse, after: AnyCourse) -> list[Wording]:
    """Says what comes out differently: outcomes, then figures, then what stops fitting."""
    numbers = [one for one in before.worlds if one in after.worlds]
    closed = [one.number for one in before.rounds if one.number in numbers]
    told = [line for one in closed for line in _outcomes(before.round(one), after.round(one))]
    differing = (list(_figures(before, after, one)) for one in reversed(closed))
    told += next(filter(None, differing), [])
    misfits = new_misfits(before, after)
    if after.is_held_up and after.rounds[-1].number in before.worlds:
        reopened = Phrase("It is open again until all is entered, and the later rounds wait.")
        told.append(_in_round(after.rounds[-1].number, reopened))
    if told or any(one.spot.round in closed for one in misfits):
        told += [_in_round(one.spot.round, one.message) for one in misfits]
    return told


def _instead(label: Wording, new: Wording, old: Wording) -> Wording:
    return Phrase("{label}: {new} instead of {old}", label=label, new=new, old=old)


def _in_round(number: int | None, words: Wording) -> Wording:
    return Joined([None if number is None else Phrase("Round {round}", round=number), words], " · ")


def _outcomes(before: AnyReckoning, after: AnyReckoning) -> Iterator[Wording]:
    old, new = (
        {one.key: (one, outcome.told(one)) for one, outcome in round_.outcomes.items()}
        for round_ in (before, after)
    )
    nothing = Phrase("no outcome")
    for key, (battle, _told) in (old | new).items():
        was, now = (side[key][1] if key in side else nothing for side in (old, new))
        if was != now:
            yield _in_round(after.number, _instead(battle.title, now, was))


@lru_cache(maxsize=32)
def _facts(course: AnyCourse, number: int) -> Facts:
    """One change's result is what the next starts from."""
    return course.season.facts(course, course.world(number))


def _figures(before: AnyCourse, after: AnyCourse, number: int) -> Iterator[Wording]:
    old, new = _facts(before, number), _facts(after, number)
    for key, (label, was) in old.items():
        if (now := new[key][1] if key in new else Phrase("nothing")) != was:
            yield _instead(label, now, was)
