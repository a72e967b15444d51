"""The standing of a season file, for the `season` command and the Python API."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import Document, read_document
from battle_assistant.season.course import Course, work_out
from battle_assistant.season.findings import Finding
from battle_assistant.systems.mighty_realms.season.sheets import Rank, Sheet, ranking
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Wording


class RealmFields(TypedDict):
    resource_points: int
    army_pool: int
    army_limit: int
    victory_points: int
    capital_lost: bool
    territories: list[str]
    upgrades: list[str]
    artefacts: list[str]
    faction: str
    place: int
    out: bool


class TerritoryFields(TypedDict):
    type: str
    owner: str | None


class FindingFields(TypedDict):
    kind: str
    round: int | None
    message: str


class SeasonFields(TypedDict):
    round: int | None
    over: bool
    realms: dict[str, RealmFields]
    territories: dict[str, TerritoryFields]
    problems: list[FindingFields]
    warnings: list[FindingFields]


@dataclass(frozen=True)
class Standing:
    document: Document
    course: Course
    state: World
    findings: Sequence[Finding]

    @property
    def has_problems(self) -> bool:
        return any(one.is_problem for one in self.findings)


def standing_of(
    file: Path, results: Iterable[Path] = (), after_round: int | None = None
) -> Standing:
    document = read_document(file)
    chronicle, rules = read_season(document)
    if paths := list(results):
        # Only now, as the round report's imports would slow down every other run.
        from battle_assistant.exchange.collecting import work_out_with_results

        course, found = work_out_with_results(chronicle, rules, paths, [file])
    else:
        course, found = work_out(chronicle, rules), []
    with document.blamed():
        state = course.state(after_round)
    found = [one for one in found if after_round is None or (one.spot.round or 0) <= after_round]
    findings = sorted([*course.findings(after_round), *found], key=lambda one: one.spot.round or 0)
    return Standing(document, course, state, findings)


def _realm_fields(rank: Rank) -> RealmFields:
    sheet = rank.sheet
    return {
        "resource_points": sheet.resource_points.total,
        "army_pool": sheet.army_pool.total,
        "army_limit": sheet.army_limit.total,
        "victory_points": sheet.victory_points.total,
        "capital_lost": sheet.capital_lost,
        "territories": sorted(one.name for one in sheet.territories),
        "upgrades": sorted(sheet.realm.upgrades),
        "artefacts": sorted(sheet.realm.artefacts),
        "faction": sheet.realm.faction,
        "place": rank.place,
        "out": sheet.is_out,
    }


def season_fields(standing: Standing) -> SeasonFields:
    def fields(one: Finding) -> FindingFields:
        return {"kind": one.fault.kind, "round": one.spot.round, "message": say(one.message, "en")}

    state = standing.state
    return {
        "round": state.round,
        "over": standing.course.is_final(state),
        "realms": {
            rank.sheet.realm.player: _realm_fields(rank)
            for rank in ranking(standing.course.rules, state)
        },
        "territories": {
            name: {"type": one.type, "owner": one.owner} for name, one in state.territories.items()
        },
        "problems": [fields(one) for one in standing.findings if one.is_problem],
        "warnings": [fields(one) for one in standing.findings if not one.is_problem],
    }


def _realm_panel(standing: Standing, place: int, sheet: Sheet) -> Notes:
    rules, realm = standing.course.rules, sheet.realm
    figures = Phrase(
        "{victory} victory points, {resources} RP, army pool {pool}, army limit {limit}",
        victory=sheet.victory_points.total,
        resources=sheet.resource_points.total,
        pool=sheet.army_pool.total,
        limit=sheet.army_limit.total,
    )
    lines = [Line(figures)]
    if sheet.is_out:
        lines = [Line(Phrase("{player} has no territory left, and is out.", player=realm.player))]
    elif sheet.capital_lost:
        lines.append(Line(Phrase("The realm has lost its capital")))
    listed = [
        (Phrase("Territories"), Joined(one.name for one in sheet.territories)),
        (Phrase("Upgrades"), Joined(map(rules.upgrade_name, realm.upgrades))),
        (Phrase("Artefacts"), Joined(map(rules.artefact_name, realm.artefacts))),
    ]
    lines += [Line(names, label) for label, names in listed if names]
    return Notes(
        Joined([f"{place}. {realm.player}", rules.faction_name(realm.faction)], " · "), lines
    )


def _finding_line(standing: Standing, finding: Finding) -> Line:
    spot, where = finding.spot, list[Wording]()
    if spot.round is not None:
        where.append(Phrase("Round {round}", round=spot.round))
    place = spot.place(standing.course.chronicle.first_round)
    if spot.part != "results" and (line := standing.document.locate(place)[1]):
        where.append(Phrase("line {line}", line=line))
    return Line(finding.message, Joined(where) or None)


def season_panels(standing: Standing) -> list[Panel]:
    state, course = standing.state, standing.course
    when = Phrase("before the opening purchases")
    if course.is_final(state):
        when = Phrase("final ranking after round {round}", round=state.round or 0)
    elif state.round is not None:
        when = Phrase("after round {round}", round=state.round)
    problems = [_finding_line(standing, one) for one in standing.findings if one.is_problem]
    remarks = [_finding_line(standing, one) for one in standing.findings if not one.is_problem]
    return [
        Notes(None, [Line(Joined([course.chronicle.name, when], " · "))]),
        *(_realm_panel(standing, one.place, one.sheet) for one in ranking(course.rules, state)),
        *notes(Phrase("Remarks"), remarks),
        *notes(Phrase("Problems"), problems),
    ]
