"""War machines: whose they are, where they stand and which are left."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from typing import NamedTuple

from battle_assistant.battle.model import Side, Text
from battle_assistant.battle.panels import Fortress, Section
from battle_assistant.battle.questions import Choice, Form, Option, options_of
from battle_assistant.frozen import frozen
from battle_assistant.systems.mighty_realms.facts import besieged
from battle_assistant.systems.mighty_realms.keys import Destroyed, Piece, breached_mark, held_mark
from battle_assistant.systems.mighty_realms.pack.effects import FreeMachines
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged
from battle_assistant.systems.mighty_realms.setup import Army, RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import (
    COURTYARD,
    STATIONS,
    bare_sections,
    breached_by_rolls,
    equipped,
    numbered,
    revealed_places,
    section_name,
    section_option,
    struck_by_artillery,
)
from battle_assistant.systems.mighty_realms.siege.relief import ally_is_relief
from battle_assistant.systems.mighty_realms.upgrades_in_play import effects_of
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

MACHINES_LOST = "machines_lost."


@frozen
class Machine:
    id: str
    kind: str
    name: Wording = field(compare=False)
    free: bool = False
    # A name from an army list need not tell the kind.
    listed: bool = field(default=False, compare=False)


class _Found(NamedTuple):
    kind: str
    listed: str | None = None
    ally: str | None = None
    free: bool = False


def _free_kinds(play: RealmsPlay, siege: Besieged) -> dict[str, str | None]:
    """The kind of each free machine, by the key under which it may be chosen."""
    kinds = [
        free.machine
        for _, free in effects_of(play, play.setup.defender, FreeMachines)
        for _ in range(free.count.get(siege.place, 0))
    ]
    kinds.sort(key=lambda kind: kind is not None)
    return {f"free_machine.{number}": kind for number, kind in enumerate(kinds, start=1)}


def choose_free_machines(play: RealmsPlay, siege: Besieged) -> None:
    player = play.setup.defender.player
    for number, (key, kind) in enumerate(_free_kinds(play, siege).items(), start=1):
        if kind is None:
            label = Phrase(
                "{player} chooses free war machine {number}", player=player, number=number
            )
            play.ask(Choice(key, label, options_of(play.pack.machines), by=player))


def _names(army: Army, kind: str, count: int) -> list[str | None]:
    """The set-up says how many there are. The list only names them, as far as it goes."""
    listed = army.army.machines(kind) if army.army else []
    return [*listed, *[None] * count][:count]


def machines_of(play: RealmsPlay, side: Side) -> Sequence[Machine]:
    """All of a side's machines on the table as the siege begins, in the order of their kinds."""
    main = play.setup.main(side)
    ally_is_away = side == "defender" and ally_is_relief(play)
    found = [
        _Found(kind, listed, None if army is main else army.player)
        for army in (main, None if ally_is_away else main.ally)
        if army
        for kind, count in army.war_machines.items()
        for listed in _names(army, kind, count)
    ]
    if side == "defender" and (siege := besieged(play)):
        for key, fixed in _free_kinds(play, siege).items():
            if chosen := fixed or play.state.answer(key):
                found.append(_Found(chosen, free=True))
    return _numbered(tuple(found), tuple((k, one.name) for k, one in play.pack.machines.items()))


@lru_cache(maxsize=8)
def _numbered(found: tuple[_Found, ...], kinds: tuple[tuple[str, Text], ...]) -> Sequence[Machine]:
    """Remembered, as the preparation runs again after every hit."""
    counts = Counter(one.kind for one in found)
    machines = []
    for kind, usual_name in kinds:
        for number, one in enumerate((one for one in found if one.kind == kind), start=1):
            piece = Piece(kind, number)
            name = one.listed or numbered(usual_name, piece, counts)
            if remark := Phrase("free") if one.free else one.ally:
                name = Joined([name, " (", remark, ")"], "")
            machines.append(Machine(piece.key, kind, name, one.free, one.listed is not None))
    return tuple(machines)


def _past_the_artillery(play: RealmsPlay, side: Side) -> list[Machine]:
    def machine_in(key: str) -> str | None:
        destroyed = Destroyed.found_in(key)
        return destroyed.machine if destroyed and destroyed.side == side else None

    lost = set(struck_by_artillery(play, f"{MACHINES_LOST}{side}", machine_in))
    return [machine for machine in machines_of(play, side) if machine.id not in lost]


def lost_with_towers(play: RealmsPlay) -> list[tuple[Machine, Section]]:
    """The machines on towers that the attacker has taken. Winning one back mends nothing."""
    taken = {
        section.id: section
        for section in bare_sections(play)
        if section.kind == "tower" and (held_mark(section.id), "attacker") in play.state.once_marked
    }
    stations = play.state.answer(STATIONS, {})
    standing = _past_the_artillery(play, "defender") if taken else []
    return [(one, taken[stations[one.id]]) for one in standing if stations.get(one.id) in taken]


def surviving(play: RealmsPlay, side: Side) -> list[Machine]:
    fallen = {machine.id for machine, _ in lost_with_towers(play)} if side == "defender" else ()
    return [machine for machine in _past_the_artillery(play, side) if machine.id not in fallen]


def machine_on(play: RealmsPlay, section: str) -> Machine | None:
    stations = play.state.answer(STATIONS, {})
    standing = surviving(play, "defender")
    return next((one for one in standing if stations.get(one.id) == section), None)


def station_machines(play: RealmsPlay) -> None:
    machines = machines_of(play, "defender")
    if not machines:
        return
    sections = equipped(play, revealed_places(play))
    by_id = {section.id: section for section in sections}
    vacant = sorted(sections, key=lambda section: (section.reinforced, section.kind != "tower"))
    anywhere = [section_option(section) for section in sections]
    towers = [option for option in anywhere if by_id[option.id].kind == "tower"]
    courtyard = Option(COURTYARD, Phrase("Courtyard"), aliases=["Innenhof"])
    fields = {}
    for machine in sorted(machines, key=lambda machine: not machine.free):
        usual = next((one for one in vacant if one.kind == "tower" or not machine.free), None)
        options = towers if machine.free else anywhere
        if not (machine.free and usual):
            options = [*options, courtyard]
        if usual:
            vacant.remove(usual)
        fields[machine.id] = Choice(
            machine.id, machine.name, options, usual.id if usual else COURTYARD
        )

    def check(stations: Mapping[str, str]) -> None:
        for place, count in Counter(stations.values()).items():
            if count > 1 and place != COURTYARD:
                name = section_name(by_id[place])
                raise Refusal(Phrase("{section} has room for one war machine.", section=name))

    player = play.setup.defender.player
    play.ask(
        Form(
            STATIONS,
            Phrase("{player}: where do the war machines stand?", player=player),
            [fields[machine.id] for machine in machines],
            check,
            lambda stations: [Fortress(None, _manned(sections, set(stations.values())))],
            # A reinforced tower shelters its machine, so the defender must say which one that is.
            may_stay=not any(one.reinforced and one.kind == "tower" for one in sections),
            by=player,
        )
    )


def _manned(sections: list[Section], places: set[str]) -> list[Section]:
    return [section._replace(machine=section.id in places) for section in sections]


def sections_now(play: RealmsPlay) -> list[Section]:
    """The fortress as everybody may see it, by the rolls and the trackers."""
    stations = play.state.answer(STATIONS, {})
    places = {stations.get(machine.id) for machine in surviving(play, "defender")}
    breached, marks = breached_by_rolls(play), play.state.marks
    return [
        section._replace(
            machine=section.id in places,
            breached=marks.get(breached_mark(section.id), section.id in breached),
            held_by=holder if (holder := marks.get(held_mark(section.id))) != "nobody" else None,
        )
        for section in equipped(play, revealed_places(play))
    ]
