"""How many shields each of the attacker's units needs."""

from collections import defaultdict

from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Joined, Phrase, Wording


def _needs(play: RealmsPlay, item: Equipment, each: int) -> list[Line]:
    main = play.setup.attacker
    by_count: defaultdict[int, list[Wording]] = defaultdict(list)
    for force in filter(None, (main, main.ally)):
        for name, unit in force.army.named if force.army else ():
            if unit.models >= item.pushed_by and not unit.war_machine:
                whose = name if force is main else f"{name} ({force.player})"
                by_count[-(-unit.models // each)].append(whose)
    return [
        Line(
            Joined(by_count[count]),
            Phrase("{count} each ({points} points)", count=count, points=count * item.price),
        )
        for count in sorted(by_count)
    ]


def shields_needed(play: RealmsPlay) -> list[Panel]:
    return [
        panel
        for item in play.pack.equipment.values()
        if item.covers_models and item.side == "attacker"
        for panel in notes(
            Phrase("{item} that your units need", item=item.name),
            _needs(play, item, item.covers_models),
        )
    ]
