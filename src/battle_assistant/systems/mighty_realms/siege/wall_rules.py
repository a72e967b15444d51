"""The rules of a siege under way: at a glance, in full, and for a fight on one section."""

from collections.abc import Iterator, Sequence

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Figure, Line, Notes, Panel, Section, notes
from battle_assistant.battle.ramparts import neighbours
from battle_assistant.battle.rule_texts import reading, topic
from battle_assistant.dice import D6
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import revealed_places, section_name
from battle_assistant.systems.mighty_realms.siege.machines import machine_on
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades
from battle_assistant.wording import Joined, Phrase, Wording, signed

_TEN_MODELS = Phrase("At most 10 models fight on each side, with no rank bonus.")
# Where the shipped upgrades act. One of a house table that only has a text is told everywhere.
_UPGRADES_ON = {
    "thorn-walls": {"wall"},
    "grail-cathedral": {"wall", "tower"},
    "engineers-hall": {"machine"},
}


def _points(*texts: Wording | None) -> list[Line]:
    return [Line(text, tone="point") for text in texts if text]


def at_a_glance() -> Notes:
    points = _points(
        _TEN_MODELS,
        Phrase("From the ground, halve WS and I, except from a siege tower or through a breach."),
        Phrase("Defenders add +1 to the result for each friendly section next to theirs."),
    )
    return Notes(Phrase("Storming the walls"), points, icon="fortress")


def fighting_lines(play: RealmsPlay) -> list[Line]:
    return [topic(play.pack, f"siege-{key}") for key in ("storming", "combat", "breaches")]


def moving_lines(play: RealmsPlay) -> list[Line]:
    return [topic(play.pack, f"siege-{key}") for key in ("movement", "gate", "towers", "shooting")]


def siege_rules(play: RealmsPlay) -> list[Panel]:
    """With the equipment that is on the table, and the stones that every defender has."""
    brought = {key for side in SIDES for key in in_service(play, side)}
    equipment = [
        Line(item.text, item.name)
        for key, item in play.pack.equipment.items()
        if item.text and (key in brought or not item.price) and not item.artillery_dice
    ]
    fighting = [*fighting_lines(play), reading(play.pack, "connected-sections")]
    return [
        Notes(Phrase("Storming the walls"), fighting, icon="fortress"),
        *notes(Phrase("Siege equipment"), equipment, icon="artillery"),
        Notes(Phrase("Moving and shooting"), moving_lines(play), icon="rules"),
    ]


def _bonus(play: RealmsPlay, section: Section, beside: Sequence[Section]) -> Line:
    """For whoever stands on the section, which is the defender unless it is marked otherwise."""
    side = section.held_by or "defender"
    player = play.setup.player(side)
    friends = [section_name(one) for one in beside if one.held_by == side]
    both = Joined(section_name(one) for one in sorted(beside))
    if len(friends) == len(beside):
        why = Phrase("{player} holds both neighbours ({sections}).", player=player, sections=both)
    elif friends:
        why = Phrase("{player} holds one neighbour ({section}).", player=player, section=friends[0])
    else:
        why = Phrase(
            "Each neighbour that {player} holds gives +1 ({sections}). None is marked.",
            player=player,
            sections=both,
        )
    label, bonus = Phrase("{player}'s combat result", player=player), signed(len(friends))
    figure = Figure(label, bonus, why, "fortress", side)
    return Line(Joined([bonus, why], " – "), label, "strong", figures=[figure])


def _fight(play: RealmsPlay, section: Section, beside: Sequence[Section]) -> Iterator[Wording]:
    yield _TEN_MODELS
    if section.breached:
        yield Phrase("Through the breach, attackers keep their full WS and Initiative.")
        yield Phrase("A holder who loses must fall back, or move to a free section next door.")
    elif any(play.pack.equipment[key].moves_by for key in in_service(play, "attacker")):
        yield Phrase("From the ground, halve WS and I (round down); not from a siege tower.")
    else:
        yield Phrase("From the ground, halve WS and I (round down).")
    yield Phrase("A charge from outside gives no Initiative. The holder may Stand & Shoot.")
    for one in beside:
        if one.held_by and one.held_by != (section.held_by or "defender"):
            yield Phrase(
                "{player} may join in from {section}, at full WS and I.",
                player=play.setup.player(one.held_by),
                section=section_name(one),
            )
    yield Phrase("Winning attackers move in. Break tests, retreats and draws follow your rulebook.")
    if not section.breached:
        yield Phrase("Agree whether a beaten holder who does not flee must leave.")
    if section.kind == "tower":
        yield Phrase("A tower is entered only from the courtyard or the next section.")


def _rams(play: RealmsPlay, section: Section) -> Iterator[Line]:
    is_a_target = not section.breached and section.held_by != "attacker"
    for key in in_service(play, "attacker") if is_a_target else ():
        ram = play.pack.equipment[key]
        if needs := ram.breaches_on.get(section.kind):
            face = needs if needs == D6.faces[-1] else f"{needs}+"
            text = Phrase("It breaches this section on {face}, in the combat phase.", face=face)
            yield Line(text, ram.name)


def _fittings(play: RealmsPlay, section: Section) -> Iterator[Line]:
    """What stands on it, and what the defender's upgrades do there."""
    items = play.pack.equipment
    placed = [piece.kind for piece, at in revealed_places(play).items() if at == section.id]
    defended = section.held_by != "attacker"
    free = [key for key, item in items.items() if item.side == "defender" and not item.price]
    for key in dict.fromkeys([*placed, *(free if defended else ())]):
        # A save is of no use to a section that has been breached.
        if (text := items[key].text) and not (items[key].save and section.breached):
            yield Line(text, items[key].name)
    if machine := machine_on(play, section.id):
        falls = Phrase("Its crew may defend the tower. It is destroyed if the tower is taken.")
        fires = Phrase("It may fire, along with up to 10 models.")
        yield Line(Joined([fires, falls if section.kind == "tower" else None], " "), machine.name)
    here = {section.kind, *(["machine"] if machine else ())}
    for key, upgrade in acting_upgrades(play, play.setup.defender).items() if defended else ():
        is_a_wall_rule = upgrade.when.defending and not upgrade.effects
        if here & _UPGRADES_ON.get(key, here if is_a_wall_rule else set()):
            yield Line(upgrade.words(play.pack), upgrade.name)


def section_rules(play: RealmsPlay, sections: Sequence[Section], section: Section) -> list[Panel]:
    beside = neighbours(sections, section)
    fight = [_bonus(play, section, beside), *_points(*_fight(play, section, beside))]
    gate = [Line(play.pack.topics["siege-gate"].text)] if section.kind == "gate" else []
    further = [*_fittings(play, section), *_rams(play, section), *gate]
    if section.breached:
        fight.append(reading(play.pack, "breach-stays"))
    return [
        Notes(Phrase("A fight here"), fight, icon="battle"),
        *notes(Phrase("Also here"), further, folds="lines", icon="rules"),
    ]
