"""Who throws which artillery dice, and what each die is worth."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from battle_assistant import dice
from battle_assistant.battle.panels import OddsTable, TableLine
from battle_assistant.frozen import frozen
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import numbered, pieces_of
from battle_assistant.systems.mighty_realms.siege.machines import Machine
from battle_assistant.wording import Wording

_LONGEST_TABLE = 4


@frozen
class Shot:
    """One artillery die, such as `cannon.2.die-1`, and the kinds of target that it can harm."""

    id: str
    firer: Wording
    harms: tuple[str, ...]
    underground: bool = False


def _shots(
    firer: str, name: Wording, count: int, harms: tuple[str, ...], *, underground: bool = False
) -> list[Shot]:
    return [Shot(f"{firer}.die-{die + 1}", name, harms, underground) for die in range(count)]


def defender_shots(play: RealmsPlay, machines: Sequence[Machine]) -> list[Shot]:
    rules = play.pack.siege
    firing = [machine for machine in machines if machine.kind in rules.defender_fires]
    each = rules.dice_per_machine
    return [shot for one in firing for shot in _shots(one.id, one.name, each, ("machine",))]


def attacker_shots(
    play: RealmsPlay, machines: Sequence[Machine], basket: Mapping[str, int]
) -> list[Shot]:
    rules, shots = play.pack.siege, []
    for machine in machines:
        if machine.kind in rules.attacker_fires:
            harms = ("machine", "section") if machine.kind in rules.can_breach else ("machine",)
            shots += _shots(machine.id, machine.name, rules.dice_per_machine, harms)
    for piece in pieces_of(basket):
        item = play.pack.equipment[piece.kind]
        name = numbered(item.name, piece, basket)
        shots += _shots(piece.key, name, item.artillery_dice, ("section",), underground=True)
    return shots


def defender_odds(play: RealmsPlay, shots: Sequence[Shot]) -> dice.Odds:
    return dice.successes(dice.D6.at_least(play.pack.siege.hit_on) for _ in shots)


def attacker_odds(play: RealmsPlay, shots: Sequence[Shot], target: str) -> dice.Odds:
    """The odds of each number of hits on machines, or on sections, before any save."""
    table, hit_on = play.pack.tables["artillery"], play.pack.siege.hit_on
    faces = [face for face in dice.D6.faces if table.rows[table.row_for(face)].strikes == target]
    chance = dice.D6.at_least(hit_on) * dice.D6.chance(faces)
    if play.setup.switches.attacker_artillery == "every-die":
        chance += dice.D6.chance(face for face in faces if face < hit_on)
    return dice.successes(chance for shot in shots if target in shot.harms)


def count_table(title: Wording, odds: Mapping[int, Fraction]) -> OddsTable:
    """Counts with their chances; the rare high ones are taken together."""
    lines = [TableLine("", count, odds[count]) for count in odds if count < _LONGEST_TABLE - 1]
    if rest := dice.at_least(odds, _LONGEST_TABLE - 1):
        lines.append(TableLine("", f"{_LONGEST_TABLE - 1}+", rest))
    return OddsTable(title, lines)
