"""The GM's side of the players' own turns: taking their sealed codes in, and where each stands."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from battle_assistant.exchange.answering import PROBLEMS, subject_of, with_due_answers
from battle_assistant.exchange.arrivals import Arrivals, Filed
from battle_assistant.exchange.chat.sealed_codes import SealedCode
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.season.answers import HOLDING, Fate, alike, fates
from battle_assistant.season.chronicle import Answer, AnyChronicle
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import with_round
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.season.turns import TurnRules
from battle_assistant.storage.keys import kept_keys
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_MOST_TOLD = 3


def turns_in(course: AnyCourse) -> TurnRules:
    assert course.season.turns
    return course.season.turns


@lru_cache(maxsize=2)
def fates_in(course: AnyCourse) -> Mapping[int, Mapping[Answer, Fate]]:
    """By round, for those that have answers."""
    turns, rounds = course.season.turns, (one for one in course.rounds if one.entries.answers)
    return {o.number: fates(turns, o.entries, turns.now_in(o)) for o in rounds} if turns else {}


def questionable(course: AnyCourse) -> Iterator[tuple[int, Answer, Fate]]:
    """The codes that do not count and that the GM has not set aside, each with its round."""
    for number, found in fates_in(course).items():
        yield from ((number, one, fate) for one, fate in found.items() if fate in PROBLEMS)


def with_answers(course: AnyCourse, *, revealing: bool = False) -> AnyChronicle:
    """The chronicle with all answers that are due. Secret ones wait for the reveal."""
    chronicle: AnyChronicle = course.chronicle
    for reckoning in (course.round(one) for one in fates_in(course)):
        if revealing or not reckoning.is_secret:
            turns, entries = turns_in(course), reckoning.entries
            entered = with_due_answers(turns, chronicle, entries, turns.now_in(reckoning))
            chronicle = chronicle if entered is entries else with_round(chronicle, entered)
    return chronicle


async def take_codes(editing: Editing, codes: Sequence[SealedCode]) -> None:
    """Files them, enters those that are due, and says how it went."""
    app, campaign = editing.app, editing.campaign
    arrivals = Arrivals(turns_in(campaign.course), campaign.chronicle, codes, kept_keys(app.home))
    # One at a time, as a host may have only one errand under way.
    unsealed = {code: await app.host.unseal(*one) for code, one in arrivals.to_unseal.items()}
    filed = arrivals.filed(campaign.chronicle, unsealed)
    await editing.change(
        with_answers(campaign.course_of(filed.chronicle)), Phrase("Codes taken in")
    )
    told, went_well = _account(campaign.course, filed)
    app.tell(told, is_error=not went_well)


def _account(course: AnyCourse, filed: Filed) -> tuple[Wording, bool]:
    new, turns = {one.check_code for one in filed.new}, turns_in(course)
    first, changed, replaced, problems = list[str](), list[str](), list[str](), list[Wording]()
    for number, found in fates_in(course).items():
        reckoning: AnyReckoning = course.round(number)
        for one, fate in (pair for pair in found.items() if pair[0].check_code in new):
            others = [o for o in alike(reckoning.entries, one) if o.device == one.device]
            if fate in PROBLEMS:
                problems.append(Joined([subject_of(turns, one), PROBLEMS[fate]], ": "))
            elif fate in HOLDING:
                (changed if len(others) > 1 else first).append(one.player or "")
            elif one.player and one.player not in changed and not one.fault:
                replaced.append(one.player)
    replaced = [one for one in dict.fromkeys(replaced) if one not in changed]
    more = len(problems) - _MOST_TOLD
    told = [
        Phrase("Come in: {players}.", players=Joined(first)) if first else None,
        Phrase("Changed, and the later counts: {players}.", players=Joined(changed))
        if changed
        else None,
        Phrase("Out of date, as a later one is here: {players}.", players=Joined(replaced))
        if replaced
        else None,
        Plural("{count} copy ignored.", "{count} copies ignored.", filed.copies)
        if filed.copies
        else None,
        *problems[:_MOST_TOLD],
        Phrase("And {count} more.", count=more) if more > 0 else None,
    ]
    return Joined(told, " "), not problems
