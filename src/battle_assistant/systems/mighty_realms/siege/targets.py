"""What becomes of each hit: its target, the save, and the models on a breached section."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.panels import Fortress, Notes, Panel, Section
from battle_assistant.battle.questions import Choice, Flag, Number, Option
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.dice import D6, percent
from battle_assistant.systems.mighty_realms.keys import BreachedByArtillery, Destroyed
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.batteries import Shot
from battle_assistant.systems.mighty_realms.siege.fortress import (
    GATE,
    STATIONS,
    equipped,
    revealed_places,
    save_of,
    section_name,
    section_option,
)
from battle_assistant.systems.mighty_realms.siege.machines import Machine, machines_of, sections_now
from battle_assistant.wording import Joined, Phrase, Wording

NO_TARGET = "none"
MOST_OCCUPANTS = 60
_UNREACHABLE = Option(NO_TARGET, Phrase("None in range and sight"))
_UNDERGROUND = Phrase("Miners need no range or sight, but cannot reach the gate.")
_IN_SIGHT = Phrase("Check on the table that it is in this machine's range and sight.")


def breach_of(section: Section) -> Wording:
    if section.kind == "gate":
        return Phrase("The gate is breached")
    return Phrase("{target} is breached", target=section_name(section))


def save_remark(save: int | None) -> Wording | None:
    if save is None:
        return None
    return Phrase("saves on {save}+ ({chance})", save=save, chance=percent(D6.at_least(save)))


def is_saved(
    play: RealmsPlay, key: str, target: Wording, save: int | None, subject: str = ""
) -> bool:
    if save is None:
        return False
    label = Phrase("Save for {target}", target=target)
    roll = Roll(key, label, [D6], help=save_remark(save), subject=subject, needs=save)
    passed = Phrase("{target} passes the save", target=target)
    failed = Phrase("{target} fails the save", target=target)
    outcome = Flag(key, passed, denial=failed, subject=subject)
    return play.decide(outcome, play.ask(roll)[0] >= save, roll=roll)


def roll_occupants(play: RealmsPlay, section: Section, key: str) -> None:
    name, hit_on = section_name(section), play.pack.siege.occupants_hit_on
    rule = Phrase("One die each: on {face}+ the model takes an S3 hit with AP −1.", face=hit_on)
    label = Phrase("{breach}. How many models are on it?", breach=breach_of(section))
    usual, owner = (0, 5, 10, 12), play.setup.defender.player
    models = play.ask(
        Number(key, label, high=MOST_OCCUPANTS, presets=usual, help=rule, about=owner)
    )
    if models:
        label = Phrase("Models hit on {section}", section=name)
        roll = Roll(f"{key}.hits", label, [D6] * models, help=rule, about=owner, needs=hit_on)
        hits = sum(face >= hit_on for face in play.ask(roll))
        play.decide(Number(roll.key, label, high=models), hits, Phrase("S3, AP −1"), roll=roll)


class _Target(NamedTuple):
    """Something that is left to hit. A barrage takes out what it destroys."""

    option: Option
    save: int | None


class Barrage:
    """One side's hits, taken one by one. `machines` are the enemy's."""

    def __init__(self, play: RealmsPlay, side: Side) -> None:
        self.play = play
        self.side = side
        self.sections = {one.id: one for one in equipped(play, revealed_places(play))}
        self.machines = machines_of(play, opponent(side))
        self.destroyed: list[str] = []
        self.breached: list[str] = []
        self._hits = 0
        self._uses: Counter[str] = Counter()

    @cached_property
    def _machines_left(self) -> dict[str, _Target]:
        stations = self.play.state.answer(STATIONS, {}) if self.side == "attacker" else {}

        def target(machine: Machine) -> _Target:
            place = self.sections.get(stations.get(machine.id, ""))
            # Only a reinforced tower shelters a machine; a reinforced gate saves just itself.
            save = save_of(self.play, place.id) if place and place.kind == "tower" else None
            kind = self.play.pack.machines[machine.kind].name if machine.listed else None
            detail = Joined([kind, section_name(place) if place else None, save_remark(save)])
            return _Target(Option(machine.id, machine.name, detail or None), save)

        return {machine.id: target(machine) for machine in self.machines}

    @cached_property
    def _sections_left(self) -> dict[str, _Target]:
        saves = ((section, save_of(self.play, key)) for key, section in self.sections.items())
        return {
            one.id: _Target(section_option(one, save_remark(save)), save) for one, save in saves
        }

    def hit_machine(self, shot: Shot) -> None:
        left = self._machines_left
        label = Phrase("{firer} hits a war machine. Which one?", firer=shot.firer)
        if target := self._strike("machine", label, shot, left):
            label = Phrase("{target} is destroyed", target=left[target].option.label)
            if self.play.decide(Flag(Destroyed(opponent(self.side), target).key, label), True):
                self.destroyed.append(left.pop(target).option.id)

    def hit_section(self, shot: Shot) -> None:
        left = self._sections_left
        reached = {k: one for k, one in left.items() if not shot.underground or k != GATE}
        label = Phrase("{firer}: which section is hit?", firer=shot.firer)
        if target := self._strike("section", label, shot, reached):
            breach = breach_of(self.sections[target])
            if self.play.decide(Flag(BreachedByArtillery(target).key, breach), True):
                self.breached.append(left.pop(target).option.id)

    def _context(self) -> list[Panel]:
        fortress = [Fortress(None, sections_now(self.play))] if self.side == "attacker" else []
        return [*fortress, Notes(None, [reading(self.play.pack, "artillery-targets")])]

    def _strike(
        self,
        kind: Literal["machine", "section"],
        label: Wording,
        shot: Shot,
        targets: Mapping[str, _Target],
    ) -> str | None:
        """The target that the hit gets through to, if any."""
        self._hits += 1
        # A table ruling may give one die a second hit.
        self._uses[shot.id] += 1
        if not targets:
            return None
        play, hit = self.play, f"{self.side}.{kind}.{shot.id}.{self._uses[shot.id]}"
        unreachable = [] if shot.underground else [_UNREACHABLE]
        choice = Choice(
            f"{self.side}_target.{self._hits}",
            label,
            [*(one.option for one in targets.values()), *unreachable],
            next((key for key, one in targets.items() if one.save is None), None),
            help=_UNDERGROUND if shot.underground else _IN_SIGHT,
            by=play.setup.player(self.side),
            context=self._context,
            subject=f"target.{hit}",
        )
        target = play.ask(choice)
        if target not in targets:
            return None
        option, save = targets[target]
        saved = is_saved(play, f"save.{self._hits}", option.label, save, f"save.{hit}")
        return None if saved else target
