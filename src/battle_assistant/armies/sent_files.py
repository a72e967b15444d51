"""The one list in a file, which may be an archive such as `.rosz`, or a saved mail."""

from itertools import islice
from pathlib import Path
from typing import IO

from battle_assistant.armies.listing import NotAList, ReadList, no_list, several_lists
from battle_assistant.armies.reading import read_list
from battle_assistant.battle.army import ArmyList
from battle_assistant.files.chat_exports import LINE_BREAK
from battle_assistant.files.errors import FileFault, accessing
from battle_assistant.files.parcels import Other, pieces_in
from battle_assistant.wording import Phrase

# With the limit on each, this bounds what an archive unpacks to.
MOST_PIECES = 8


def read_army_file(path: Path) -> ArmyList:
    return read_list_file(path).army


def read_list_file(path: Path) -> ReadList:
    with accessing(path), path.open("rb") as file:
        return read_sent(file, str(path))


def read_sent(file: IO[bytes], name: str) -> ReadList:
    pieces = list(islice(pieces_in(file, name), MOST_PIECES + 1))
    if len(pieces) > MOST_PIECES:
        raise FileFault(name, Phrase("This holds many files. Unpack it, and open the list alone."))
    # A mail holds its text twice, once as a web page.
    lists: dict[tuple[int, ...], ReadList] = {}
    faults, others = list[FileFault](), list[FileFault]()
    for piece in pieces:
        if isinstance(piece, FileFault):
            raise piece
        if isinstance(piece, Other):
            others.append(piece.fault)
            continue
        try:
            read = read_list(piece.text.replace(LINE_BREAK, "\n"), piece.name)
            lists.setdefault(tuple(unit.points for unit in read.army.units), read)
        except FileFault as fault:
            (others if isinstance(fault, NotAList) else faults).append(fault)
    if len(lists) > 1:
        raise FileFault(name, several_lists(len(lists)).reason)
    if lists:
        return next(iter(lists.values()))
    causes = faults or (others if len(pieces) == 1 else [])
    raise causes[0] if causes else FileFault(name, no_list().reason)
