"""Proposals for a relief force, for waves and for zones. The players may do otherwise."""

from collections.abc import Collection, Iterable, Sequence

from battle_assistant.battle.army import ArmyList
from battle_assistant.systems.mighty_realms.lists.dividing import at_least, up_to
from battle_assistant.systems.mighty_realms.pack.scenario import ArrivingTroops, Share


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


def needed_for(part: Share | ArrivingTroops, declared: int) -> int:
    is_minimum = isinstance(part, Share) and part.at_least
    return share_of(declared, part.percent or 0, at_least=True) if is_minimum else 0


def takes_the_rest(parts: Sequence[Share | ArrivingTroops], declared: int) -> bool:
    """Whether the last part does: if it has no upper limit, or makes up 100%."""
    return bool(needed_for(parts[-1], declared)) or sum(one.percent or 0 for one in parts) >= 100


def divided(
    army: ArmyList, declared: int, parts: Sequence[Share | ArrivingTroops]
) -> list[list[int]]:
    """The units for each part."""
    left, groups = list(range(len(army.units))), []
    for number, part in enumerate(parts, start=1):
        needed = needed_for(part, declared)
        if number == len(parts) and takes_the_rest(parts, declared):
            group = left
        elif needed:
            group = at_least(_troops_first(army, left), needed) or left
        else:
            group = _wave(army, left, share_of(min(declared, army.points), part.percent or 0))
        groups.append(group)
        left = [at for at in left if at not in group]
    return groups
