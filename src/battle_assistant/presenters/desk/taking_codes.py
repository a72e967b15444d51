"""The GM's side of the players' own turns: taking their sealed codes in, and where each stands."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from battle_assistant.exchange.answering import PROBLEMS, subject_of, with_due_answers
from battle_assistant.exchange.arrivals import Arrivals, Filed, has_missed_its_phase
from battle_assistant.exchange.chat.sealed_codes import SealedCode
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.season.chronicle import AnyChronicle, SealedAnswer
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import with_round
from battle_assistant.season.fates import HOLDING, Fate, alike, fates
from battle_assistant.season.turns import TurnRules
from battle_assistant.storage.keys import kept_keys
from battle_assistant.wording import Joined, Phrase, Plural, Wording

_MOST_NAMED = 6


def turns_in(course: AnyCourse) -> TurnRules:
    assert course.season.turns
    return course.season.turns


@lru_cache(maxsize=2)
def fates_in(course: AnyCourse) -> Mapping[int, Mapping[SealedAnswer, Fate]]:
    """The fate of each answer, by round, for the rounds that have any."""
    turns, rounds = course.season.turns, (one for one in course.rounds if one.entries.answers)
    return {o.number: fates(turns, o.entries, turns.now_in(o)) for o in rounds} if turns else {}


def questionable(course: AnyCourse) -> Iterator[tuple[int, SealedAnswer, Fate]]:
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
    """Files sealed codes, enters those that are due, and says how it went."""
    app, campaign = editing.app, editing.campaign
    course, keys = campaign.course, kept_keys(app.home)
    arrivals = Arrivals(
        turns_in(course), course.chronicle, codes, keys, partial(has_missed_its_phase, course)
    )
    unsealed = {code: await app.host.unseal(*one) for code, one in arrivals.to_unseal.items()}
    filed = arrivals.filed(campaign.chronicle, unsealed)
    await editing.change(
        with_answers(campaign.course_of(filed.chronicle)), Phrase("Codes taken in")
    )
    told, went_well = _account(campaign.course, filed)
    app.tell(told, is_error=not went_well)


def _account(course: AnyCourse, filed: Filed) -> tuple[Wording, bool]:
    """What has become of the new codes, and whether all of them are of use."""
    new, turns = {one.check_code for one in filed.new}, turns_in(course)
    players: dict[str, dict[str, None]] = {"first": {}, "changed": {}, "replaced": {}}
    problems: dict[Fate, list[Wording]] = {}
    for number, found in fates_in(course).items():
        for one, fate in (pair for pair in found.items() if pair[0].check_code in new):
            own = [o for o in alike(course.chronicle.round(number), one) if o.device == one.device]
            if fate in PROBLEMS:
                problems.setdefault(fate, []).append(subject_of(turns, one))
            elif one.player and not one.fault:
                kind = "replaced" if fate not in HOLDING else "changed" if own[1:] else "first"
                players[kind][one.player] = None
    first, changed = Joined(players["first"]), Joined(players["changed"])
    replaced = Joined(one for one in players["replaced"] if one not in players["changed"])
    told = [
        Phrase("Received: {players}.", players=first) if first else None,
        Phrase("Changed, and the later counts: {players}.", players=changed) if changed else None,
        Phrase("Out of date, as a later one is here: {players}.", players=replaced)
        if replaced
        else None,
        *(
            Joined([Joined(some[:_MOST_NAMED]), PROBLEMS[fate]], ": ")
            for fate, some in problems.items()
        ),
        None if filed.new else Phrase("Nothing new."),
        Plural("{count} code was here already.", "{count} codes were here already.", filed.copies)
        if filed.copies
        else None,
    ]
    return Joined(told, " "), not problems
