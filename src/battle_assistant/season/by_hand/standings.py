"""The standings of a campaign with pairings by hand: all its rounds, added up."""

from dataclasses import asdict

from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.season.by_hand.chronicle import PairedChronicle
from battle_assistant.season.by_hand.reckoning import PairedCourse, Tallies
from battle_assistant.season.course import Facts
from battle_assistant.season.reckoning import RoundRules, Tally, tallied, with_places


def opening_world(_rules: RoundRules, chronicle: PairedChronicle) -> Tallies:
    return tallied((Tally(one.name) for one in chronicle.players), (), ())


def placed(tallies: Tallies) -> list[tuple[int, Tally]]:
    return with_places(tallies, lambda one: one.merit)


def fields(_course: PairedCourse, tallies: Tallies) -> dict[str, object]:
    rows = ({"place": place, **asdict(one)} for place, one in placed(tallies))
    return {"players": {row.pop("player"): row for row in rows}}


def panels(_course: PairedCourse, tallies: Tallies) -> list[Panel]:
    lines = [Line(one.told(), f"{place}. {one.player}") for place, one in placed(tallies)]
    return [Notes(None, lines)]


def facts(_course: PairedCourse, tallies: Tallies) -> Facts:
    # Somebody who has never played may be removed without a question.
    played = (one for one in tallies if one != Tally(one.player))
    return {(one.player, "tally"): (one.player, one.told()) for one in played}
