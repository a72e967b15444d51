"""The kinds of effect that an upgrade can have.

Each kind holds its figures, names the ids that it mentions, and says itself in words. The
procedure that it bears on asks for it with `effects_of`.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Protocol, TypeAlias, get_args

from pydantic import BeforeValidator

from battle_assistant.battle.model import Entry, Few, Id, Model, Positive, Whole, YesNo, plain_keys
from battle_assistant.battle.tables import Notation
from battle_assistant.dice import notation
from battle_assistant.spelling import find_id
from battle_assistant.systems.mighty_realms.pack.realm import Stronghold
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.wording import Joined, Phrase, Refusal, Wording, signed


class Names(Protocol):
    """The parts of the pack that effects speak of."""

    @property
    def territories(self) -> Mapping[str, Entry]: ...
    @property
    def machines(self) -> Mapping[str, Entry]: ...
    @property
    def equipment(self) -> Mapping[str, Equipment]: ...


class Effect(Model):
    kind: str
    # Whether one upgrade may have several of this kind.
    repeats: ClassVar[bool] = False
    # Whether the player has to bring more models for it.
    needs_models: ClassVar[bool] = False

    def words(self, pack: Names) -> Wording:
        raise NotImplementedError

    def mentions(self) -> Iterator[tuple[str, str | None, str]]:
        """Each key that holds an id, with that id and the part of the pack that must have it."""
        return iter(())


class Once(Effect):
    """The round screen keeps track of whether it has been used."""

    kind: Literal["once"]

    def words(self, pack: Names) -> Wording:
        return Phrase("It can be used once a battle.")


class Veterans(Effect):
    kind: Literal["veterans"]

    def words(self, pack: Names) -> Wording:
        return Phrase("One unit may be named as veterans.")


class FirstTurn(Effect):
    kind: Literal["first-turn"]
    bonus: Whole

    def words(self, pack: Names) -> Wording:
        return Phrase("{bonus} on a roll-off for the first turn.", bonus=signed(self.bonus))


class FreeTroops(Effect):
    """The upgrade's text says which."""

    kind: Literal["free-troops"]
    for_ally: YesNo = False
    needs_models = True

    def words(self, pack: Names) -> Wording:
        if self.for_ally:
            return Phrase("The ally brings more troops for free.")
        return Phrase("The army brings more troops for free.")


class FreeMachines(Effect):
    """Without a `machine`, the defender chooses."""

    kind: Literal["free-machines"]
    machine: Id | None = None
    count: dict[Stronghold, Few]
    repeats = True
    needs_models = True

    def words(self, pack: Names) -> Wording:
        # House tables may have removed a place that only this count still names.
        counts = Joined(
            Joined([pack.territories[place].name, count], " ")
            for place, count in self.count.items()
            if place in pack.territories
        )
        return Phrase(
            "The defender has free war machines ({machine}): {counts}.",
            machine=pack.machines[self.machine].name if self.machine else Phrase("any kind"),
            counts=counts,
        )

    def mentions(self) -> Iterator[tuple[str, str | None, str]]:
        yield "machine", self.machine, "machines"


class FreeItem(Effect):
    """Siege equipment, in a siege in which the army is on the side that can use it."""

    kind: Literal["free-item"]
    item: Id
    count: Few = 1
    repeats = True

    def words(self, pack: Names) -> Wording:
        item = pack.equipment[self.item]
        items = item.counted(self.count)
        if item.side == "attacker":
            return Phrase("The attacker in a siege gets {items} for free.", items=items)
        return Phrase("The defender in a siege gets {items} for free.", items=items)

    def mentions(self) -> Iterator[tuple[str, str | None, str]]:
        yield "item", self.item, "equipment"


class Sabotage(Effect):
    kind: Literal["sabotage"]
    needs: Positive

    def words(self, pack: Names) -> Wording:
        return Phrase(
            "Before a siege, the defender sabotages each of these on {needs}+: {items}.",
            needs=self.needs,
            items=Joined(item.name for item in pack.equipment.values() if item.can_be_sabotaged),
        )


class Reward(Effect):
    kind: Literal["reward"]
    dice: Notation
    times: Positive

    def words(self, pack: Names) -> Wording:
        return Phrase(
            "A defender who wins gets {dice} × {times} resource points.",
            dice=notation(self.dice),
            times=self.times,
        )


AnyEffect: TypeAlias = (
    Once | Veterans | FirstTurn | FreeTroops | FreeMachines | FreeItem | Sabotage | Reward
)
KINDS: Mapping[str, type[Effect]] = {
    get_args(model.model_fields["kind"].annotation)[0]: model for model in get_args(AnyEffect)
}


def _read_effect(raw: object) -> object:
    """The kind may be spelt in any letter case, and stand alone if it needs no figures."""
    if isinstance(raw, Effect):
        return raw
    keys = plain_keys(raw) if isinstance(raw, Mapping) else {"kind": raw}
    if keys.get("kind") is None:
        raise Refusal(Phrase("This is missing."), ("kind",))
    try:
        kind = find_id(keys["kind"], dict.fromkeys(KINDS, ()))
    except Refusal as refusal:
        raise refusal.under("kind") if isinstance(raw, Mapping) else refusal from None
    return KINDS[kind].read({**keys, "kind": kind})


WrittenEffect: TypeAlias = Annotated[
    AnyEffect, BeforeValidator(_read_effect, json_schema_input_type=AnyEffect | str)
]
