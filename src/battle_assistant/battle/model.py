"""Building blocks for rule packs and set-ups, tolerant of how people type."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from battle_assistant.spelling import (
    find_id,
    needs_keys,
    quoted,
    read_line,
    read_whole,
    read_yes_no,
    refuse_unknown_keys,
    unknown,
)
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

Side: TypeAlias = Literal["attacker", "defender"]
SIDES: tuple[Side, Side] = ("attacker", "defender")


def opponent(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


def side_name(side: str) -> Wording:
    return Phrase("Attacker") if side == "attacker" else Phrase("Defender")


def plain_key(key: object) -> str:
    return str(key).strip().casefold().replace("-", "_").replace(" ", "_")


def plain_keys(raw: Mapping[Any, Any]) -> dict[str, object]:
    """The same mapping with `War-Machines` read as `war_machines`."""
    plain: dict[str, object] = {}
    for key, value in raw.items():
        if plain_key(key) in plain:
            raise Refusal(Phrase("The key {key} is given twice.", key=quoted(key)), (str(key),))
        plain[plain_key(key)] = value
    return plain


class Model(BaseModel):
    """Frozen; refuses unknown keys; a key left empty counts as not given."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, raw: Any) -> Any:
        if not isinstance(raw, Mapping):
            return raw
        fields = cls.__pydantic_fields__
        keys = raw if raw.keys() <= fields.keys() else plain_keys(raw)
        refuse_unknown_keys(keys, fields)
        return {key: value for key, value in keys.items() if value is not None}

    @classmethod
    def read(cls, raw: object, pack: object = None) -> Self:
        """Validate, with ids looked up in `pack`, or raise a Refusal for the first fault."""
        try:
            return cls.model_validate(raw, context=pack)
        except ValidationError as error:
            raise first_refusal(error) from None


def first_refusal(error: ValidationError) -> Refusal:
    fault = error.errors(include_url=False)[0]
    place = tuple(key for key in fault["loc"] if key != "[key]")
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, Refusal):
        return cause.under(*place)
    return Refusal(_cause(fault), place)


def _cause(fault: ErrorDetails) -> Wording:
    value, limits = quoted(fault["input"]), fault.get("ctx", {})
    match fault["type"]:
        case "missing" | "union_tag_not_found":
            return Phrase("This is missing.")
        case "string_too_short" | "too_short":
            return Phrase("This must not be empty.")
        case "greater_than_equal":
            return Phrase("{value} is less than {limit}.", value=value, limit=limits["ge"])
        case "less_than_equal":
            return Phrase("{value} is more than {limit}.", value=value, limit=limits["le"])
        case "too_long":
            return Phrase("There are more than {limit} entries.", limit=limits["max_length"])
        case "dict_type" | "model_type" | "model_attributes_type":
            return needs_keys(fault["input"])
        case "list_type" | "tuple_type":
            return Phrase("A list such as [a, b] is needed here, not {value}.", value=value)
        case "union_tag_invalid":
            return unknown(limits["tag"], limits["expected_tags"].replace("'", "").split(", "))
    return Phrase("{value} is not possible here.", value=value)


_whole = BeforeValidator(read_whole)
Whole = Annotated[int, Field(ge=-100_000, le=100_000), _whole]
Count = Annotated[int, Field(ge=0, le=100_000), _whole]
Positive = Annotated[int, Field(ge=1, le=100_000), _whole]
Few = Annotated[int, Field(ge=0, le=30), _whole]
YesNo = Annotated[bool, BeforeValidator(read_yes_no)]
Label = Annotated[str, BeforeValidator(lambda raw: read_line(raw))]
Name = Annotated[str, Field(min_length=1), BeforeValidator(lambda raw: read_line(raw))]
Prose = Annotated[str, BeforeValidator(lambda raw: read_line(raw, 2000))]
Id = Annotated[
    str, Field(min_length=1), BeforeValidator(lambda raw: read_line(raw).lower().replace(" ", "-"))
]


def spelt(*ids: str, **other_names: str) -> BeforeValidator:
    """Accepts fixed ids in any letter case. A keyword gives its id one more name."""
    names: dict[str, tuple[str, ...]] = dict.fromkeys(ids, ())
    names |= {key.replace("_", "-"): (name,) for key, name in other_names.items()}
    return BeforeValidator(lambda raw: find_id(raw, names))


SideId = Annotated[Side, spelt(attacker="Angreifer", defender="Verteidiger")]


class Text(Model):
    """Rule text. One language is enough, and a bare string serves both."""

    en: Prose = ""
    de: Prose = ""

    @model_validator(mode="before")
    @classmethod
    def _from_bare_string(cls, raw: Any) -> Any:
        return {"en": raw} if isinstance(raw, str) else raw

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not (self.en or self.de):
            raise Refusal(Phrase("This must not be empty."))
        return self

    def in_language(self, language: str) -> str:
        return (self.de or self.en) if language == "de" else (self.en or self.de)


class Countable(Model):
    """`plural` follows a number, and `singular` the number 1 if the name itself does not fit."""

    name: Text
    singular: Text | None = None
    plural: Text | None = None

    def counted(self, count: Wording) -> Wording:
        form = (self.singular or self.name) if count == 1 else self.plural
        # Without its plural, nothing is known of how the name reads after a number.
        return Joined([count, form], " ") if self.plural else Joined([count, self.name], " × ")


class Entry(Model):
    """Something in a rule pack that a file may name by its id, its name or an alias."""

    name: Text
    text: Text | None = None
    aliases: tuple[Label, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.name.en, self.name.de, *self.aliases)))


def find_entry(raw: object, entries: Mapping[str, Entry]) -> str:
    if isinstance(raw, str) and raw in entries:
        return raw
    return find_id(raw, {key: entry.spellings for key, entry in entries.items()})


def known(section: str) -> BeforeValidator:
    """Turns a name into an id of the pack's `section`, for models read with a pack."""

    def to_id(raw: object, info: ValidationInfo) -> object:
        return raw if info.context is None else find_entry(raw, getattr(info.context, section))

    return BeforeValidator(to_id)
