"""The relief force, waves and zones from a list: what is proposed, and what its player picked."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.divisions import Division, Picks, Places, Portion, picks_in, units_in
from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line
from battle_assistant.systems.mighty_realms.lists.proposals import (
    divided,
    needed_for,
    relief_force,
    share_of,
    takes_the_rest,
)
from battle_assistant.systems.mighty_realms.pack.scenario import ArrivingTroops, Scenario, Share
from battle_assistant.systems.mighty_realms.setup import Army, RealmsPlay, RealmsSetup
from battle_assistant.wording import Joined, Phrase, Wording

DEPLOYMENT = "deployment"
MODELS_TO_WIN = 5
# One letter stands for each.
_MOST_PORTIONS = 25


def picks_so_far(play: RealmsPlay, before: int | None = None) -> dict[str, str]:
    """The answers to the steps of the deployment hold them, and the latest counts."""
    picks: dict[str, str] = {}
    number = 1
    while number != before and (answer := play.state.answer(f"{DEPLOYMENT}.{number}")):
        picks |= picks_in(answer)
        number += 1
    return picks


def too_few_models(army: ArmyList, chosen: Sequence[int]) -> list[Wording]:
    if any(army.units[at].models >= MODELS_TO_WIN for at in chosen):
        return []
    return [
        Phrase(
            "No relief unit has the {count} models that it takes to win through the gate.",
            count=MODELS_TO_WIN,
        )
    ]


def _relief_faults(army: ArmyList, most: int, places: Places) -> list[Wording]:
    chosen = units_in(places, 0)
    mounted = sum(army.units[at].points for at in chosen if army.units[at].cavalry)
    due = Joined(
        label
        for at, (label, unit) in enumerate(army.named)
        if unit.cavalry and at not in chosen and mounted + unit.points <= most
    )
    missing = Phrase("Cavalry must join as far as it fits: {units}.", units=due)
    return [*([missing] if due else []), *too_few_models(army, chosen)]


def relief_division(defender: Army, least: int, most: int) -> Division | None:
    if not (army := defender.army):
        return None
    chosen, title = relief_force(army, least, most), Phrase("Relief force")
    return Division(
        title,
        defender.player,
        "defender",
        army,
        [Portion(title, least, most), Portion(Phrase("Fortress"))],
        tuple(0 if at in chosen else 1 for at in range(len(army.units))),
        partial(_relief_faults, army, most),
    )


def _parts(scenario: Scenario, side: Side) -> list[Share | ArrivingTroops]:
    shares = [step.share for step in scenario.deployment if step.share and side in step.share.of]
    waves = [one for one in scenario.arrivals if one.percent and one.side in (side, None)]
    by_round = sorted((one for one in waves if not one.ally), key=lambda one: one.round)
    parts: list[Share | ArrivingTroops] = [*shares, *by_round]
    return parts[:_MOST_PORTIONS]


def _portions(parts: Sequence[Share | ArrivingTroops], declared: int) -> Iterator[Portion]:
    shares = sum(isinstance(part, Share) for part in parts)
    for number, part in enumerate(parts, start=1):
        if isinstance(part, ArrivingTroops):
            label = Phrase("Round {round}", round=part.round)
        else:
            label = Phrase("Zone {number}", number=number) if shares > 1 else Phrase("At the start")
        least = needed_for(part, declared)
        is_open = least or (number == len(parts) and takes_the_rest(parts, declared))
        yield Portion(label, least, None if is_open else share_of(declared, part.percent or 0))
    if not takes_the_rest(parts, declared):
        yield Portion(Phrase("The rest"))


def _wave_faults(
    force: Army, parts: Sequence[Share | ArrivingTroops], places: Places
) -> list[Wording]:
    assert force.army is not None, "only a list is divided"
    units, faults = force.army.units, list[Wording]()
    if len({places[at] for at, unit in enumerate(units) if unit.war_machine}) > 1:
        faults.append(Phrase("War machines must come together."))
    for place, portion in enumerate(_portions(parts, force.points)):
        if portion.most is None:
            continue
        room = share_of(min(force.points, force.army.points), parts[place].percent or 0)
        room -= sum(units[at].points for at in units_in(places, place))
        waiting = (one for at, one in enumerate(units) if places[at] > place)
        if any(0 < unit.points <= room and not unit.war_machine for unit in waiting):
            faults.append(Phrase("{part}: there is room for another unit.", part=portion.label))
    return faults


def share_division(setup: RealmsSetup, scenario: Scenario, side: Side) -> Division | None:
    force, parts = setup.main(side), _parts(scenario, side)
    if not (force.army and parts):
        return None
    groups = divided(force.army, force.points, parts)
    place_of = {at: place for place, group in enumerate(groups) for at in group}
    has_waves = any(isinstance(part, ArrivingTroops) for part in parts)
    return Division(
        Phrase("Waves") if has_waves else Phrase("Zones"),
        force.player,
        side,
        force.army,
        list(_portions(parts, force.points)),
        tuple(place_of.get(at, len(parts)) for at in range(len(force.army.units))),
        partial(_wave_faults, force, parts) if has_waves else lambda _places: (),
    )


def _line(division: Division, places: Places, place: int, label: Wording) -> Line:
    army, chosen, total = division.army, units_in(places, place), division.points(places, place)
    units = Joined(f"{army.labels[at]} ({army.units[at].points})" for at in chosen)
    listed = Phrase("{units} = {points} points", units=units, points=total)
    beyond = division.portions[place].fault(total)
    return Line(Joined([listed if chosen else Phrase("none"), beyond], "; "), label)


def relief_unit_lines(division: Division | None, picks: Picks) -> list[Line]:
    if not division:
        return []
    places = division.places(picks)
    is_proposal = places == division.proposed
    label = Phrase("Proposed relief force") if is_proposal else Phrase("Chosen relief force")
    faults = [Line(fault, tone="warning") for fault in division.other_faults(places)]
    return [_line(division, places, 0, label), *faults]


def _label(part: Share | ArrivingTroops, player: str, *, is_proposal: bool) -> Wording:
    if isinstance(part, Share) and is_proposal:
        return Phrase("Proposal for {player}", player=player)
    if isinstance(part, Share):
        return Phrase("Chosen by {player}", player=player)
    if is_proposal:
        return Phrase("Proposal for {player}, round {round}", player=player, round=part.round)
    return Phrase("Chosen by {player}, round {round}", player=player, round=part.round)


def _part_lines(
    setup: RealmsSetup, scenario: Scenario, side: Side, picks: Picks
) -> Iterator[tuple[Share | ArrivingTroops, Line]]:
    if not (division := share_division(setup, scenario, side)):
        return
    places = division.places(picks)
    for place, part in enumerate(_parts(scenario, side)):
        label = _label(part, division.player, is_proposal=places == division.proposed)
        yield part, _line(division, places, place, label)


def share_lines(setup: RealmsSetup, scenario: Scenario, share: Share, picks: Picks) -> list[Line]:
    """The later waves stand under a side's last share, to show what it leaves in reserve."""
    lines = []
    for side in share.of:
        parts = list(_part_lines(setup, scenario, side, picks))
        shares = [part for part, _ in parts if isinstance(part, Share)]
        lines += [
            line
            for part, line in parts
            if part is share or (isinstance(part, ArrivingTroops) and shares[-1] is share)
        ]
    return lines


def wave_lines(play: RealmsPlay, scenario: Scenario, number: int, side: Side) -> list[Line]:
    return [
        line
        for part, line in _part_lines(play.setup, scenario, side, picks_so_far(play))
        if isinstance(part, ArrivingTroops) and part.round == number
    ]
