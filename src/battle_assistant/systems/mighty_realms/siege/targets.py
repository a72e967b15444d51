"""What becomes of each hit: its target, the save, and the models on a breached section."""

from collections.abc import Sequence

from battle_assistant.battle.findings import ruling
from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.panels import Fortress, Notes, Panel, Section
from battle_assistant.battle.questions import Choice, Flag, Number, Option
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6, percent
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.systems.mighty_realms.siege.batteries import Shot
from battle_assistant.systems.mighty_realms.siege.fortress import (
    BREACH,
    PLACES,
    STATIONS,
    equipped,
    save_of,
    section_name,
    section_option,
)
from battle_assistant.systems.mighty_realms.siege.machines import (
    Machine,
    destroyed_key,
    machines_of,
    sections_now,
)
from battle_assistant.wording import Joined, Phrase, Wording

NO_TARGET = "none"
MOST_OCCUPANTS = 60


def save_remark(save: int | None) -> Wording | None:
    if save is None:
        return None
    return Phrase("saves on {save}+ ({chance})", save=save, chance=percent(D6.at_least(save)))


def is_saved(day: Day, key: str, target: Wording, save: int | None) -> bool:
    if save is None:
        return False
    roll = Roll(key, Phrase("Save: {target}", target=target), [D6], help=save_remark(save))
    outcome = Flag(key, Phrase("Saved: {target}", target=target))
    return day.decide(outcome, day.ask(roll)[0] >= save, roll=roll)


def roll_occupants(day: Day, section: Section, key: str) -> None:
    name, hit_on = section_name(section), day.pack.siege.occupants_hit_on
    rule = Phrase("One die each: on {face}+ the model takes an S3 hit with AP −1.", face=hit_on)
    label = Phrase("{section} is breached. How many models are on it?", section=name)
    models = day.ask(Number(key, label, high=MOST_OCCUPANTS, presets=(0, 5, 10, 12), help=rule))
    if models:
        label = Phrase("Models hit on {section}", section=name)
        roll = Roll(f"{key}.hits", label, [D6] * models, help=rule)
        hits = sum(face >= hit_on for face in day.ask(roll))
        day.decide(Number(roll.key, label, high=models), hits, Phrase("S3, AP −1"), roll=roll)


class Barrage:
    """One side's hits, taken one by one."""

    def __init__(self, day: Day, side: Side) -> None:
        self.day = day
        self.side = side
        self.sections = equipped(day, day.state.answer(PLACES, {}))
        self.destroyed: list[Machine] = []
        self.breached: list[Section] = []
        self._hits = 0

    def hit_machine(self, shot: Shot) -> None:
        enemy = opponent(self.side)
        left = {m.id: m for m in machines_of(self.day, enemy) if m not in self.destroyed}
        stations = self.day.state.answer(STATIONS, {}) if enemy == "defender" else {}
        by_id = {section.id: section for section in self.sections}
        options, saves = [], {}
        for key, machine in left.items():
            place = by_id.get(stations.get(key, ""))
            # Only a reinforced tower shelters a machine; a reinforced gate saves just itself.
            saves[key] = save_of(self.day, place.id) if place and place.kind == "tower" else None
            kind = self.day.pack.machines[machine.kind].name if machine.listed else None
            detail = Joined([kind, section_name(place) if place else None, save_remark(saves[key])])
            options.append(Option(key, machine.name, detail or None))
        label = Phrase("{firer} hits a war machine. Which one?", firer=shot.firer)
        if target := self._strike(label, shot, options, saves):
            outcome = Flag(
                destroyed_key(enemy, left[target]),
                Phrase("Destroyed: {target}", target=left[target].name),
            )
            if self.day.decide(outcome, True):
                self.destroyed.append(left[target])

    def hit_section(self, shot: Shot) -> None:
        left = {
            section.id: section
            for section in self.sections
            if section not in self.breached and not (shot.underground and section.kind == "gate")
        }
        saves = {key: save_of(self.day, key) for key in left}
        options = [section_option(left[key], save_remark(save)) for key, save in saves.items()]
        label = Phrase("{firer}: a hit on a section. Which one?", firer=shot.firer)
        if target := self._strike(label, shot, options, saves):
            name = section_name(left[target])
            if self.day.decide(
                Flag(BREACH + target, Phrase("Breached: {target}", target=name)), True
            ):
                self.breached.append(left[target])

    def _strike(
        self, label: Wording, shot: Shot, options: Sequence[Option], saves: dict[str, int | None]
    ) -> str | None:
        """The target that the hit gets through to, if any."""
        self._hits += 1
        if not options:
            return None
        day = self.day

        def context() -> list[Panel]:
            fortress = [Fortress(None, sections_now(day))] if self.side == "attacker" else []
            return [*fortress, Notes(None, [ruling(day.pack, "artillery-targets")])]

        unreachable = Option(NO_TARGET, Phrase("None in range and sight"))
        choice = Choice(
            f"{self.side}_target.{self._hits}",
            label,
            options if shot.underground else [*options, unreachable],
            next((key for key, save in saves.items() if save is None), None),
            help=Phrase("Miners need no range or sight, but cannot reach the gate.")
            if shot.underground
            else Phrase("Check on the table that it is in this machine's range and sight."),
            by=day.setup.player(self.side),
            context=context,
        )
        target = day.ask(choice)
        if target == NO_TARGET or is_saved(
            day, f"save.{self._hits}", choice.describe(target), saves[target]
        ):
            return None
        return target
