"""The difference between two JSON documents, so that a small step takes little room in a save."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

# The keys down to a value, and its new value. Without one, it is removed.
Change: TypeAlias = list[Any]


def changes_between(old: Any, new: Any, *keys: str | int) -> Iterator[Change]:
    # Equal values may still differ in their order or their types.
    if old == new and repr(old) == repr(new):
        return
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict) and _keeps_its_order(old, new):
        yield from ([[*keys, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from changes_between(old[key], value, *keys, key)
            else:
                yield [[*keys, key], value]
    else:
        yield [[*keys], new]


def _keeps_its_order(old: dict[Any, Any], new: dict[Any, Any]) -> bool:
    """Whether changing key by key gives the new order, in which added keys come last."""
    return [*(key for key in old if key in new), *(key for key in new if key not in old)] == [*new]


def applied(document: Any, changes: Iterable[Change]) -> Any:
    """The document is changed in place, and takes over the changes' values."""
    for keys, *value in changes:
        if not keys:
            (document,) = value
            continue
        node = document
        for key in keys[:-1]:
            node = node[key]
        if not value:
            del node[keys[-1]]
        elif isinstance(node, list) and keys[-1] == len(node):
            node.append(value[0])
        else:
            node[keys[-1]] = value[0]
    return document
