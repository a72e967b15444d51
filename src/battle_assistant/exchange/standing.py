"""The standing of a season file with its results, for the `season` command and the Python API."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import Document, read_document
from battle_assistant.frozen import frozen
from battle_assistant.season.chronicle import AnyChronicle, Terms
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed_round
from battle_assistant.season.fates import HOLDING, fates
from battle_assistant.season.findings import ANSWER, RESULT, Finding
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Wording


@frozen
class Standing:
    """A campaign as it stands after one round, or before the first if `round` is None."""

    document: Document
    course: AnyCourse
    round: int | None
    findings: Sequence[Finding]


def standing_of(
    file: Path, results: Iterable[Path] = (), after_round: int | None = None
) -> Standing:
    document = read_document(file)
    chronicle, rulebook = read_season(document)
    chronicle = _with_its_secret_round(chronicle)
    if (paths := list(results)) or any(one.answers for one in chronicle.rounds):
        # Only now, as the round report's imports would slow down every other run.
        from battle_assistant.exchange.given_results import worked_out_with

        course, found = worked_out_with(paths, file, chronicle, rulebook)
    else:
        course, found = rulebook.work_out(chronicle), []
    with document.blamed():
        course.world(after_round)
    found = [one for one in found if after_round is None or (one.spot.round or 0) <= after_round]
    findings = sorted([*course.findings(after_round), *found], key=lambda one: one.spot.round or 0)
    number = course.last_closed if after_round is None else after_round
    return Standing(document, course, number, findings)


def _with_its_secret_round(chronicle: AnyChronicle) -> AnyChronicle:
    """A round that a file has only begun waits for its orders, like one that the app begins."""
    entries = chronicle.open_round
    if not entries or entries.model_fields_set - {"round", "deadline", "closed", *Terms._fields}:
        return chronicle
    return changed_round(
        chronicle, entries.round, secret=chronicle.blank_round(entries.round).secret
    )


def orders_in(course: AnyCourse) -> list[str]:
    """Whose orders for the open round have come, sealed or entered by the GM."""
    turns, entries = course.season.turns, course.chronicle.open_round
    if not (turns and entries):
        return []
    first = next(iter(turns.phases))
    holding = (one for one, fate in fates(turns, entries, None).items() if fate in HOLDING)
    sealed = {one.player for one in holding if one.phase == first}
    players = course.chronicle.player_names
    return sorted({one for one in players if one in sealed or turns.answer_in(entries, first, one)})


def season_fields(standing: Standing) -> dict[str, Any]:
    def fields(one: Finding) -> dict[str, object]:
        return {"kind": one.fault.kind, "round": one.spot.round, "message": say(one.message, "en")}

    course = standing.course
    return {
        "round": standing.round,
        "over": course.is_over_after(standing.round),
        **course.season.fields(course, course.world(standing.round)),
        "orders_in": orders_in(course),
        "problems": [fields(one) for one in standing.findings if one.is_problem],
        "warnings": [fields(one) for one in standing.findings if not one.is_problem],
    }


def _finding_line(standing: Standing, finding: Finding) -> Line:
    spot, where = finding.spot, list[Wording]()
    if spot.round is not None:
        where.append(Phrase("Round {round}", round=spot.round))
    place = spot.place(standing.course.chronicle.first_round)
    if finding.fault.kind not in (RESULT, ANSWER) and (line := standing.document.locate(place)[1]):
        where.append(Phrase("line {line}", line=line))
    return Line(finding.message, Joined(where) or None)


def season_panels(standing: Standing) -> list[Panel]:
    number, course = standing.round, standing.course
    when = Phrase("at the start")
    if course.is_over_after(number):
        when = Phrase("final ranking after round {round}", round=number or 0)
    elif number or (number == 0 and not course.chronicle.first_round):
        when = Phrase("after round {round}", round=number)
    problems = [_finding_line(standing, one) for one in standing.findings if one.is_problem]
    remarks = [_finding_line(standing, one) for one in standing.findings if not one.is_problem]
    is_secret = course.open_round and course.open_round.is_secret
    senders = [Line(Joined(players))] if is_secret and (players := orders_in(course)) else []
    return [
        Notes(None, [Line(Joined([course.chronicle.name, when], " · "))]),
        *course.season.panels(course, course.world(number)),
        *notes(Phrase("Orders have come from"), senders),
        *notes(Phrase("Remarks"), remarks),
        *notes(Phrase("Problems"), problems),
    ]
