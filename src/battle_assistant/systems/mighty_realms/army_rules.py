"""What upgrades, artefacts and veterans do for each army, and when to think of them."""

from dataclasses import replace

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line
from battle_assistant.battle.rule_texts import reading
from battle_assistant.systems.mighty_realms.pack.effects import Veterans
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.setup import Army, MainArmy, RealmsPlay
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades, effects_of
from battle_assistant.wording import Joined, Phrase

# The upgrade and the artefacts that let a wizard choose a further spell.
_MORE_SPELLS = ("mages-guild", "staff-of-arcane-knowledge", "liber-fanatica")


def _own_lines(play: RealmsPlay, army: MainArmy) -> list[Line]:
    lines = []
    if army.carried:
        artefact = play.pack.artefacts[army.carried]
        bearer = Phrase("Carried by {bearer}.", bearer=army.bearer) if army.bearer else None
        lasts = Phrase("Nothing can dispel or cancel it.")
        lines.append(Line(Joined([artefact.text, bearer, lasts], " "), artefact.name))
    if army.veteran and effects_of(play, army, Veterans):
        skill = army.veteran_skill.upper()
        bonus = Phrase("{unit} has +1 {skill} and +1 Leadership.", unit=army.veteran, skill=skill)
        lines.append(Line(bonus, Phrase("Veterans")))
    if army.reserve:
        lines.append(Line(Phrase("A reserve army: no veteran unit and no artefact.")))
    return lines


def army_lines(play: RealmsPlay, army: Army) -> list[Line]:
    leads = isinstance(army, MainArmy)
    has_veteran = isinstance(army, MainArmy) and bool(army.veteran)
    lines = [
        Line(upgrade.words(play.pack), upgrade.name)
        for upgrade in acting_upgrades(play, army).values()
        # The line on the named unit says all that such an upgrade does.
        if not (has_veteran and upgrade.having(Veterans) and len(upgrade.effects) == 1)
    ]
    if army.capital_lost and (army.upgrades or leads):
        lines.append(reading(play.pack, "capital-lost"))
    return [*lines, *(_own_lines(play, army) if isinstance(army, MainArmy) else ())]


def _owned(army: Army, line: Line) -> Line:
    return replace(line, label=Joined([army.player, line.label]))


def ally_lines(play: RealmsPlay, ally: Army) -> list[Line]:
    return [_owned(ally, line) for line in army_lines(play, ally)]


def side_lines(play: RealmsPlay, side: Side) -> list[Line]:
    army = play.setup.main(side)
    return [*army_lines(play, army), *(ally_lines(play, army.ally) if army.ally else ())]


def contingent_lines(scenario: Scenario) -> list[Line]:
    if not (scenario.siege and scenario.siege.contingent):
        return []
    free = Phrase("{points} more points of any units, for free.", points=scenario.siege.contingent)
    return [Line(free, Phrase("Contingent"))]


def free_troops(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    """What is deployed although it is in nobody's points."""
    lines = [_owned(play.setup.defender, line) for line in contingent_lines(scenario)]
    return lines + [
        _owned(army, Line(upgrade.words(play.pack), upgrade.name))
        for _, _, army in play.setup.armies()
        for upgrade in acting_upgrades(play, army).values()
        if any(effect.needs_models for effect in upgrade.effects)
    ]


def further_spells(play: RealmsPlay) -> list[Line]:
    lines = []
    for _, _, army in play.setup.armies():
        carried = army.carried if isinstance(army, MainArmy) else None
        has = {
            **acting_upgrades(play, army),
            **({carried: play.pack.artefacts[carried]} if carried else {}),
        }
        lines += [
            _owned(army, Line(one.text, one.name))
            for key, one in has.items()
            if key in _MORE_SPELLS and one.text
        ]
    return lines
