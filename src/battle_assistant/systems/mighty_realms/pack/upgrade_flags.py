"""An upgrade written with a flag for each rule, and its translation both ways.

House tables, saves, results and editions may have this form. Effects are turned into flags for two
reasons: the fingerprints of rules revisions 1 and 2 hash them, and a house table may change one
flag of any upgrade. It never gains a flag.
"""

from collections.abc import Iterator, Sequence

from battle_assistant.battle.model import Few, Id, Model, Positive, Whole, YesNo
from battle_assistant.battle.tables import Notation
from battle_assistant.systems.mighty_realms.pack.effects import (
    AnyEffect,
    FirstTurn,
    FreeMachines,
    FreeTroops,
    Once,
    Reward,
    Sabotage,
    Veterans,
)
from battle_assistant.systems.mighty_realms.pack.realm import Building, Stronghold, When


class MachinesFlag(Model):
    kind: Id | None = None
    count: dict[Stronghold, Few]


class RewardFlag(Model):
    dice: Notation
    times: Positive


class FlaggedUpgrade(Building):
    defending: tuple[Stronghold, ...] = ()
    sieges_only: YesNo = False
    helps_ally: YesNo = False
    once: YesNo = False
    veterans: YesNo = False
    first_turn_bonus: Whole = 0
    free_troops: YesNo = False
    free_machines: MachinesFlag | None = None
    sabotage_on: Positive | None = None
    reward: RewardFlag | None = None

    def when(self) -> When:
        """Only the first flag that has a condition counts."""
        if self.defending:
            return When(defending=self.defending, siege=self.sieges_only)
        if self.helps_ally:
            return When(defending_with_ally=True)
        if self.sieges_only:
            return When(siege=True)
        if self.veterans:
            return When(main_army=True)
        return When(smaller_at_roll_off=bool(self.first_turn_bonus))

    def effects(self) -> tuple[AnyEffect, ...]:
        """With neither a text nor a condition, the flags do nothing."""
        return tuple(self._flagged()) if self.text or not self.when().is_always else ()

    def _flagged(self) -> Iterator[AnyEffect]:
        if self.once:
            yield Once(kind="once")
        if self.veterans:
            yield Veterans(kind="veterans")
        if self.first_turn_bonus:
            yield FirstTurn(kind="first-turn", bonus=self.first_turn_bonus)
        if self.free_troops:
            yield FreeTroops(kind="free-troops", for_ally=self.helps_ally)
        if free := self.free_machines:
            yield FreeMachines(kind="free-machines", machine=free.kind, count=free.count)
        if self.sabotage_on:
            yield Sabotage(kind="sabotage", needs=self.sabotage_on)
        if self.reward:
            yield Reward(kind="reward", dice=self.reward.dice, times=self.reward.times)


FLAGS = tuple(key for key in FlaggedUpgrade.model_fields if key not in Building.model_fields)


def _flags_for(effect: AnyEffect) -> dict[str, object]:
    match effect:
        case Once() | Veterans():
            return {effect.kind: True}
        case FirstTurn():
            return {"first_turn_bonus": effect.bonus}
        case FreeTroops():
            return {"free_troops": True} | ({"helps_ally": True} if effect.for_ally else {})
        case FreeMachines():
            return {"free_machines": {"kind": effect.machine, "count": effect.count}}
        case Sabotage():
            return {"sabotage_on": effect.needs}
        case Reward():
            return {"reward": {"dice": effect.dice, "times": effect.times}}
    return {}


def as_flags(building: Building, when: When, effects: Sequence[AnyEffect]) -> FlaggedUpgrade | None:
    """None if no flags mean exactly that."""
    flags: dict[str, object] = {
        "defending": when.defending or None,
        "sieges_only": when.siege or None,
        "helps_ally": when.defending_with_ally or None,
    }
    for effect in effects:
        flags |= _flags_for(effect)
    flagged = FlaggedUpgrade.read(building.as_building() | flags)
    meant = flagged.effects()
    is_same = len(meant) == len(effects) and all(effect in effects for effect in meant)
    return flagged if is_same and flagged.when() == when else None
