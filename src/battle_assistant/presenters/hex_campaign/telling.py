"""Ways, attacks and points in words, each with its items."""

from collections.abc import Iterator
from itertools import groupby

from battle_assistant.battle.model import SIDES, opponent
from battle_assistant.battle.panels import Figure, Line, Notes
from battle_assistant.battle.rule_texts import topic
from battle_assistant.presenters.parts import Panels, Part, Text
from battle_assistant.season.sums import Item, Sum
from battle_assistant.systems.hex_campaign.season.clashes import Clash
from battle_assistant.systems.hex_campaign.season.costs import in_figures
from battle_assistant.systems.hex_campaign.season.movement import Marching, Way
from battle_assistant.systems.hex_campaign.season.reckoning import HexCourse
from battle_assistant.systems.hex_campaign.season.standing import battles_so_far
from battle_assistant.systems.hex_campaign.season.world import Detachment, World
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Plural, Wording


def way_told(marching: Marching, way: Way) -> Wording:
    """A way's cost in words, such as "2½ of 4 movement points: 1 turn ½ + Hills C3 2"."""
    items: list[Wording] = []
    for cell, run in groupby(way.legs, lambda leg: leg.step == "ahead" and leg.to.at):
        legs = [*run]
        what: Wording = Plural("{count} turning", "{count} turnings", len(legs))
        if cell:
            what = Joined([cell.name, marching.costs.names(marching.hexes.get(cell, ()))], " ")
        items.append(Joined([what, " (", in_figures(sum(one.cost for one in legs)), ")"], ""))
    cost, most = in_figures(way.cost), in_figures(marching.army.movement)
    spent = Phrase("{cost} of {most} movement points", cost=cost, most=most)
    return Joined([spent, Joined(items)], ": ")


def approach_of(clash: Clash) -> Wording:
    pack = clash.pack
    return (
        pack.siege if clash.attack is pack.siege else pack.approaches[clash.setup.approach]
    ).name


def clash_parts(clash: Clash) -> list[Part]:
    """The approach, what both would field, and who would be destroyed by a defeat."""
    pack, attack = clash.pack, clash.attack
    kind = Joined([approach_of(clash), pack.scenarios[attack.scenario].name], " · ")
    lines = []
    for side in SIDES:
        one, percent = clash.detachment(side), attack.defender_percent
        is_less = side == "defender" and percent < 100
        share = Phrase("{percent}% of {points}", percent=percent, points=one.points)
        figure = Figure(one.name, clash.fielded(side), share if is_less else None, side, side)
        told = Joined([figure.value, Joined(["(", share, ")"], "") if is_less else None], " ")
        lines.append(Line(told, one.name, figures=[figure]))
    for side in SIDES:
        if doom := clash.doom(side):
            name, why = clash.detachment(side).name, pack.topics[doom].name
            lost = Phrase("A defeat destroys {name}: {reason}", name=name, reason=why)
            lines.append(Line(lost, tone="aside"))
    if pack.sites[clash.setup.site].fortified:
        lines.append(topic(pack, "fortified"))
    return [Text("approach", say(kind), "label"), Panels("clash", [Notes(None, lines)], False)]


def points_of(course: HexCourse, world: World, one: Detachment) -> Sum:
    return Sum([*_items(course, world, one)])


def _items(course: HexCourse, world: World, one: Detachment) -> Iterator[Item]:
    yield Item(Phrase("At the start"), course.opening.detachments[one.name].points)
    for number, march, clash in battles_so_far(course, world):
        outcome = march.outcome
        if not (outcome and outcome.winner in SIDES):
            continue
        if (beaten := clash.detachment(loser := opponent(outcome.winner))).name == one.name:
            left, why = clash.left_of(loser, outcome)
            lost = Phrase("Defeat on {cell} in round {round}", cell=march.place, round=number)
            yield Item(Joined([lost, why], " · "), left - beaten.points)
