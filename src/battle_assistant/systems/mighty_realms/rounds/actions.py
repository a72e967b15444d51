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
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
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


def _subject(play: RealmsPlay) -> str:
    """The middle of a call: `siege-tower.1` of `move.siege-tower.1.3`."""
    return play.call.partition(".")[2].rpartition(".")[0]


def _number(play: RealmsPlay) -> int:
    return int(play.call.rpartition(".")[2])


def _in_round(play: RealmsPlay, label: Wording) -> Wording:
    """Lists of the whole battle would otherwise repeat one label."""
    return Phrase("{roll}, round {round}", roll=label, round=_number(play))


def _sight(play: RealmsPlay) -> None:
    for row in conditions(play).values():
        if row.sight and row.sight.plus and _number(play) <= len(row.sight.by_round):
            roll_sight(
                play,
                play.call,
                row.sight.by_round[_number(play) - 1],
                row.sight.plus,
                _in_round(play, SIGHT_LABEL),
            )
            return


def _on_table(play: RealmsPlay) -> None:
    table = play.pack.tables[_subject(play)]
    label = _in_round(play, table.name) if play.call.startswith("each-round") else None
    if amount := table.rows[play.roll_on(table, play.call, label)].amount:
        roll = Roll(f"{play.call}.amount", amount.name, read_notation(amount.dice))
        play.decide(Number(roll.key, amount.name, high=100), sum(play.ask(roll)), roll=roll)


def _vortex(play: RealmsPlay) -> None:
    label = _in_round(play, Phrase("The vortex's direction"))
    roll = Roll(
        play.call,
        label,
        [DIRECTION],
        help=Joined([COMPASS, Phrase("On a hit, use its small arrow.")], " "),
    )
    play.decide(Words(play.call, label), DIRECTION.symbol(play.ask(roll)[0]), COMPASS, roll=roll)


def _came_in_another_roll(play: RealmsPlay) -> bool:
    """For a correction in place, which must not send away troops that came a round later."""
    series = play.call.rpartition(".")[0]
    return any(
        outcome.value is True and key.rpartition(".")[0] == series
        for key, outcome in play.state.outcomes.items()
    )


def _arrival(play: RealmsPlay) -> None:
    side, scenario = _subject(play), scenario_of(play)
    arrivals = scenario.arrivals if scenario else ()
    ally = (play.setup.attacker if side == "attacker" else play.setup.defender).ally
    for arrival in arrivals[_number(play) : _number(play) + 1]:
        player = ally.player if ally and arrival.ally else play.setup.players()[side]
        rule = Phrase(arrival.text, ally=player, player=player, **names(play.setup))
        needs = arrival.needs or 1
        label, about = Phrase("{player} arrives", player=player), play.state.outcome("scenario")
        if arrival.each_unit:
            asked = Phrase("How many units has {player} in reserve?", player=player)
            key, usual = f"{play.call}.units", range(2, 7)
            units = play.ask(Number(key, asked, 1, MOST_UNITS, presets=usual, about=about))
            label = Phrase("Units that arrive")
            owners = [Phrase("Unit {number}", number=unit) for unit in range(1, units + 1)]
            roll = Roll(play.call, label, [D6] * units, owners=owners, help=rule)
            came = [
                unit for unit, face in zip(owners, play.ask(roll), strict=True) if face >= needs
            ]
            count = play.decide(
                Number(play.call, label, high=units), len(came), Joined(came) or None, roll=roll
            )
            play.mark(f"arrived.{side}", count == units or _came_in_another_roll(play))
        else:
            roll = Roll(play.call, label, [D6], help=rule, about=about)
            arrived = play.decide(Flag(play.call, label), play.ask(roll)[0] >= needs, roll=roll)
            play.mark(f"arrived.{side}", arrived or _came_in_another_roll(play))


def relief_needs(play: RealmsPlay, number: int) -> Phrase:
    return _needs(play.pack.siege.relief.needs - number, chance_in_round(play, number))


def _relief(play: RealmsPlay) -> None:
    relief, number = play.pack.siege.relief, _number(play)
    label = _in_round(play, Phrase("The relief force arrives"))
    roll = Roll(play.call, label, read_notation(relief.dice), help=relief_needs(play, number))
    total = sum(play.ask(roll))
    why = Phrase(
        "{total} + {round} for the round = {sum}, needs {needs}",
        total=total,
        round=number,
        sum=total + number,
        needs=relief.needs,
    )
    arrived = play.decide(Flag(play.call, label), total + number >= relief.needs, why, roll=roll)
    if arrived:
        play.roll_on(play.pack.tables["relief-edge"], f"{play.call}.edge")
    play.mark(RELIEF_ARRIVED, arrived or _came_in_another_roll(play))


def _move(play: RealmsPlay) -> None:
    engine = _subject(play)
    item = item_of(play, engine)
    name = _in_round(play, moving_engines(play).get(engine, item.name))
    if item.moves_by:
        play.roll_on(play.pack.tables[item.moves_by], play.call, name)
    elif item.movement:
        label = Phrase("{engine}: inches straight ahead", engine=name)
        roll = Roll(play.call, label, read_notation(item.movement.dice))
        rolled, plus = sum(play.ask(roll)), item.movement.plus
        play.decide(
            Number(play.call, label, high=100), rolled + plus, f"{rolled} + {plus}", roll=roll
        )


def _needs(total: int, chance: Fraction) -> Phrase:
    return Phrase("needs {total}+ ({chance})", total=total, chance=percent(chance))


def _ram_prospect(ram: Equipment, section: Section, save: int | None) -> Wording:
    needs = ram.breaches_on[section.kind]
    return Joined([_needs(needs, D6.at_least(needs)), save_remark(save)])


def _break(play: RealmsPlay, section: Section) -> None:
    label = Phrase("Breached: {target}", target=section_name(section))
    if play.decide(Flag(f"{play.call}.{BREACH}{section.id}", label), True):
        roll_occupants(play, section, f"{play.call}.occupants")
        # The tracker follows the rolls by itself, unless the players have set it by hand.
        if play.state.marks.get(f"breached.{section.id}") is False:
            play.mark(f"breached.{section.id}", True)


def _ram(play: RealmsPlay) -> None:
    ram = play.pack.equipment[_subject(play)]
    chosen = play.state.answer(f"{play.call}.target")
    targets = {
        section.id: section
        for section in sections_now(play)
        if section.kind in ram.breaches_on and (not section.breached or section.id == chosen)
    }
    options = [
        section_option(
            section,
            _ram_prospect(ram, section, save_of(play, key)),
        )
        for key, section in targets.items()
    ]
    if not options:
        return
    label = Phrase("{ram}: against which section?", ram=ram.name)
    fortress = [Fortress(None, sections_now(play))]
    target = play.ask(Choice(f"{play.call}.target", label, options, context=lambda: fortress))
    if target not in targets:
        return  # A changed set-up has fewer walls.
    section = targets[target]
    name, needs = section_name(section), ram.breaches_on[section.kind]
    label = Phrase("{ram} hits {section}", ram=ram.name, section=name)
    roll = Roll(play.call, label, [D6], help=_needs(needs, D6.at_least(needs)))
    hit = play.decide(Flag(play.call, label), play.ask(roll)[0] >= needs, roll=roll)
    if hit and not is_saved(play, f"{play.call}.save", name, save_of(play, section.id)):
        _break(play, section)


def _breach(play: RealmsPlay) -> None:
    """A spell or an item has breached a section."""
    sections = {section.id: section for section in bare_sections(play)}
    options = [section_option(section) for section in sections.values()]
    target = play.ask(Choice(play.call, Phrase("Which section is breached?"), options))
    if target in sections:
        _break(play, sections[target])


ACTIONS: dict[str, Callable[[RealmsPlay], None]] = {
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
