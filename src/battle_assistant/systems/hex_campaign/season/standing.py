"""How a hex campaign stands: as JSON, as text, and as figures to compare."""

from collections.abc import Iterator

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.season.course import Facts
from battle_assistant.systems.hex_campaign.season.chronicle import FACINGS
from battle_assistant.systems.hex_campaign.season.clashes import Clash
from battle_assistant.systems.hex_campaign.season.reckoning import HexCourse, March
from battle_assistant.systems.hex_campaign.season.world import Detachment, World
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def battles_so_far(course: HexCourse, world: World) -> Iterator[tuple[int, March, Clash]]:
    """The battles that have led to a world, each with its round."""
    for one in course.rounds:
        if one.number <= world.round:
            yield from ((one.number, *fought) for fought in one.fought.values())


def winner_in(course: HexCourse, world: World) -> str | None:
    return None if world.winner is None else course.chronicle.player_names[world.winner]


def fields(course: HexCourse, world: World) -> dict[str, object]:
    detachments = {
        one.name: {
            "player": course.chronicle.player_names[one.side],
            "at": one.stand and one.stand.at.name,
            "facing": one.stand and FACINGS[one.stand.facing],
            "points": one.points,
            "defeats": one.defeats,
        }
        for one in world.detachments.values()
    }
    battles = [
        {
            "round": number,
            "at": clash.arrives.at.name,
            **{side: clash.detachment(side).name for side in SIDES},
            "approach": clash.setup.approach,
            "fielded_points": {side: clash.fielded(side) for side in SIDES},
            "winner": march.outcome and march.outcome.winner,
        }
        for number, march, clash in battles_so_far(course, world)
    ]
    return {"winner": winner_in(course, world), "detachments": detachments, "battles": battles}


def state_of(one: Detachment) -> Wording:
    defeats = Plural("{count} defeat", "{count} defeats", one.defeats)
    return Joined([one.told(), defeats if one.defeats and one.points else None], " · ")


def panels(course: HexCourse, world: World) -> list[Panel]:
    winner = winner_in(course, world)
    won = [Line(Phrase("{player} has won the campaign.", player=winner))] if winner else []
    sides = (
        Notes(
            Joined([name, army.name], " · "),
            [Line(state_of(one), one.name) for one in world.of_side(side)],
        )
        for side, (name, (_key, army)) in enumerate(
            zip(course.chronicle.player_names, world.armies, strict=False)
        )
    )
    battles = [
        Line(clash.told(march.outcome), Phrase("Round {round}", round=number))
        for number, march, clash in battles_so_far(course, world)
        if march.outcome
    ]
    return [*notes(None, won), *sides, *notes(Phrase("Battles"), battles)]


def facts(_course: HexCourse, world: World) -> Facts:
    return {(name, "state"): (name, state_of(one)) for name, one in world.detachments.items()}
