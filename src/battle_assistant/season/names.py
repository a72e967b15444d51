"""Names and ids in a chronicle. Reading it with `Spellings` gives each one its one spelling."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from types import UnionType
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from battle_assistant.battle.model import Name, find_entry
from battle_assistant.battle.tables import Pack
from battle_assistant.frozen import frozen
from battle_assistant.spelling import listed_twice, name_key, quoted, read_line
from battle_assistant.wording import Phrase, Refusal

LONGEST_REASON = 200


@frozen
class Spellings:
    """The spellings that hold, by `name_key`, and the packs in which ids are looked up."""

    packs: Sequence[Pack] = ()
    players: Mapping[str, str] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)


def by_key(names: Iterable[str]) -> dict[str, str]:
    """Names by their key. Of two spellings of one name, the first holds."""
    return {name_key(name): name for name in reversed(list(names))}


def refuse_twins(names: Iterable[str], *part: str) -> None:
    """Refuses a list in which two names count as one. `part` is the list's key in a file."""
    seen: dict[str, str] = {}
    for position, name in enumerate(names):
        if (key := name_key(name)) in seen:
            raise Refusal(listed_twice(seen[key], name), (*part, position) if part else ())
        seen[key] = name


def read_check_code(raw: object) -> str:
    letters = re.sub(r"[\s-]", "", str(raw)).upper()
    if not re.fullmatch("[A-Z2-7]{8}", letters):
        raise Refusal(Phrase("{value} is not a check code such as K7QD-M2XA.", value=quoted(raw)))
    return f"{letters[:4]}-{letters[4:]}"


def _spelt_as_in(listing: str) -> AfterValidator:
    def respell(name: str, info: ValidationInfo) -> str:
        names: Mapping[str, str] = getattr(info.context, listing, {})
        return names.get(name_key(name), name) if names else name

    return AfterValidator(respell)


def id_in(section: str) -> AfterValidator:
    """Turns a name into an id of the pack's `section`."""

    def to_id(name: str, info: ValidationInfo) -> str:
        packs = info.context.packs if isinstance(info.context, Spellings) else [info.context]
        entries = ChainMap(*(getattr(pack, section, {}) for pack in packs))
        return find_entry(name, entries) if entries else name

    return AfterValidator(to_id)


def from_bare(key: str, kinds: type | UnionType = str) -> Any:
    """A model's validator, with which a file may give just the value of this key."""
    return model_validator(mode="before")(lambda raw: {key: raw} if isinstance(raw, kinds) else raw)


def _each_key_once(raw: Any, read: ValidatorFunctionWrapHandler) -> Any:
    given = {k: v for k, v in raw.items() if v is not None} if isinstance(raw, Mapping) else raw
    mapping = read(given)
    if len(mapping) < len(given):
        raise Refusal(Phrase("One name is given twice here, in two spellings."))
    return mapping


# For a mapping by name. A name that is left empty counts as not given.
BY_NAME = WrapValidator(_each_key_once)
ONE_OR_MORE = BeforeValidator(lambda raw: [raw] if isinstance(raw, str | Mapping) else raw)

PlayerName = Annotated[Name, _spelt_as_in("players")]
PlaceName = Annotated[Name, _spelt_as_in("places")]
Reason = Annotated[str, BeforeValidator(lambda raw: read_line(raw, LONGEST_REASON))]

CheckCode = Annotated[str, BeforeValidator(read_check_code)]
