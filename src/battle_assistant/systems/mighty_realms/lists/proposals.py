"""Proposals for a relief force, for waves and for zones. The players may do otherwise."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line
from battle_assistant.systems.mighty_realms.lists.dividing import at_least, up_to
from battle_assistant.systems.mighty_realms.pack.scenario import Arrival, Scenario, Share
from battle_assistant.systems.mighty_realms.setup import Army, RealmsSetup
from battle_assistant.wording import Joined, Phrase, Wording


def share_of(points: int, percent: int, *, at_least: bool = False) -> int:
    return -(-points * percent // 100) if at_least else points * percent // 100


def _total(army: ArmyList, chosen: Iterable[int]) -> int:
    return sum(army.units[at].points for at in chosen)


def _troops_first(army: ArmyList, among: Iterable[int]) -> dict[int, int]:
    units = army.units
    ranked = sorted(among, key=lambda at: (units[at].general, units[at].character, at))
    return {at: units[at].points for at in ranked}


def relief_force(army: ArmyList, least: int, most: int) -> list[int]:
    """All cavalry, or as much as fits; then the least that is needed to reach `least`.

    War machines stay, as the artillery phase counts on them.
    """
    mobile = {at: unit for at, unit in enumerate(army.units) if not unit.war_machine}
    riders = up_to(_troops_first(army, (at for at in mobile if mobile[at].cavalry)), most)
    mounted = _total(army, riders)
    if mounted >= least:
        return riders
    others = [at for at in mobile if not mobile[at].cavalry]
    troops = [at for at in others if not (mobile[at].character or mobile[at].general)]
    for among in (troops, [at for at in others if not mobile[at].general], others):
        added = at_least(_troops_first(army, among), least - mounted)
        if added is not None and mounted + _total(army, added) <= most:
            return sorted(riders + added)
    return sorted(riders + up_to(_troops_first(army, others), most - mounted))


def _wave(army: ArmyList, left: Collection[int], most: int) -> list[int]:
    """The war machines go down together, so they count as one unit."""
    machines = [at for at in left if army.units[at].war_machine]
    points = _troops_first(army, (at for at in left if at not in machines))
    if machines:
        points[machines[0]] = _total(army, machines)
    # Where no unit is small enough, the smallest has to do.
    chosen = up_to(points, most) or sorted(points, key=points.__getitem__)[:1]
    return sorted({*chosen, *machines}) if machines and machines[0] in chosen else chosen


def _parts(scenario: Scenario, side: Side) -> list[Share | Arrival]:
    shares = [step.share for step in scenario.deployment if step.share and side in step.share.of]
    waves = [one for one in scenario.arrivals if one.percent and one.side in (side, None)]
    return [*shares, *sorted((one for one in waves if not one.ally), key=lambda one: one.round)]


def _needed(part: Share | Arrival, declared: int) -> int:
    is_minimum = isinstance(part, Share) and part.at_least
    return share_of(declared, part.percent or 0, at_least=True) if is_minimum else 0


def divided(army: ArmyList, declared: int, parts: Sequence[Share | Arrival]) -> list[list[int]]:
    """The units for each part. The last takes the rest, if it has no limit or makes up 100%."""
    left, groups = list(range(len(army.units))), []
    is_whole = sum(part.percent or 0 for part in parts) >= 100
    for number, part in enumerate(parts, start=1):
        needed = _needed(part, declared)
        if number == len(parts) and (needed or is_whole):
            group = left
        elif needed:
            group = at_least(_troops_first(army, left), needed) or left
        else:
            group = _wave(army, left, share_of(min(declared, army.points), part.percent or 0))
        groups.append(group)
        left = [at for at in left if at not in group]
    return groups


def _line(army: ArmyList, chosen: Sequence[int], label: Wording, needed: int) -> Line:
    total = _total(army, chosen)
    units = Joined(f"{army.labels[at]} ({army.units[at].points})" for at in chosen)
    listed = Phrase("{units} = {points} points", units=units, points=total)
    short = Phrase("{points} points are still needed", points=needed - total)
    return Line(
        Joined([listed if chosen else Phrase("none"), short if total < needed else None], "; "),
        label,
    )


def relief_proposal(defender: Army, least: int, most: int) -> list[Line]:
    if not (army := defender.army):
        return []
    return [_line(army, relief_force(army, least, most), Phrase("Proposed relief force"), least)]


def _proposals(
    setup: RealmsSetup, scenario: Scenario, side: Side
) -> Iterator[tuple[Share | Arrival, Line]]:
    force, parts = setup.main(side), _parts(scenario, side)
    if not force.army:
        return
    for part, chosen in zip(parts, divided(force.army, force.points, parts), strict=True):
        label = (
            Phrase("Proposal for {player}, round {round}", player=force.player, round=part.round)
            if isinstance(part, Arrival)
            else Phrase("Proposal for {player}", player=force.player)
        )
        yield part, _line(force.army, chosen, label, _needed(part, force.points))


def share_proposals(setup: RealmsSetup, scenario: Scenario, share: Share) -> list[Line]:
    """The later waves stand under a side's last share, to show what it leaves in reserve."""
    lines = []
    for side in share.of:
        proposals = list(_proposals(setup, scenario, side))
        shares = [part for part, _ in proposals if isinstance(part, Share)]
        lines += [
            line
            for part, line in proposals
            if part is share or (isinstance(part, Arrival) and shares[-1] is share)
        ]
    return lines


def wave_proposals(setup: RealmsSetup, scenario: Scenario, number: int, side: Side) -> list[Line]:
    return [
        line
        for part, line in _proposals(setup, scenario, side)
        if isinstance(part, Arrival) and part.round == number
    ]
