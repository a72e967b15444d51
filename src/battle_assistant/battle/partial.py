"""Parts of a set-up, checked field by field: a campaign file need not know all of a battle."""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from battle_assistant.battle.model import Model, first_refusal, plain_keys
from battle_assistant.battle.tables import Pack
from battle_assistant.spelling import needs_keys, refuse_unknown_keys
from battle_assistant.wording import Refusal

# A set-up, or any part of one, as JSON. Only its rule system knows the keys.
SetupKeys: TypeAlias = dict[str, Any]


def inner_model(model: type[Model], key: str) -> type[Model] | None:
    """The model of a field that holds a group of keys, such as a side or its ally."""
    annotation = model.model_fields[key].annotation if key in model.model_fields else None
    is_union = get_origin(annotation) in (Union, UnionType)
    kinds = get_args(annotation) if is_union else [annotation]
    return next((one for one in kinds if isinstance(one, type) and issubclass(one, Model)), None)


@cache
def _adapter(model: type[Model], key: str) -> TypeAdapter[Any]:
    field = model.model_fields[key]
    parts = (field.annotation, *field.metadata)
    annotation: Any = Annotated[parts] if field.metadata else field.annotation
    return TypeAdapter(annotation)


def keys_given(raw: object) -> dict[str, object]:
    if not isinstance(raw, Mapping):
        raise Refusal(needs_keys(raw))
    return {key: value for key, value in plain_keys(raw).items() if value is not None}


def read_field(model: type[Model], key: str, raw: object, pack: Pack) -> Any:
    """A field's value with ids for names, as JSON."""
    refuse_unknown_keys([key], model.model_fields)
    inner = inner_model(model, key)
    try:
        if inner and isinstance(raw, Mapping):
            return read_part(inner, raw, pack)
        adapter = _adapter(model, key)
        value = adapter.validate_python(raw, context=pack)
        return adapter.dump_python(value, mode="json", exclude_unset=True)
    except ValidationError as error:
        raise first_refusal(error).under(key) from None
    except Refusal as refusal:
        raise refusal.under(key) from None


def read_part(model: type[Model], raw: object, pack: Pack) -> SetupKeys:
    return {key: read_field(model, key, value, pack) for key, value in keys_given(raw).items()}


def defaults(model: type[Model]) -> dict[str, object]:
    """The default of each field that has one, as JSON."""
    return {
        key: _adapter(model, key).dump_python(
            field.get_default(call_default_factory=True), mode="json"
        )
        for key, field in model.model_fields.items()
        if not field.is_required()
    }


def laid_over(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `top` on it: groups of keys are merged, and anything else is replaced."""
    merged = dict(base)
    for key, value in top.items():
        both = isinstance(merged.get(key), Mapping) and isinstance(value, Mapping)
        merged[key] = laid_over(merged[key], value) if both else value
    return merged
