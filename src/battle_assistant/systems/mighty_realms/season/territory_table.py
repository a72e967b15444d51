"""Territories from the rows of a spreadsheet, in German or English."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import TypeAlias

from battle_assistant.frozen import frozen
from battle_assistant.season.names import Spellings, by_key
from battle_assistant.spelling import comparable, listed_twice, name_key
from battle_assistant.systems.mighty_realms.season.chronicle import (
    MOST_TERRITORIES,
    MapTerritory,
    RealmsChronicle,
)
from battle_assistant.systems.mighty_realms.season.faults import no_such_territory
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.wording import Phrase, Refusal, Wording

# What a word in the column of types may mean besides a type. No id is empty.
IMPASSABLE = ""
YES_OR_NO = ("river", "coast", "fully_wooded")
MOST_FAULTS = 50

_HEADINGS = {
    "name": "name territory territories territory-name gebiet gebiete gebietsname ort region feld",
    "type": "type kind terrain typ art gelände gebietstyp gebietsart geländeart",
    "owner": "owner player realm besitzer besitzerin spieler spielerin eigentümer reich",
    "river": "river fluss",
    "coast": "coast sea küste meer",
    "fully_wooded": "fully-wooded wooded bewaldet voll-bewaldet vollständig-bewaldet",
    "artefact": "artefact artifact artefakt",
    "neighbours": "neighbours neighbors borders nachbarn nachbargebiete grenzt-an",
    "at": "at cell zelle",
}
_KEYS = {comparable(word): key for key, words in _HEADINGS.items() for word in words.split()}
_TICKS = dict.fromkeys(("yes", "ja", "true", "wahr", *"x1jy✓✔✅☑"), "yes")
_TICKS |= dict.fromkeys("0n-–—☐", "no")
_NOTHING = re.compile(
    r"[-–—?./(\[ ]*+(0|n/?a|neutral[es]?|no ?(ne|one|body)|free|un(owned|claimed|occupied)|vacant"
    r"|empty|niemand|keine[rs]?|frei|leer|offen|unbesetzt|herrenlos|niemandsland)?[)\]?. ]*",
    re.IGNORECASE,
)
# A title may stand above the headings.
_TOP_ROWS = 20
MOST_ROWS = MOST_TERRITORIES + _TOP_ROWS

# A line's number and its cells.
Row: TypeAlias = tuple[int, list[str]]


@frozen
class Told:
    """What the GM has said about a table. It wins over what the app would guess."""

    has_headings: bool | None = None
    # A position for each of a territory's keys, or None for no column.
    columns: Mapping[str, int | None] = field(default_factory=dict)
    types: Mapping[str, str] = field(default_factory=dict)
    is_nobody: Mapping[str, bool] = field(default_factory=dict)
    drops_strays: bool = False


@dataclass
class Pasted:
    """What a table gives. A line with a fault or an unexplained type gives no territory."""

    territories: list[MapTerritory] = field(default_factory=list)
    faults: list[tuple[int, Refusal]] = field(default_factory=list)
    has_headings: bool = False
    # Each column's heading, or else its first cell.
    titles: list[str] = field(default_factory=list)
    columns: dict[str, int] = field(default_factory=dict)
    # The keys for which the GM has yet to name a column.
    open_columns: list[str] = field(default_factory=list)
    unknown_types: dict[str, str | None] = field(default_factory=dict)
    is_nobody: dict[str, bool] = field(default_factory=dict)
    # By `name_key`.
    impassable: dict[str, str] = field(default_factory=dict)
    # Whether a neighbour is named that is not on the map.
    has_strays: bool = False
    # A warning for each pair of spellings that count as one name.
    merged: dict[tuple[str, str], Wording] = field(default_factory=dict)


def _keys(cells: Sequence[str]) -> list[str | None]:
    return [_KEYS.get(comparable(cell[:40])) for cell in cells]


def _guess(rows: Sequence[Row], kinds: Set[str]) -> tuple[int | None, int | None]:
    """Which row has the headings, and which column holds types if no heading says so."""
    top = [cells for _, cells in rows[:_TOP_ROWS]]
    for row, cells in enumerate(top):
        if {"name", "type"} <= set(_keys(cells)):
            return row, None
    types = [[at for at, one in enumerate(cells) if comparable(one) in kinds] for cells in top]
    filled = [sum(map(bool, cells)) for cells in top]
    # The fullest row may be the headings, where "Capital" is no type.
    below = types[filled.index(max(filled)) + 1 :]
    counts = Counter(at for found in (below if any(below) else types) for at in found)
    column = max(sorted(counts), key=counts.__getitem__, default=None)
    first = next((row for row, found in enumerate(types) if column in found), len(top))
    fullest = max(filled[:first], default=0)
    return filled.index(fullest) if fullest > 1 else None, column


def _lay_out(rows: Sequence[Row], told: Told, kinds: Set[str]) -> tuple[Pasted, Sequence[Row]]:
    """Which column is which, and the rows below the headings."""
    heading, types_at = _guess(rows, kinds)
    rows = rows[heading or 0 :]
    titles = rows[0][1]
    if has_headings := heading is not None if told.has_headings is None else told.has_headings:
        rows, keys = [row for row in rows if row[1] != titles], _keys(titles)
    else:
        titles = max((cells for _, cells in rows), key=len)
        usual = ("name", "type", "owner") if types_at in (1, None) else ()
        keys = [usual[at] if at < len(usual) else None for at in range(len(titles))]
    if "type" not in keys:
        keys = ["type" if at == types_at else key for at, key in enumerate(keys)]
    said = {key: at for key, at in told.columns.items() if (at or 0) < len(titles)}
    keys = [None if key in said or at in said.values() else key for at, key in enumerate(keys)]
    found = {key: at for at, key in enumerate(keys) if key and keys.count(key) == 1} | said
    columns = {key: at for key in _HEADINGS if (at := found.get(key)) is not None}
    unsure = [key for key in _HEADINGS if key in ("name", "type", *keys) and key not in columns]
    return Pasted([], [], has_headings, titles, columns, unsure), rows


def _neighbours(cell: str, places: Mapping[str, str], marks: str = "\n;|, ") -> Iterator[str]:
    """Divides a cell at ever weaker marks. A blank divides only what are names on their own."""
    cell = cell.strip()
    if places.get(name_key(cell), "").casefold() == cell.casefold() or not marks:
        yield from filter(None, [cell])
    elif marks == " " and not all(name_key(word) in places for word in cell.split()):
        yield from [cell] if name_key(cell) in places or not _NOTHING.fullmatch(cell) else []
    else:
        for part in cell.split(marks[0]):
            yield from _neighbours(part, places, marks[1:])


def _entries(
    rows: Sequence[Row], pasted: Pasted, told: Told, players: Mapping[str, str], kinds: Set[str]
) -> list[dict[str, str]]:
    """Each row's cells by key, with the words for types, ticks and nobody put plainly."""
    table: dict[str, list[str]] = {}
    for key, at in pasted.columns.items():
        column = ["".join(cells[at : at + 1]) for _, cells in rows]
        column = column if key == "neighbours" else [" ".join(one.split()) for one in column]
        words = [one for one in dict.fromkeys(column) if one]
        meant: dict[str, str] = {}
        if key == "type":
            unknown = (one for one in words if comparable(one) not in kinds)
            pasted.unknown_types = {one: told.types.get(one) for one in unknown}
        elif key == "owner":
            for one in words:
                usually = bool(_NOTHING.fullmatch(one)) and name_key(one) not in players
                pasted.is_nobody[one] = told.is_nobody.get(one, usually)
            meant = {one: "" for one in words if pasted.is_nobody[one]}
        elif key == "artefact":
            meant = {one: "" for one in words if _NOTHING.fullmatch(one)}
        elif key in YES_OR_NO:
            # Some programs tick a cell with the column's own heading.
            ticks = {pasted.titles[at].casefold(): "yes"} if pasted.has_headings else {}
            meant = {
                one: (ticks | _TICKS).get(one.casefold().strip("\ufe0f"), one) for one in words
            }
            meant[""] = "no" if "yes" in meant.values() else ""
        table[key] = [meant.get(one, one) for one in column]
    return [{key: one[at] for key, one in table.items() if one[at]} for at in range(len(rows))]


def read_territories(
    rows: Sequence[Row], told: Told, chronicle: RealmsChronicle, rules: RealmRules
) -> Pasted:
    """Names every faulty line, and all that the GM has yet to explain."""
    if len(rows) > MOST_ROWS:
        raise Refusal(Phrase("There are more than {limit} entries.", limit=MOST_TERRITORIES))
    types = rules.pack.territories
    kinds = {comparable(word) for key, one in types.items() for word in (key, *one.spellings)}
    pasted, rows = _lay_out(rows, told, kinds) if rows else (Pasted(), rows)
    if pasted.open_columns:
        return pasted
    if not rows:
        raise Refusal(Phrase("There is no territory in this table."))
    players = by_key(one.player for one in chronicle.realms)
    entries = _entries(rows, pasted, told, players, kinds)
    names, owners = ([one[key] for one in entries if key in one] for key in ("name", "owner"))
    places = by_key([*(one.name for one in chronicle.territories), *names])
    spellings = Spellings([rules.pack], by_key([*players.values(), *owners]), places)
    barriers = {word for word, meaning in pasted.unknown_types.items() if meaning == IMPASSABLE}
    pasted.impassable = by_key(
        one.get("name", "") for one in entries if one.get("type") in barriers
    )
    seen: dict[str, str] = {}
    for (line, cells), entry in zip(rows, entries, strict=True):
        try:
            if any(cells[len(pasted.titles) :]):
                raise Refusal(Phrase("This line has more cells than there are headings."))
            _add(entry, pasted, told, spellings, seen)
        except Refusal as refusal:
            pasted.faults.append((line, refusal))
        if len(pasted.faults) >= MOST_FAULTS:
            stop = Phrase("There are too many faults to read on from here.")
            pasted.faults.append((line, Refusal(stop)))
            break
    return pasted


def _add(
    entry: dict[str, str], pasted: Pasted, told: Told, spellings: Spellings, seen: dict[str, str]
) -> None:
    word, places = entry.get("type", ""), spellings.places
    if not (kind := pasted.unknown_types.get(word, word)) and word:
        return
    borders = by_key(_neighbours(entry.get("neighbours", ""), places))
    kept = [key for key in reversed(borders) if key in places and key not in pasted.impassable]
    given = {**entry, "type": kind, "neighbours": [places[key] for key in kept]}
    territory = MapTerritory.read(given, spellings)
    if territory.name in seen:
        raise Refusal(listed_twice(seen[territory.name], entry["name"]))
    seen[territory.name] = entry["name"]
    for stray in (name for key, name in borders.items() if key not in places):
        pasted.has_strays = True
        if not told.drops_strays:
            fault = no_such_territory("realm", stray, places.values())
            raise Refusal(fault.message, ("neighbours",))
    pasted.territories.append(territory)
    for key in ("name", "owner"):
        if (ours := getattr(territory, key)) and ours.lower() != entry[key].lower():
            pasted.merged[ours, entry[key]] = listed_twice(ours, entry[key])
