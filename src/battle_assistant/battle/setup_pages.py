"""How a rule system describes the pages of its set-up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from battle_assistant.battle.army import LIST_KEY, ArmyList
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Number, Question, Several
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase, Wording

Draft: TypeAlias = Mapping[str, Any]
Fields: TypeAlias = list[Question[Any]]


def flattened(nested: Mapping[str, Any], *, with_empty_groups: bool = False) -> dict[str, Any]:
    """`{"a": {"b": 1}}` as `{"a.b": 1}`. An army list stays whole."""
    flat: dict[str, Any] = {}
    for key, value in nested.items():
        if isinstance(value, Mapping) and key != LIST_KEY and (value or not with_empty_groups):
            inner = flattened(value, with_empty_groups=with_empty_groups)
            flat |= {f"{key}.{path}": one for path, one in inner.items()}
        else:
            flat[key] = value
    return flat


def as_draft(setup: Mapping[str, Any]) -> dict[str, Any]:
    """A set-up's values, flat. An ally is switched on by a flag under its own path."""
    flat = flattened(setup)
    named = (key for key in flat if key.endswith(".player"))
    return empty_groups(setup) | {key.removesuffix(".player"): True for key in named} | flat


def empty_groups(setup: Mapping[str, Any]) -> dict[str, Any]:
    """A set-up's groups without keys, such as a second square with nothing on it."""
    return {key: {} for key, value in setup.items() if value == {}}


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    """`{"a.b": 1}` as `{"a": {"b": 1}}`. An empty group takes in the keys below it."""
    tree: dict[str, Any] = {}
    for path, value in flat.items():
        *parents, key = path.split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[key] = branch.get(key, {}) if value == {} else value
    return tree


def is_under(key: str, paths: Iterable[str]) -> bool:
    return any(key == path or key.startswith(f"{path}.") for path in paths)


def points_field(side: Side, usual: int, step: int, presets: Sequence[int]) -> Number:
    return Number(f"{side}.points", Phrase("Points"), 1, default=usual, step=step, presets=presets)


@frozen
class Assortment(Several):
    """A long list of options. Those `at_hand` are switches too, and the `rare` are folded."""

    at_hand: Sequence[str] = ()
    rare: Sequence[str] = ()
    rare_label: Wording = ""


@frozen
class ListUse:
    """What a force's army list does in the set-up. Its functions speak of dotted paths."""

    fills: Callable[[ArmyList], Mapping[str, Any]]
    # Warnings, given the values that the page's fields would have.
    check: Callable[[ArmyList, Mapping[str, Any]], Sequence[Wording]]
    # Whether a key's value stands beside the list, given whether it was declared for this battle.
    leaves: Callable[[ArmyList, str, Any, bool], bool]
    hint: Wording | None = None
    # What the list cannot tell for certain in this battle. The hint says why.
    guesses: Sequence[str] = ()
    # Whether a key's value, remembered with the list, fits only a battle with other free points.
    is_stale: Callable[[ArmyList, str, Any], bool] = lambda *_: False


@frozen
class Need:
    """Something that a pairing may leave out, and that is not "none" for that.

    `paths` are fields or groups of them. A pairing that names any of them has said it all.
    It is asked `before` the battle; or only `along` with another need of its page, as none is
    the usual answer; or `later` by the battle itself, for which its fields' defaults provide.
    """

    label: Wording
    paths: Sequence[str]
    asked: Literal["before", "along", "later"] = "before"

    @classmethod
    def of(cls, field: Question[Any]) -> "Need":
        return cls(field.label, [field.key])

    @classmethod
    def along(cls, *fields: Question[Any]) -> list["Need"]:
        return [cls(field.label, [field.key], "along") for field in fields]


@frozen
class Memory:
    """What is remembered with a player, by its keys within the force. The rest is one battle's.

    `lasting` is true of the player in any role. `usual` describes the army that they mostly
    field, so a page on which they field another, `in_other_role`, neither gives nor takes it.
    A stored entry may not say which army it describes; `was_other_role` tells from its fields.
    """

    lasting: Sequence[str] = ()
    usual: Sequence[str] = ()
    in_other_role: bool = False
    was_other_role: Callable[[Mapping[str, Any]], bool] | None = None


@frozen
class SetupPage:
    """One page of the set-up screen. Field keys are dotted paths into the set-up.

    `force` is the path of the force that the page describes: the screen then asks for its player
    first. `more` are the fields that few battles need. `ally` is the path of a force that the
    page offers to add. With `lists`, the force may have an army list, in its field `army`.
    """

    title: Wording
    fields: Sequence[Question[Any]]
    more: Sequence[Question[Any]] = ()
    force: str | None = None
    ally: str | None = None
    lists: ListUse | None = None
    needs: Sequence[Need] = ()
    memory: Memory = Memory()
    # Fields that the battle asks for or works out by itself, if its set-up lacks them.
    dispensable: Sequence[str] = ()
    # Fields that the players must state: they start empty, and a remembered value is confirmed.
    firm: Sequence[str] = ()

    @property
    def all_fields(self) -> Fields:
        return [*self.fields, *self.more]

    @property
    def side(self) -> Side | None:
        return next((side for side in SIDES if is_under(self.force or "", [side])), None)

    def fields_of(self, need: Need) -> Fields:
        return [field for field in self.all_fields if is_under(field.key, need.paths)]
