"""Exact odds in a siege: for the shop, before each barrage and for the `odds` command."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypedDict

from battle_assistant import dice
from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.panels import Figure, Fortress, Line, Panel, notes
from battle_assistant.battle.tiles import short_fact
from battle_assistant.systems.mighty_realms.facts import besieged
from battle_assistant.systems.mighty_realms.lists.shields import shields_needed
from battle_assistant.systems.mighty_realms.pack.effects import Sabotage
from battle_assistant.systems.mighty_realms.pack.siege import Equipment, SectionKind
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.batteries import (
    Shot,
    attacker_odds,
    attacker_shots,
    count_table,
    defender_odds,
    defender_shots,
)
from battle_assistant.systems.mighty_realms.siege.fortress import equipped, first_free_places
from battle_assistant.systems.mighty_realms.siege.machines import machines_of
from battle_assistant.systems.mighty_realms.siege.relief import arrival_table, chance_by_round
from battle_assistant.systems.mighty_realms.siege.stock import brought, with_free_items
from battle_assistant.systems.mighty_realms.upgrades_in_play import effects_of
from battle_assistant.wording import Joined, Phrase


def ram_chance(ram: Equipment, kind: SectionKind, save: int | None) -> Fraction:
    return dice.D6.at_least(ram.breaches_on[kind]) * unsaved(save)


def unsaved(save: int | None) -> Fraction:
    return 1 - dice.D6.at_least(save) if save else Fraction(1)


def shop_preview(play: RealmsPlay, side: Side, basket: Mapping[str, int]) -> list[Panel]:
    """Reads only the buyer's own basket, as the other list is sealed."""
    basket = with_free_items(play, side, basket)
    if side == "attacker":
        chances = _your_chances(_attacker_chances(play, basket))
        shields = shields_needed(play)
        # On a small screen only the first panel is in sight.
        buys_shields = any(play.pack.equipment[key].covers_models for key in basket)
        return [*shields, *chances] if buys_shields else [*chances, *shields]
    fortress = Fortress(None, equipped(play, first_free_places(play, basket)))
    return [
        fortress,
        *_your_chances(_defender_chances(play, basket)),
    ]


def _your_chances(lines: Sequence[Line]) -> list[Panel]:
    return notes(Phrase("Your chances"), lines, folds="lines", icon="chance")


def _breach_chance(play: RealmsPlay, basket: Mapping[str, int]) -> str:
    shots = attacker_shots(play, machines_of(play, "attacker"), basket)
    return dice.percent(dice.at_least(attacker_odds(play, shots, "section"), 1))


def _attacker_chances(play: RealmsPlay, basket: Mapping[str, int]) -> list[Line]:
    items = play.pack.equipment
    with_more = [
        Phrase(
            "{chance} with one more purchase of {item}",
            chance=_breach_chance(play, {**basket, key: basket.get(key, 0) + 1}),
            item=item.name,
        )
        for key, item in items.items()
        if item.artillery_dice
    ]
    label = Phrase("At least one breach before round 1, if no machine is lost first")
    now = _breach_chance(play, basket)
    proviso = (
        Phrase("nothing of yours can breach before round 1")
        if now == dice.percent(Fraction(0))
        else Phrase("before round 1, unless the defender destroys a machine first")
    )
    figure = Figure(
        Phrase("Chance of a breach"), now, Joined([proviso, *with_more], "; "), "breaches"
    )
    lines = [Line(Joined([now, *with_more], "; "), label, figures=[figure])]
    gate_saves = [item.save for item in items.values() if "gate" in item.stands_on and item.save]
    for ram in items.values():
        if {"wall", "gate"} <= ram.breaches_on.keys():
            chances = Phrase(
                "each try breaks a wall {wall}, the gate {gate}, a reinforced gate {reinforced}",
                wall=dice.percent(ram_chance(ram, "wall", None)),
                gate=dice.percent(ram_chance(ram, "gate", None)),
                reinforced=dice.percent(ram_chance(ram, "gate", min(gate_saves, default=None))),
            )
            lines.append(Line(chances, ram.name))
    for upgrade, sabotage in effects_of(play, play.setup.defender, Sabotage):
        chance = dice.percent(dice.D6.at_least(sabotage.needs))
        warning = Joined([upgrade.words(play.pack), f"({chance})"], " ")
        lines.append(Line(warning, upgrade.name, "warning"))
    return lines


def _defender_chances(play: RealmsPlay, basket: Mapping[str, int]) -> list[Line]:
    label = Phrase("The enemy's machines alone hit at least one section")
    lines = [short_fact(_breach_chance(play, {}), label, "artillery")]
    items = play.pack.equipment
    for key, item in items.items():
        if not item.save:
            continue
        effects = [
            Phrase("stops {chance} of artillery hits", chance=dice.percent(1 - unsaved(item.save)))
        ]
        effects += [
            Phrase(
                "{ram} breaks it {chance} of the time, not {without}",
                ram=ram.name,
                chance=dice.percent(ram_chance(ram, kind, item.save)),
                without=dice.percent(ram_chance(ram, kind, None)),
            )
            for ram in items.values()
            for kind in item.stands_on
            if kind in ram.breaches_on
        ]
        lines.append(Line(Joined(effects, "; "), item.name, "plain" if key in basket else "aside"))
    return lines


def barrage_chances(play: RealmsPlay, side: Side, shots: Sequence[Shot]) -> list[Panel]:
    """The chance of at least one hit on each kind of target that is there."""
    if side == "defender":
        on_sections, on_machines = None, defender_odds(play, shots)
    else:
        on_sections, on_machines = (attacker_odds(play, shots, at) for at in ("section", "machine"))
    targets = [
        (Phrase("At least one hit on a section"), on_sections),
        (
            Phrase("At least one hit on a machine"),
            machines_of(play, opponent(side)) and on_machines,
        ),
    ]
    lines = [
        Line(dice.percent(chance), label, "aside")
        for label, odds in targets
        if odds and (chance := dice.at_least(odds, 1))
    ]
    return notes(None, lines)


class SiegeOdds(TypedDict, total=False):
    """Empty without a siege."""

    defender_kills: dice.Odds
    attacker_kills: dice.Odds
    breaches: dice.Odds
    relief_by_round: dict[int, Fraction]


def siege_odds(play: RealmsPlay) -> tuple[SiegeOdds, list[Panel]]:
    """Each barrage taken alone, with enough unreinforced targets."""
    if not besieged(play):
        return {}, []
    defending = defender_shots(play, machines_of(play, "defender"))
    attacking = attacker_shots(play, machines_of(play, "attacker"), brought(play, "attacker"))
    figures: SiegeOdds = {
        "defender_kills": defender_odds(play, defending),
        "attacker_kills": attacker_odds(play, attacking, "machine"),
        "breaches": attacker_odds(play, attacking, "section"),
        "relief_by_round": chance_by_round(play),
    }
    tables: list[Panel] = [
        count_table(Phrase("Hits on the attacker's machines"), figures["defender_kills"]),
        count_table(Phrase("Hits on sections"), figures["breaches"]),
        count_table(Phrase("Hits on the defender's machines"), figures["attacker_kills"]),
        arrival_table(play),
    ]
    return figures, tables
