"""House tables at random, as a GM might tinker with any rule system's data."""

import json
from copy import deepcopy

from battle_assistant.rulebooks.loading import shipped_content

# Keys of questions, ids with a meaning of their own, and ids with separators in them.
AWKWARD_IDS = [
    "vortex",
    "sight",
    "river",
    "weather",
    "winds",
    "night",
    "ruins",
    "scenario",
    "rounds",
    "first-turn",
    "briefing",
    "ending",
    "facts",
    "winner",
    "summary",
    "claim",
    "territory",
    "butchery",
    "sabotage",
    "relief",
    "reveal",
    "terrain",
    "breaches",
    "volleys",
    "purchases",
    "attacker_fire",
    "none",
    "nothing",
    "pass",
    "units",
    "wall",
    "gate",
    "draw",
    "forfeit",
    "first",
    "other",
    "mk.2",
    "st.-anna",
    "7",
    "deployment.1",
    "breach.gate",
    "größe",
    "hail",
]
_WORDING = (
    "name",
    "text",
    "aliases",
    "credit",
    "topics",
    "rulings",
    "revision",
    "label",
    "layouts",
)
_NUMBERS = (0, 0, 1, 7, 30, 200, 100_000)
_DICE = ("D3", "D10", "3D6", "10D10")


def _places(content, place=()):
    """Each value with its container, its key, and the keys down to it."""
    pairs = content.items() if isinstance(content, dict) else enumerate(content)
    for key, value in pairs:
        is_text = isinstance(value, dict) and value.keys() <= {"en", "de"}
        if key not in _WORDING and not is_text:
            yield content, key, (*place, key)
            if isinstance(value, dict | list):
                yield from _places(value, (*place, key))


def _entries(content):
    def is_entry(parent, key, place):
        has_name = isinstance(parent[key], dict) and "name" in parent[key]
        return isinstance(parent, dict) and len(place) > 1 and has_name

    return [one for one in _places(content) if is_entry(*one)]


def _mention(content, old, new):
    for parent, key, _ in list(_places(content)):
        if parent[key] == old and key != "kind":
            parent[key] = new


def _remove_entry(content, chance):
    parent, key, _ = chance.choice(_entries(content))
    gone = parent.pop(key)
    if parent:
        heir = chance.choice(list(parent))
        _mention(content, key, heir)
        if "roll" in gone:
            _one_row(parent, heir)


def _one_row(rows, key):
    ends = [int(end) for row in rows.values() for end in row["roll"].split("-")]
    row = {**rows[key], "roll": f"{min(ends)}-{max(ends)}"}
    rows.clear()
    rows[key] = row


def _empty_section(content, chance):
    chance.choice(_entries(content))[0].clear()


def _rename_entry(content, chance):
    parent, key, _ = chance.choice(_entries(content))
    new = chance.choice(AWKWARD_IDS)
    parent[new] = {**parent.pop(key), "name": f"Our {new}", "aliases": []}
    _mention(content, key, new)


def _copy_entry(content, chance):
    parent, key, _ = chance.choice(_entries(content))
    new = chance.choice(AWKWARD_IDS)
    parent[new] = {**deepcopy(parent[key]), "name": f"Our {new}", "aliases": []}


def _borrow_key(content, chance):
    parent, key, _ = chance.choice(_entries(content))
    lenders = [one for one in parent.values() if isinstance(one, dict)]
    lender = deepcopy(chance.choice(lenders))
    parent[key] |= {one: lender[one] for one in lender if one not in (*_WORDING, "roll")}


def _change_value(content, chance):
    parent, key, _ = chance.choice(list(_places(content)))
    value = parent[key]
    if value in ("true", "false"):
        parent[key] = "true" if value == "false" else "false"
    elif isinstance(value, str) and value.lstrip("-").isdigit():
        parent[key] = str(chance.choice(_NUMBERS))
    elif isinstance(value, str) and value[-2:] in ("D3", "D6", "10"):
        parent[key] = chance.choice(_DICE)
    elif isinstance(value, list) and chance.random() < 0.5:
        parent[key] = chance.choice([[], value * 2])
    else:
        del parent[key]


def _other_dice(content, chance):
    if tables := content.get("tables"):
        table, (count, sides) = chance.choice(list(tables.values())), chance.choice(_THROWS)
        rows = list(table["rows"].items())[:2]
        spans = (
            [f"{count}", f"{count + 1}-{count * sides}"]
            if rows[1:]
            else [f"{count}-{count * sides}"]
        )
        table["dice"] = f"{count}D{sides}"
        table["rows"] = {
            key: {**row, "roll": span} for (key, row), span in zip(rows, spans, strict=False)
        }


_THROWS = ((1, 3), (1, 10), (2, 6), (10, 10))


def _chain_tables(content, chance):
    """Every row of a table leads on, to a new table or to any other."""
    tables = content.setdefault("tables", {})
    new = chance.choice(AWKWARD_IDS)
    tables.setdefault(
        new, {"name": f"Our {new}", "dice": "D6", "rows": {"any": {"roll": "1-6", "name": "Any"}}}
    )
    start = chance.choice([one for one in ("weather", "winds") if one in tables] or list(tables))
    for source, target in ((start, new), (new, chance.choice([None, *tables]))):
        link = chance.choice(["then", "then", "then", "each_round", "on_demand"])
        for row in tables[source]["rows"].values() if target else ():
            row[link] = target


_CHANGES = (
    *(_remove_entry, _rename_entry, _copy_entry, _change_value, _change_value) * 2,
    *(_empty_section, _borrow_key, _other_dice, _chain_tables, _chain_tables),
)


def _difference(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = {key: _difference(old.get(key), new[key]) for key in new if old.get(key) != new[key]}
    return dict.fromkeys((key for key in old if key not in new), "remove") | changed


def any_house_tables(system, chance):
    """One change, with those that it makes necessary. It may well be one that is refused."""
    shipped = json.loads(json.dumps(shipped_content(system)))
    content = deepcopy(shipped)
    chance.choice(_CHANGES)(content, chance)
    return {"system": system, **_difference(shipped, content)}
