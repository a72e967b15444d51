"""Everything that applies to this battle, as far as it is known."""

from battle_assistant.battle.findings import as_side, force_title, found, ruling, topic
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.systems.heider.pack import RUINS, SQUARE_ROLL
from battle_assistant.systems.heider.preparation import hunger_panels, hunger_rule
from battle_assistant.systems.heider.setup import Day, Square
from battle_assistant.systems.heider.square import (
    battle_square,
    claims_on_the_scenario,
    conquest,
    describe,
    owner_of,
    site_of,
)
from battle_assistant.wording import Joined, Phrase, Wording


def _owner(day: Day, square: Square) -> Wording:
    owner = owner_of(day, square)
    if side := as_side(owner):
        return day.pack.factions[day.setup.army(side).faction].name
    return Phrase("A third faction") if owner == "other" else Phrase("Nobody: it is neutral")


def _overview(day: Day, square: Square | None) -> list[Line]:
    if square is None:
        return [topic(day.pack, "meeting")]
    pack, site = day.pack, site_of(day.pack, square)
    place = [day.setup.territory.name, describe(pack, square), site and pack.sites[site].name]
    lines = [
        *found(day, "scenario"),
        Line(pack.topics["scenario-rules"].text),
        *found(day, SQUARE_ROLL),
        Line(Joined(place), Phrase("The square")),
    ]
    if square.wall or square.structure not in (None, RUINS):
        lines.append(Line(_owner(day, square), Phrase("It belongs to")))
    plain = pack.grounds["open"].scenario
    rivals = [one for one in claims_on_the_scenario(pack, square) if one.scenario != plain]
    if len(rivals) > 1 or square.structure == RUINS:
        lines.append(ruling(pack, "scenario-order"))
    return lines


def _at_stake(day: Day, square: Square, side: Side) -> Wording:
    pack, taken = day.pack, conquest(day, square, side)
    faction = pack.factions[day.setup.army(side).faction]
    gains: list[Wording] = []
    if taken.foreign:
        gains.append(Phrase("Razed: {what}", what=Joined(map(pack.built_name, taken.foreign))))
    if taken.built == RUINS:
        gains.append(pack.built_name(RUINS))
    elif taken.built:
        gains.append(Phrase("Built: {what}", what=pack.built_name(taken.built)))
    if faction.loot and taken.is_hostile:
        gains.append(Phrase("Loot"))
    if faction.recruits_after_a_win:
        gains.append(Phrase("Recruiting"))
    return Joined(gains, " · ") or Phrase("The army stays on the square.")


def _force(day: Day, square: Square | None, side: Side) -> Notes:
    pack, army = day.pack, day.setup.army(side)
    name = Joined(
        [pack.factions[army.faction].name, army.people and pack.peoples[army.people].name]
    )
    size = Phrase("{faction}, {points} points", faction=name, points=army.points)
    lines = [Line(size, tone="strong")]
    if army.units:
        lines.append(Line(Joined(army.roster)))
    if army.hunger:
        lines.append(Line(hunger_rule(army.hunger), tone="warning"))
    if square:
        lines.append(Line(_at_stake(day, square, side), Phrase("After a win")))
    return Notes(force_title(day.setup, side), lines)


def briefing(day: Day) -> list[Panel]:
    square, pack = battle_square(day), day.pack
    small = Phrase("An army under {least} points is destroyed.", least=pack.army.least_points)
    return [
        Notes(Phrase("The battle"), _overview(day, square)),
        *(_force(day, square, side) for side in SIDES),
        *hunger_panels(day),
        Notes(pack.topics["aftermath"].name, [Line(pack.topics["aftermath"].text), Line(small)]),
    ]
