"""The short procedures of the rounds. Each reads its subject from its call, as in `sight.2`."""

from collections.abc import Callable
from fractions import Fraction

from battle_assistant.battle.panels import Fortress
from battle_assistant.battle.questions import Choice, Flag, Number, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6, DIRECTION, percent, read_notation
from battle_assistant.systems.mighty_realms.facts import conditions, scenario_of
from battle_assistant.systems.mighty_realms.rounds.trackers import RELIEF_ARRIVED, moving_engines
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.systems.mighty_realms.siege.chances import ram_chance
from battle_assistant.systems.mighty_realms.siege.fortress import (
    bare_sections,
    item_of,
    save_of,
    section_name,
    section_option,
)
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.systems.mighty_realms.siege.relief import chance_in_round
from battle_assistant.systems.mighty_realms.siege.targets import is_saved, roll_occupants
from battle_assistant.systems.mighty_realms.weather import COMPASS, roll_sight
from battle_assistant.wording import Joined, Phrase

MOST_UNITS = 30


def _subject(day: Day) -> str:
    """The middle of a call: `siege-tower.1` of `move.siege-tower.1.3`."""
    return day.call.partition(".")[2].rpartition(".")[0]


def _number(day: Day) -> int:
    return int(day.call.rpartition(".")[2])


def _sight(day: Day) -> None:
    for row in conditions(day).values():
        if row.sight and row.sight.plus and _number(day) <= len(row.sight.by_round):
            roll_sight(day, day.call, row.sight.by_round[_number(day) - 1], row.sight.plus)
            return


def _on_table(day: Day) -> None:
    table = day.pack.tables[_subject(day)]
    if amount := table.rows[day.roll_on(table, day.call)].amount:
        roll = Roll(f"{day.call}.amount", amount.name, read_notation(amount.dice))
        day.decide(Number(roll.key, amount.name, high=100), sum(day.ask(roll)), roll=roll)


def _vortex(day: Day) -> None:
    label = Phrase("The vortex's direction")
    roll = Roll(
        day.call,
        label,
        [DIRECTION],
        help=Joined([COMPASS, Phrase("On a hit, use its small arrow.")], " "),
    )
    day.decide(Words(day.call, label), DIRECTION.symbol(day.ask(roll)[0]), COMPASS, roll=roll)


def _arrival(day: Day) -> None:
    side, scenario = _subject(day), scenario_of(day)
    arrivals = scenario.arrivals if scenario else ()
    ally = (day.setup.attacker if side == "attacker" else day.setup.defender).ally
    for arrival in arrivals[_number(day) : _number(day) + 1]:
        player = ally.player if ally and arrival.ally else day.setup.players()[side]
        rule, needs = Phrase(arrival.text, ally=player, player=player), arrival.needs or 1
        label = Phrase("{player} arrives", player=player)
        if arrival.each_unit:
            asked = Phrase("How many units has {player} in reserve?", player=player)
            units = day.ask(Number(f"{day.call}.units", asked, 1, MOST_UNITS, presets=range(2, 7)))
            label = Phrase("Units that arrive")
            owners = [Phrase("Unit {number}", number=unit) for unit in range(1, units + 1)]
            roll = Roll(day.call, label, [D6] * units, owners=owners, help=rule)
            came = [unit for unit, face in zip(owners, day.ask(roll), strict=True) if face >= needs]
            count = day.decide(
                Number(day.call, label, high=units), len(came), Joined(came) or None, roll=roll
            )
            day.mark(f"arrived.{side}", count == units)
        else:
            roll = Roll(day.call, label, [D6], help=rule)
            arrived = day.decide(Flag(day.call, label), day.ask(roll)[0] >= needs, roll=roll)
            day.mark(f"arrived.{side}", arrived)


def relief_needs(day: Day, number: int) -> Phrase:
    return _needs(day.pack.siege.relief.needs - number, chance_in_round(day, number))


def _relief(day: Day) -> None:
    relief, number = day.pack.siege.relief, _number(day)
    label = Phrase("The relief force arrives")
    roll = Roll(day.call, label, read_notation(relief.dice), help=relief_needs(day, number))
    total = sum(day.ask(roll))
    why = Phrase(
        "{total} + round {round}, needs {needs}", total=total, round=number, needs=relief.needs
    )
    arrived = day.decide(Flag(day.call, label), total + number >= relief.needs, why, roll=roll)
    if arrived:
        day.roll_on(day.pack.tables["relief-edge"], f"{day.call}.edge")
    day.mark(RELIEF_ARRIVED, arrived)


def _move(day: Day) -> None:
    engine = _subject(day)
    item = item_of(day, engine)
    name = moving_engines(day).get(engine, item.name)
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
            _needs(ram.breaches_on[section.kind], ram_chance(ram, section.kind, save_of(day, key))),
        )
        for key, section in targets.items()
    ]
    if not options:
        return
    label = Phrase("{ram}: against which section?", ram=ram.name)
    fortress = [Fortress(None, sections_now(day))]
    section = targets[
        day.ask(Choice(f"{day.call}.target", label, options, context=lambda: fortress))
    ]
    name, needs = section_name(section), ram.breaches_on[section.kind]
    label = Phrase("{ram} hits {section}", ram=ram.name, section=name)
    roll = Roll(day.call, label, [D6], help=_needs(needs, D6.at_least(needs)))
    hit = day.decide(Flag(day.call, label), day.ask(roll)[0] >= needs, roll=roll)
    breached = hit and not is_saved(day, f"{day.call}.save", name, save_of(day, section.id))
    if breached:
        day.decide(Flag(f"{day.call}.breach", Phrase("Breached: {target}", target=name)), True)
        breached = day.state.outcome(f"{day.call}.breach")
    if breached:
        roll_occupants(day, section, f"{day.call}.occupants")
    day.mark(f"breached.{section.id}", breached)


def _breach(day: Day) -> None:
    """A spell or an item has breached a section."""
    sections = {section.id: section for section in bare_sections(day)}
    options = [section_option(section) for section in sections.values()]
    section = sections[day.ask(Choice(day.call, Phrase("Which section is breached?"), options))]
    roll_occupants(day, section, f"{day.call}.occupants")
    day.mark(f"breached.{section.id}", True)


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
