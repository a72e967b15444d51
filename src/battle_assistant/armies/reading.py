"""Tells the formats apart by content, as messengers rename files and lists get pasted."""

import re
from pathlib import Path

from battle_assistant.armies.builder_json import is_builder_list, read_builder_list
from battle_assistant.armies.guessing import to_unit, whole_points
from battle_assistant.armies.json_entry import JsonEntry
from battle_assistant.armies.keywords import faction_of
from battle_assistant.armies.listing import Roster, clean_name, no_list, no_points
from battle_assistant.armies.recruit_json import is_recruit_list, read_recruit_list
from battle_assistant.armies.text_list import read_text_list
from battle_assistant.battle.army import ArmyList
from battle_assistant.files.documents import Document, parse_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.limits import too_many
from battle_assistant.files.plain_text import MEGABYTE, read_text, tidy, too_large
from battle_assistant.wording import Phrase, Place, Refusal

LARGEST_JSON = 3 * MEGABYTE
LARGEST_TEXT = 100_000
# More than ten times what a large army needs, and few enough to be read at once.
MOST_JSON_GROUPS = 20_000
MOST_LINES = 5_000

# A text list may start with a bracket too, as in `[draft] Dwarfs`.
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+["}]')
_ABOVE_JSON = re.compile(r'\A(?:[^\n{\[]*+\n){1,5}(?=\{\s*+")')
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
# What a messenger puts before a copied message: `[24.12.26, 18:05] Ute: `.
_CHAT_STAMP = re.compile(r"^\[[0-9][0-9.:/, ]{4,21}(?:\s?[AP]M)?\] [^:\n]{1,40}: ", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```[a-z]*$|\A```|```\Z", re.MULTILINE)


def read_army_file(path: Path) -> ArmyList:
    return parse_army(read_text(path), str(path))


def parse_army(text: str, name: str) -> ArmyList:
    """The list in `text`, or a FileFault that calls the text `name`."""
    if len(text) > LARGEST_JSON:
        raise too_large(name, LARGEST_JSON)
    text = _unwrapped(tidy(text))
    if not text.strip():
        raise FileFault(name, Phrase("The file is empty."))
    is_json = _JSON.match(text)
    if is_json and text.count("{") > MOST_JSON_GROUPS:
        raise FileFault(name, too_many(MOST_JSON_GROUPS))
    if not is_json and (len(text) > LARGEST_TEXT or text.count("\n") > MOST_LINES):
        raise FileFault(name, no_list().reason)
    document = parse_document(text, name) if is_json else Document(name, None)
    try:
        roster = _read_json(document.data) if is_json else read_text_list(text, name)
        return _army_list(roster, name)
    except FileFault:
        raise
    except Refusal as refusal:
        if refusal.place:
            raise document.fault(refusal.reason, refusal.place) from None
        raise FileFault(name, refusal.reason) from None


def _unwrapped(text: str) -> str:
    """Without what chats and terminals put around a list. Every line keeps its number."""
    text = _CODE_FENCE.sub("", _CHAT_STAMP.sub("", _COLOUR.sub("", text)).rstrip())
    return _ABOVE_JSON.sub(lambda above: "\n" * above[0].count("\n"), text)


def _read_json(data: object) -> Roster:
    if isinstance(data, dict) and is_recruit_list(data):
        return read_recruit_list(JsonEntry(data))
    if isinstance(data, dict) and is_builder_list(data):
        return read_builder_list(JsonEntry(data))
    # A backup of Old World Builder holds all of a player's lists.
    place: Place = ("lists",) if isinstance(data, dict) else ()
    entries = data.get("lists") if isinstance(data, dict) else data
    found = enumerate(entries if isinstance(entries, list) else [])
    lists = [JsonEntry(entry, (*place, at)) for at, entry in found if is_builder_list(entry)]
    if len(lists) > 1:
        raise Refusal(Phrase("This file holds {count} lists. Export just one.", count=len(lists)))
    if not lists:
        raise no_list()
    return read_builder_list(lists[0])


def _army_list(roster: Roster, file: str) -> ArmyList:
    if not roster.listings:
        raise Refusal(Phrase("This list has no units."))
    if not any(listing.points for listing in roster.listings):
        raise no_points()
    units = []
    for listing in roster.listings:
        try:
            units.append(to_unit(listing))
        except Refusal as refusal:
            if listing.line:
                raise FileFault(file, refusal.reason, listing.line) from None
            raise refusal.under(*listing.place) from None
    total = whole_points(sum(listing.points for listing in roster.listings))
    stated = whole_points(roster.stated_points or 0)
    limit = whole_points(roster.points_limit or 0)
    army = clean_name(roster.army)
    return ArmyList.read(
        {
            "name": clean_name(roster.name) or None,
            "army": army or None,
            "faction": faction_of(army),
            # New Recruit writes -1 for no limit.
            "points_limit": limit if limit > 0 else None,
            "stated_points": stated if stated not in (0, total) else None,
            "units": units,
        }
    )
