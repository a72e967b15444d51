"""`@frozen`: a frozen dataclass that is quick to define and to make.

`@dataclass(frozen=True)` compiles six methods for each class: a quarter of a command's time.
This compiles only `__init__`. It is mypy that refuses to change one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

ClassT = TypeVar("ClassT", bound=type)


@overload
def frozen(cls: ClassT, /) -> ClassT: ...
@overload
def frozen(*, eq: bool = True, kw_only: bool = False) -> Callable[[ClassT], ClassT]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, kw_only: bool = False) -> Any:
    if cls is None:
        return partial(frozen, eq=eq, kw_only=kw_only)
    # For a class without a docstring, `dataclass` would work one out.
    cls.__doc__ = cls.__doc__ or cls.__name__
    dataclass(cls, eq=False, repr=False, kw_only=kw_only)
    cls.__repr__ = _spelt_out
    if eq:
        key = attrgetter("__class__", *(one.name for one in fields(cls) if one.compare))
        cls.__eq__ = lambda self, other: type(other) is type(self) and key(self) == key(other)
        cls.__hash__ = lambda self: hash(key(self))
    return cls


def _spelt_out(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__name__}({', '.join(shown)})"
