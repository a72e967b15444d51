"""The short procedures of the rounds. Each reads its subject from its call, as in `sight.2`."""

from collections.abc import Callable
from fractions import Fraction

from battle_assistant.battle.panels import Fortress, Section
from battle_assistant.battle.questions import Choice, Flag, Number, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6, DIRECTION, percent, read_notation
from battle_assistant.systems.mighty_realms.facts import conditions, names, scenario_of
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.rounds.trackers import moving_engines
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.systems.mighty_realms.siege.fortress import (
    BREACH,
    bare_sections,
    item_of,
    save_of,
    section_name,
    section_option,
)
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_ARRIVED, chance_in_round
from battle_assistant.systems.mighty_realms.siege.targets import (
    is_saved,
    roll_occupants,
    save_remark,
)
from battle_assistant.systems.mighty_realms.weather import COMPASS, SIGHT_LABEL, roll_sight
from battle_assistant.wording import Joined, Phrase, Wording

MOST_UNITS = 30


def _subject(day: Day) -> str:
    """The middle of a call: `siege-tower.1` of `move.siege-tower.1.3`."""
    return day.call.partition(".")[2].rpartition(".")[0]


def _number(day: Day) -> int:
    return int(day.call.rpartition(".")[2])


def _in_round(day: Day, label: Wording) -> Wording:
    """Lists of the whole battle would otherwise repeat one label."""
    return Phrase("{roll}, round {round}", roll=label, round=_number(day))


def _sight(day: Day) -> None:
    for row in conditions(day).values():
        if row.sight and row.sight.plus and _number(day) <= len(row.sight.by_round):
            roll_sight(
                day,
                day.call,
                row.sight.by_round[_number(day) - 1],
                row.sight.plus,
                _in_round(day, SIGHT_LABEL),
            )
            return


def _on_table(day: Day) -> None:
    table = day.pack.tables[_subject(day)]
    label = _in_round(day, table.name) if day.call.startswith("each-round") else None
    if amount := table.rows[day.roll_on(table, day.call, label)].amount:
        roll = Roll(f"{day.call}.amount", amount.name, read_notation(amount.dice))
        day.decide(Number(roll.key, amount.name, high=100), sum(day.ask(roll)), roll=roll)


def _vortex(day: Day) -> None:
    label = _in_round(day, Phrase("The vortex's direction"))
    roll = Roll(
        day.call,
        label,
        [DIRECTION],
        help=Joined([COMPASS, Phrase("On a hit, use its small arrow.")], " "),
    )
    day.decide(Words(day.call, label), DIRECTION.symbol(day.ask(roll)[0]), COMPASS, roll=roll)


def _came_in_another_roll(day: Day) -> bool:
    """For a correction in place, which must not send away troops that came a round later."""
    series = day.call.rpartition(".")[0]
    return any(
        outcome.value is True and key.rpartition(".")[0] == series
        for key, outcome in day.state.outcomes.items()
    )


def _arrival(day: Day) -> None:
    side, scenario = _subject(day), scenario_of(day)
    arrivals = scenario.arrivals if scenario else ()
    ally = (day.setup.attacker if side == "attacker" else day.setup.defender).ally
    for arrival in arrivals[_number(day) : _number(day) + 1]:
        player = ally.player if ally and arrival.ally else day.setup.players()[side]
        rule = Phrase(arrival.text, ally=player, player=player, **names(day.setup))
        needs = arrival.needs or 1
        label, about = Phrase("{player} arrives", player=player), day.state.outcome("scenario")
        if arrival.each_unit:
            asked = Phrase("How many units has {player} in reserve?", player=player)
            key, usual = f"{day.call}.units", range(2, 7)
            units = day.ask(Number(key, asked, 1, MOST_UNITS, presets=usual, about=about))
            label = Phrase("Units that arrive")
            owners = [Phrase("Unit {number}", number=unit) for unit in range(1, units + 1)]
            roll = Roll(day.call, label, [D6] * units, owners=owners, help=rule)
            came = [unit for unit, face in zip(owners, day.ask(roll), strict=True) if face >= needs]
            count = day.decide(
                Number(day.call, label, high=units), len(came), Joined(came) or None, roll=roll
            )
            day.mark(f"arrived.{side}", count == units or _came_in_another_roll(day))
        else:
            roll = Roll(day.call, label, [D6], help=rule, about=about)
            arrived = day.decide(Flag(day.call, label), day.ask(roll)[0] >= needs, roll=roll)
            day.mark(f"arrived.{side}", arrived or _came_in_another_roll(day))


def relief_needs(day: Day, number: int) -> Phrase:
    return _needs(day.pack.siege.relief.needs - number, chance_in_round(day, number))


def _relief(day: Day) -> None:
    relief, number = day.pack.siege.relief, _number(day)
    label = _in_round(day, Phrase("The relief force arrives"))
    roll = Roll(day.call, label, read_notation(relief.dice), help=relief_needs(day, number))
    total = sum(day.ask(roll))
    why = Phrase(
        "{total} + {round} for the round = {sum}, needs {needs}",
        total=total,
        round=number,
        sum=total + number,
        needs=relief.needs,
    )
    arrived = day.decide(Flag(day.call, label), total + number >= relief.needs, why, roll=roll)
    if arrived:
        day.roll_on(day.pack.tables["relief-edge"], f"{day.call}.edge")
    day.mark(RELIEF_ARRIVED, arrived or _came_in_another_roll(day))


def _move(day: Day) -> None:
    engine = _subject(day)
    item = item_of(day, engine)
    name = _in_round(day, moving_engines(day).get(engine, item.name))
    if item.moves_by:
        day.roll_on(day.pack.tables[item.moves_by], day.call, name)
    elif item.movement:
        label = Phrase("{engine}: inches straight ahead", engine=name)
        roll = Roll(day.call, label, read_notation(item.movement.dice))
        rolled, plus = sum(day.ask(roll)), item.movement.plus
        day.decide(
            Number(day.call, label, high=100), rolled + plus, f"{rolled} + {plus}", roll=roll
        )


def _needs(total: int, chance: Fraction) -> Phrase:
    return Phrase("needs {total}+ ({chance})", total=total, chance=percent(chance))


def _ram_prospect(ram: Equipment, section: Section, save: int | None) -> Wording:
    needs = ram.breaches_on[section.kind]
    return Joined([_needs(needs, D6.at_least(needs)), save_remark(save)])


def _break(day: Day, section: Section) -> None:
    label = Phrase("Breached: {target}", target=section_name(section))
    if day.decide(Flag(f"{day.call}.{BREACH}{section.id}", label), True):
        roll_occupants(day, section, f"{day.call}.occupants")
        # The tracker follows the rolls by itself, unless the players have set it by hand.
        if day.state.marks.get(f"breached.{section.id}") is False:
            day.mark(f"breached.{section.id}", True)


def _ram(day: Day) -> None:
    ram = day.pack.equipment[_subject(day)]
    chosen = day.state.answer(f"{day.call}.target")
    targets = {
        section.id: section
        for section in sections_now(day)
        if section.kind in ram.breaches_on and (not section.breached or section.id == chosen)
    }
    options = [
        section_option(
            section,
            _ram_prospect(ram, section, save_of(day, key)),
        )
        for key, section in targets.items()
    ]
    if not options:
        return
    label = Phrase("{ram}: against which section?", ram=ram.name)
    fortress = [Fortress(None, sections_now(day))]
    target = day.ask(Choice(f"{day.call}.target", label, options, context=lambda: fortress))
    if target not in targets:
        return  # A changed set-up has fewer walls.
    section = targets[target]
    name, needs = section_name(section), ram.breaches_on[section.kind]
    label = Phrase("{ram} hits {section}", ram=ram.name, section=name)
    roll = Roll(day.call, label, [D6], help=_needs(needs, D6.at_least(needs)))
    hit = day.decide(Flag(day.call, label), day.ask(roll)[0] >= needs, roll=roll)
    if hit and not is_saved(day, f"{day.call}.save", name, save_of(day, section.id)):
        _break(day, section)


def _breach(day: Day) -> None:
    """A spell or an item has breached a section."""
    sections = {section.id: section for section in bare_sections(day)}
    options = [section_option(section) for section in sections.values()]
    target = day.ask(Choice(day.call, Phrase("Which section is breached?"), options))
    if target in sections:
        _break(day, sections[target])


ACTIONS: dict[str, Callable[[Day], None]] = {
    "sight": _sight,
    "each-round": _on_table,
    "on-demand": _on_table,
    "vortex": _vortex,
    "arrival": _arrival,
    "relief": _relief,
    "move": _move,
    "ram": _ram,
    "breach": _breach,
}
