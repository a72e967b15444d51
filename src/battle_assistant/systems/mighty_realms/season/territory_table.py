"""Territories from a spreadsheet: pasted cells or a CSV file, in German or English."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import LARGEST_FILE, tidy, too_large
from battle_assistant.season.chronicle import MOST_TERRITORIES, Chronicle, Territory
from battle_assistant.season.findings import no_such_territory
from battle_assistant.season.names import Spellings, by_key
from battle_assistant.spelling import comparable, name_key, quoted
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_HEADINGS = {
    "name": "name territory territories territory-name gebiet gebiete gebietsname ort region feld",
    "type": "type kind terrain typ art gelände gebietstyp gebietsart geländeart",
    "owner": "owner player realm besitzer besitzerin spieler spielerin eigentümer reich",
    "river": "river fluss",
    "coast": "coast sea küste meer",
    "fully_wooded": "fully-wooded wooded bewaldet voll-bewaldet vollständig-bewaldet",
    "artefact": "artefact artifact artefakt",
    "neighbours": "neighbours neighbors borders nachbarn nachbargebiete grenzt-an",
}
_KEYS = {comparable(word): key for key, words in _HEADINGS.items() for word in words.split()}
_YES_OR_NO = ("river", "coast", "fully_wooded")
_TICKS = dict.fromkeys(("x", "1", "j", "y", "✓", "✔"), "yes") | dict.fromkeys("0n-–", "no")
_NOTHING = frozenset({"-", "–", "—", "neutral", "none", "nobody", "niemand", "keiner", "keine"})
_SEPARATORS = "\t;,"
_MOST_FAULTS = 50

_Row = tuple[int, list[str]]


@dataclass
class Pasted:
    """A line with a fault gives no territory. `new_owners` have no realm yet."""

    territories: list[Territory] = field(default_factory=list)
    faults: list[FileFault] = field(default_factory=list)
    new_owners: list[str] = field(default_factory=list)
    # The territories' keys that the table has.
    columns: list[str] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)


def _rows(text: str, separator: str, name: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise FileFault(
            name, Phrase("A bracket or quote opened here is not closed."), line
        ) from None


def _keys(cells: Sequence[str]) -> list[str | None]:
    return [_KEYS.get(comparable(cell[:40])) for cell in cells]


def _is_heading(cells: Sequence[str]) -> bool:
    return {"name", "type"} <= set(_keys(cells))


def _table(text: str, name: str) -> tuple[_Row | None, list[_Row]]:
    """The headings, if any, and the rows below them. A title may stand above."""
    # A table sent through a chat often comes in a code fence.
    text = re.sub(r"(?m)^```.*", "", text)
    lines = text.split("\n")
    for number, line in enumerate(lines[:20]):
        for separator in _SEPARATORS:
            if _is_heading(line.split(separator)):
                heading, *rows = _rows("\n" * number + "\n".join(lines[number:]), separator, name)
                return heading, [row for row in rows if row[1] != heading[1]]
    first = next((line for line in lines if line.strip()), "")
    return None, list(_rows(text, next((one for one in _SEPARATORS if one in first), ","), name))


def _columns(heading: _Row | None, name: str) -> list[str | None]:
    if heading is None:
        return ["name", "type", "owner"]
    keys = _keys(heading[1])
    for position, key in enumerate(keys):
        if key and key in keys[:position]:
            first, second = heading[1][keys.index(key)], heading[1][position]
            cause = Phrase(
                "The columns {first} and {second} mean the same. Rename or remove one.",
                first=quoted(first),
                second=quoted(second),
            )
            raise FileFault(name, cause, heading[0])
    return keys


def _entry(columns: Sequence[str | None], cells: Sequence[str]) -> dict[str, object]:
    if any(cells[len(columns) :]):
        raise Refusal(
            Phrase(
                "This line has more cells than there are headings. Without headings, the columns "
                "are name, type and owner."
            )
        )
    entry: dict[str, object] = {}
    for key, cell in zip(columns, cells, strict=False):
        if key in _YES_OR_NO and cell:
            entry[key] = _TICKS.get(cell.casefold(), cell)
        elif key and cell and (key == "name" or cell.casefold() not in _NOTHING):
            names = [one.strip() for one in re.split(r"[,;|\n]", cell) if one.strip()]
            entry[key] = names if key == "neighbours" else cell
    return entry


def read_territories(text: str, name: str, chronicle: Chronicle, rules: RealmRules) -> Pasted:
    """Every faulty line is named. Only a table that cannot be read at all is refused."""
    if len(text) > LARGEST_FILE:
        raise too_large(name, LARGEST_FILE)
    heading, rows = _table(tidy(text), name)
    if not rows:
        raise FileFault(name, Phrase("There is no territory in this table."))
    if len(rows) > MOST_TERRITORIES:
        raise FileFault(
            name, Phrase("There are more than {limit} entries.", limit=MOST_TERRITORIES)
        )
    columns, pasted = _columns(heading, name), Pasted()
    pasted.columns = [key for key in columns if key]
    titles = dict(zip(columns, heading[1], strict=True)) if heading else {}
    if heading:
        unread = (title for key, title in zip(columns, heading[1], strict=True) if not key)
        pasted.ignored_columns = [title for title in unread if title]

    def column(key: str) -> list[str]:
        at = columns.index(key) if key in columns else None
        return [
            " ".join(cell.split())
            for _, cells in rows
            if at is not None
            for cell in cells[at : at + 1]
        ]

    players = [one.player for one in chronicle.realms]
    places = by_key([*(one.name for one in chronicle.territories), *column("name")])
    spellings, seen = (
        Spellings(rules.pack, by_key([*players, *column("owner")]), places),
        set[str](),
    )
    for line, cells in rows:
        try:
            pasted.territories.append(_territory(_entry(columns, cells), spellings, seen))
        except Refusal as refusal:
            key = str(refusal.place[0]) if refusal.place else ""
            cause: Wording = Joined([titles.get(key, key), refusal.reason], ": ")
            pasted.faults.append(FileFault(name, cause, line))
        if len(pasted.faults) >= _MOST_FAULTS:
            stop = Phrase("There are too many faults to read on from here.")
            pasted.faults.append(FileFault(name, stop, line))
            break
    owners = dict.fromkeys(one.owner for one in pasted.territories)
    pasted.new_owners = [one for one in owners if one and one not in players]
    return pasted


def _territory(entry: dict[str, object], spellings: Spellings, seen: set[str]) -> Territory:
    territory = Territory.read(entry, spellings)
    if territory.name in seen:
        raise Refusal(Phrase("{name} is listed twice.", name=quoted(territory.name)))
    seen.add(territory.name)
    for other in territory.neighbours:
        if name_key(other) not in spellings.places:
            fault = no_such_territory("realm", other, spellings.places.values())
            raise Refusal(fault.message, ("neighbours",))
    return territory
