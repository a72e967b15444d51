"""The relief force: whether there is one, how large it is and when it comes."""

from fractions import Fraction
from functools import cache

from battle_assistant import dice
from battle_assistant.battle.divisions import Division, Picks
from battle_assistant.battle.panels import Line, Notes, OddsTable, Panel, TableLine, notes
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.rule_texts import reading
from battle_assistant.systems.mighty_realms.lists.divisions import (
    picks_so_far,
    relief_division,
    relief_unit_lines,
    too_few_models,
)
from battle_assistant.systems.mighty_realms.lists.proposals import share_of
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged, Scenario
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Phrase, Wording

RELIEF_FORCE = "relief_force"
RELIEF_ARRIVED = "arrived.relief"
MUST_HAVE_ONE = Phrase("A defender with the larger army must have one.")


def points_range(play: RealmsPlay, siege: Besieged) -> tuple[int, int]:
    relief, points = play.pack.siege.relief, play.setup.defender.points + siege.contingent
    least = share_of(points, relief.least_percent, at_least=True)
    return least, share_of(points, relief.most_percent)


def _own_troops(play: RealmsPlay, siege: Besieged) -> Wording:
    least, most = points_range(play, siege)
    return Phrase(
        "{least}–{most} points, with all cavalry as far as it fits", least=least, most=most
    )


def choose_relief(play: RealmsPlay, siege: Besieged) -> None:
    attacker, defender = play.setup.attacker, play.setup.defender
    required = siege.relief_if_larger and defender.points > attacker.points
    because = Phrase(
        "{own} points is more than the attacker's {other}",
        own=defender.points,
        other=attacker.points,
    )
    needs = [Option("required", Phrase("required")), Option("optional", Phrase("optional"))]
    outcome = Choice("relief", Phrase("Relief force"), needs)
    need = play.decide(
        outcome, "required" if required else "optional", because if required else None
    )
    locked = MUST_HAVE_ONE if need == "required" else None
    options = [
        Option("none", Phrase("No relief force"), locked=locked),
        Option("own", Phrase("Own troops"), _own_troops(play, siege)),
    ]
    if ally := defender.ally:
        whole_army = Phrase("The whole army of {points} points, with no limit", points=ally.points)
        options.append(Option("ally", Phrase("{player}'s army", player=ally.player), whole_army))

    def context() -> list[Panel]:
        rule = Line(play.pack.topics["siege-relief"].text)
        return [
            *notes(
                None, relief_unit_lines(relief_division(defender, *points_range(play, siege)), {})
            ),
            arrival_table(play),
            Notes(None, [rule, reading(play.pack, "relief-share")]),
        ]

    label = Phrase("{player}: who is the relief force?", player=defender.player)
    play.ask(Choice(RELIEF_FORCE, label, options, by=defender.player, context=context))


def has_relief(play: RealmsPlay) -> bool:
    return play.state.answer(RELIEF_FORCE) in ("own", "ally")


def may_have_relief(play: RealmsPlay) -> bool:
    """Also while the defender has yet to choose."""
    return bool(play.state.answer(RELIEF_FORCE) != "none")


def ally_is_relief(play: RealmsPlay) -> bool:
    return bool(play.state.answer(RELIEF_FORCE) == "ally")


def relief_lines(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    """Who stays off the table, and then how they come."""
    if not (scenario.siege and has_relief(play)):
        return []
    ally, relief = play.setup.defender.ally, play.pack.siege.relief
    who = _own_troops(play, scenario.siege)
    if ally and ally_is_relief(play):
        who = Phrase("{player}'s army", player=ally.player)
    if play.state.marks.get(RELIEF_ARRIVED):
        return [Line(who, Phrase("The relief force has arrived"))]
    comes = Phrase(
        "From round {round}, as the defender's turn begins: {dice} + round must reach {needs}. "
        "It enters as reinforcements, on a rolled table edge.",
        round=relief.from_round,
        dice=dice.notation(relief.dice),
        needs=relief.needs,
    )
    return [Line(who, Phrase("Relief force, off the table")), Line(comes)]


def own_relief(play: RealmsPlay, scenario: Scenario) -> Division | None:
    """The defender's list, once own troops have been chosen."""
    if not (scenario.siege and play.state.answer(RELIEF_FORCE) == "own"):
        return None
    return relief_division(play.setup.defender, *points_range(play, scenario.siege))


def relief_units(play: RealmsPlay, scenario: Scenario, picks: Picks | None = None) -> list[Line]:
    ally = play.setup.defender.ally
    if ally and ally.army and ally_is_relief(play):
        faults = too_few_models(ally.army, range(len(ally.army.units)))
        return [Line(fault, tone="warning") for fault in faults]
    return relief_unit_lines(own_relief(play, scenario), picks or picks_so_far(play))


def chance_in_round(play: RealmsPlay, number: int) -> Fraction:
    relief = play.pack.siege.relief
    return _chance_of_total(relief.dice, relief.needs - number)


@cache
def _chance_of_total(notation: str, needed: int) -> Fraction:
    return dice.at_least(dice.totals(dice.read_notation(notation)), needed)


def chance_by_round(play: RealmsPlay) -> dict[int, Fraction]:
    """The chance of having arrived by each round."""
    chances, still_away = {}, Fraction(1)
    for number in range(play.pack.siege.relief.from_round, play.outcome("rounds") + 1):
        still_away *= 1 - chance_in_round(play, number)
        chances[number] = 1 - still_away
    return chances


def arrival_table(play: RealmsPlay) -> OddsTable:
    lines = [
        TableLine("", Phrase("by round {round}", round=number), chance)
        for number, chance in chance_by_round(play).items()
    ]
    return OddsTable(Phrase("Chance that the relief force has come"), lines)
