"""An upgrade: when it applies, and a list of effects."""

from collections.abc import Iterator, Mapping
from typing import Any, Self, TypeVar

from pydantic import (
    ModelWrapValidatorHandler,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from battle_assistant.battle.model import plain_key
from battle_assistant.spelling import quoted
from battle_assistant.systems.mighty_realms.pack.effects import Effect, Names, Reward, WrittenEffect
from battle_assistant.systems.mighty_realms.pack.realm import Building, When
from battle_assistant.systems.mighty_realms.pack.upgrade_flags import (
    FLAGS,
    FlaggedUpgrade,
    as_flags,
)
from battle_assistant.wording import Joined, Phrase, Place, Refusal, Wording

EffectT = TypeVar("EffectT", bound=Effect)
_RULE_KEYS = ("when", "effects")


class Upgrade(Building):
    when: When = When()
    effects: tuple[WrittenEffect, ...] = ()
    # Kept as they were written, as even a flag that does nothing is in the fingerprint.
    _flags: FlaggedUpgrade | None = None

    @property
    def is_for_battles(self) -> bool:
        """Any other acts only on the campaign map."""
        return bool(self.text or self.effects or not self.when.is_always)

    @property
    def names_a_reward(self) -> bool:
        """Also as a flag that would act once the upgrade had a text."""
        return bool(self.having(Reward) or (self._flags and self._flags.reward))

    def having(self, kind: type[EffectT]) -> list[EffectT]:
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def words(self, pack: Names) -> Wording:
        """What it does: its text, or else what its effects say."""
        return self.text or Joined((effect.words(pack) for effect in self.effects), " ")

    def mentions(self) -> Iterator[tuple[Place, str | None, str]]:
        """Each id with its place as it was written, and the part of the pack that must have it."""
        if self._flags and self._flags.free_machines:
            yield ("free_machines", "kind"), self._flags.free_machines.kind, "machines"
        for position, effect in enumerate(self.effects):
            for key, mentioned, part in effect.mentions():
                yield ("effects", position, key), mentioned, part

    def flagged(self) -> FlaggedUpgrade | None:
        return self._flags or as_flags(self, self.when, self.effects)

    def __eq__(self, other: object) -> bool:
        """In whichever form the two were written."""
        if not isinstance(other, Upgrade):
            return NotImplemented
        return (dict(self), self.flagged()) == (dict(other), other.flagged())

    @model_validator(mode="after")
    def _has_each_kind_once(self) -> Self:
        for position, effect in enumerate(self.effects):
            if not effect.repeats and effect.kind in (one.kind for one in self.effects[:position]):
                reason = Phrase("An upgrade can have {kind} only once.", kind=quoted(effect.kind))
                raise Refusal(reason, ("effects", position))
        return self

    @model_validator(mode="wrap")
    @classmethod
    def _read_flags(cls, raw: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        flags = _given(raw, FLAGS)
        if not flags:
            return read(raw)
        if _given(raw, _RULE_KEYS):
            reason = Phrase(
                "{key} is the older way to write an upgrade. This one has “when” or “effects”, "
                "so say it there.",
                key=quoted(flags[0]),
            )
            raise Refusal(reason, (flags[0],))
        flagged = FlaggedUpgrade.read(_without(raw, _RULE_KEYS))
        rules = {"when": flagged.when(), "effects": flagged.effects()}
        upgrade = read(flagged.as_building() | rules)
        upgrade._flags = flagged
        return upgrade

    @model_serializer(mode="wrap")
    def _store(self, dump: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        """Stored as it was written, and hashed as flags wherever they can express it."""
        if flagged := self._flags if info.round_trip else self.flagged():
            return flagged.model_dump(
                mode=info.mode,
                exclude_unset=info.exclude_unset,
                exclude_defaults=info.exclude_defaults,
            )
        return dump(self)


def _given(raw: object, keys: tuple[str, ...]) -> list[str]:
    pairs = raw.items() if isinstance(raw, Mapping) else ()
    return [key for key, value in pairs if plain_key(key) in keys and value is not None]


def _without(raw: Mapping[str, object], keys: tuple[str, ...]) -> dict[str, object]:
    return {key: value for key, value in raw.items() if plain_key(key) not in keys}


def in_the_form_of(
    written: Mapping[str, object], change: Mapping[str, object]
) -> Mapping[str, object]:
    """A written upgrade, in the form in which a house table changes it key by key."""
    wants_rules = bool(_given(change, _RULE_KEYS))
    if not _given(written, FLAGS if wants_rules else _RULE_KEYS):
        return written
    try:
        upgrade = Upgrade.read(written)
    except Refusal:
        return written  # Reading the whole pack says what is wrong, and where.
    rest = _without(written, (*FLAGS, *_RULE_KEYS))
    if wants_rules:
        when = upgrade.when.model_dump(mode="json", exclude_defaults=True)
        effects = [one.model_dump(mode="json", exclude_defaults=True) for one in upgrade.effects]
        return rest | {"when": when, "effects": effects}
    if flagged := upgrade.flagged():
        return rest | flagged.model_dump(mode="json", include=set(FLAGS), exclude_unset=True)
    return written
