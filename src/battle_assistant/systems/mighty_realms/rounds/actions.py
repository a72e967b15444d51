"""The short procedures of the rounds. Each gets the arguments of its call."""

from fractions import Fraction

from battle_assistant.battle.keys import series_of
from battle_assistant.battle.panels import Fortress, Section
from battle_assistant.battle.questions import Choice, Flag, Number, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.system import action
from battle_assistant.dice import D6, DIRECTION, percent, read_notation
from battle_assistant.systems.mighty_realms.facts import conditions, names, scenario_of
from battle_assistant.systems.mighty_realms.keys import (
    ArrivalCall,
    BreachCall,
    BreachedByAction,
    EachRoundCall,
    MoveCall,
    OnDemandCall,
    Piece,
    RamCall,
    ReliefCall,
    SightCall,
    VortexCall,
    arrived_mark,
    breached_mark,
)
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.rounds.trackers import moving_engines
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import (
    bare_sections,
    save_of,
    section_name,
    section_option,
)
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_ARRIVED, chance_in_round
from battle_assistant.systems.mighty_realms.siege.targets import (
    breach_of,
    is_saved,
    roll_occupants,
    save_remark,
)
from battle_assistant.systems.mighty_realms.weather import COMPASS, SIGHT_LABEL, roll_sight
from battle_assistant.wording import Joined, Phrase, Wording

MOST_UNITS = 30


def _in_round(label: Wording, number: int) -> Wording:
    """Lists of the whole battle would otherwise repeat one label."""
    return Phrase("{roll}, round {round}", roll=label, round=number)


def _sight(play: RealmsPlay, call: SightCall) -> None:
    for row in conditions(play).values():
        if row.sight and row.sight.plus and call.round <= len(row.sight.by_round):
            inches, label = row.sight.by_round[call.round - 1], _in_round(SIGHT_LABEL, call.round)
            roll_sight(play, call.key, inches, row.sight.plus, label)
            return


def _on_table(play: RealmsPlay, call: EachRoundCall | OnDemandCall) -> None:
    table = play.pack.tables[call.table]
    label = _in_round(table.name, call.round) if isinstance(call, EachRoundCall) else None
    if amount := table.rows[play.roll_on(table, call.key, label)].amount:
        roll = Roll(f"{call.key}.amount", amount.name, read_notation(amount.dice))
        play.decide(Number(roll.key, amount.name, high=100), sum(play.ask(roll)), roll=roll)


def _vortex(play: RealmsPlay, call: VortexCall) -> None:
    label = _in_round(Phrase("The vortex's direction"), call.round)
    roll = Roll(
        call.key,
        label,
        [DIRECTION],
        help=Joined([COMPASS, Phrase("On a hit, use its small arrow.")], " "),
    )
    play.decide(Words(call.key, label), DIRECTION.symbol(play.ask(roll)[0]), COMPASS, roll=roll)


def _came_in_another_roll(play: RealmsPlay, call: ArrivalCall | ReliefCall) -> bool:
    """For a correction in place, which must not send away troops that came a round later."""
    return any(
        outcome.value is True and series_of(key) == series_of(call.key)
        for key, outcome in play.state.outcomes.items()
    )


def _arrival(play: RealmsPlay, call: ArrivalCall) -> None:
    side, scenario = call.side, scenario_of(play)
    arrivals = scenario.arrivals if scenario else ()
    ally = play.setup.main(side).ally
    for arrival in arrivals[call.position : call.position + 1]:
        player = ally.player if ally and arrival.ally else play.setup.players()[side]
        rule = Phrase(arrival.text, ally=player, player=player, **names(play.setup))
        needs = arrival.needs or 1
        label, about = Phrase("{player} arrives", player=player), play.outcome("scenario")
        if arrival.each_unit:
            asked = Phrase("How many units has {player} in reserve?", player=player)
            key, usual = f"{call.key}.units", range(2, 7)
            units = play.ask(Number(key, asked, 1, MOST_UNITS, presets=usual, about=about))
            label = Phrase("Units that arrive")
            owners = [Phrase("Unit {number}", number=unit) for unit in range(1, units + 1)]
            roll = Roll(call.key, label, [D6] * units, owners=owners, help=rule)
            came = [
                unit for unit, face in zip(owners, play.ask(roll), strict=True) if face >= needs
            ]
            count = play.decide(
                Number(call.key, label, high=units), len(came), Joined(came) or None, roll=roll
            )
            play.mark(arrived_mark(side), count == units or _came_in_another_roll(play, call))
        else:
            roll = Roll(call.key, label, [D6], help=rule, about=about)
            outcome = Flag(
                call.key, label, denial=Phrase("{player} is not here yet", player=player)
            )
            arrived = play.decide(outcome, play.ask(roll)[0] >= needs, roll=roll)
            play.mark(arrived_mark(side), arrived or _came_in_another_roll(play, call))


def relief_needs(play: RealmsPlay, number: int) -> Phrase:
    return _needs(play.pack.siege.relief.needs - number, chance_in_round(play, number))


def _relief(play: RealmsPlay, call: ReliefCall) -> None:
    relief, number = play.pack.siege.relief, call.round
    label = _in_round(Phrase("The relief force arrives"), number)
    roll = Roll(
        call.key,
        label,
        read_notation(relief.dice),
        help=relief_needs(play, number),
        about=play.setup.defender.player,
    )
    total = sum(play.ask(roll))
    why = Phrase(
        "{total} + {round} for the round = {sum}, needs {needs}",
        total=total,
        round=number,
        sum=total + number,
        needs=relief.needs,
    )
    away = _in_round(Phrase("The relief force does not arrive"), number)
    arrived = play.decide(
        Flag(call.key, label, denial=away), total + number >= relief.needs, why, roll=roll
    )
    if arrived:
        play.roll_on(play.pack.tables["relief-edge"], f"{call.key}.edge")
    play.mark(RELIEF_ARRIVED, arrived or _came_in_another_roll(play, call))


def _move(play: RealmsPlay, call: MoveCall) -> None:
    item, engine = play.pack.equipment[call.item], Piece(call.item, call.number)
    name = _in_round(moving_engines(play).get(engine, item.name), call.round)
    owner = play.setup.attacker.player
    if item.moves_by:
        play.roll_on(play.pack.tables[item.moves_by], call.key, name, about=owner)
    elif item.movement:
        label = Phrase("{engine} (inches straight ahead)", engine=name)
        roll = Roll(call.key, label, read_notation(item.movement.dice), about=owner)
        rolled, plus = sum(play.ask(roll)), item.movement.plus
        play.decide(
            Number(call.key, label, high=100), rolled + plus, f"{rolled} + {plus}", roll=roll
        )


def _needs(total: int, chance: Fraction) -> Phrase:
    return Phrase("needs {total}+ ({chance})", total=total, chance=percent(chance))


def _ram_prospect(ram: Equipment, section: Section, save: int | None) -> Wording:
    needs = ram.breaches_on[section.kind]
    return Joined([_needs(needs, D6.at_least(needs)), save_remark(save)])


def _break(play: RealmsPlay, call: RamCall | BreachCall, section: Section) -> None:
    label = breach_of(section)
    if play.decide(Flag(BreachedByAction(call.key, section.id).key, label), True):
        roll_occupants(play, section, f"{call.key}.occupants")
        # The tracker follows the rolls by itself, unless the players have set it by hand.
        if play.state.marks.get(breached_mark(section.id)) is False:
            play.mark(breached_mark(section.id), True)


def _ram(play: RealmsPlay, call: RamCall) -> None:
    ram = play.pack.equipment[call.item]
    chosen = play.state.answer(f"{call.key}.target")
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
    key, owner = f"{call.key}.target", play.setup.attacker.player
    target = play.ask(Choice(key, label, options, context=lambda: fortress, about=owner))
    if target not in targets:
        return  # A changed set-up has fewer walls.
    section = targets[target]
    name, needs = section_name(section), ram.breaches_on[section.kind]
    label = Phrase("{ram} hits {section}", ram=ram.name, section=name)
    roll = Roll(call.key, label, [D6], help=_needs(needs, D6.at_least(needs)))
    held = Phrase("{section} withstands the blow", section=name)
    hit = play.decide(Flag(call.key, label, denial=held), play.ask(roll)[0] >= needs, roll=roll)
    if hit and not is_saved(play, f"{call.key}.save", name, save_of(play, section.id)):
        _break(play, call, section)


def _breach(play: RealmsPlay, call: BreachCall) -> None:
    """A spell or an item has breached a section."""
    sections = {section.id: section for section in bare_sections(play)}
    options = [section_option(section) for section in sections.values()]
    label, fortress = Phrase("Which section is breached?"), [Fortress(None, sections_now(play))]
    target = play.ask(Choice(call.key, label, options, context=lambda: fortress))
    if target in sections:
        _break(play, call, sections[target])


ACTIONS = {
    **action(SightCall, _sight),
    **action(EachRoundCall, _on_table),
    **action(OnDemandCall, _on_table),
    **action(VortexCall, _vortex),
    **action(ArrivalCall, _arrival),
    **action(ReliefCall, _relief),
    **action(MoveCall, _move),
    **action(RamCall, _ram),
    **action(BreachCall, _breach),
}
