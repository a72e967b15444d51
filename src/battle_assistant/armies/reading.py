"""Tells the formats apart by content, as messengers rename files and lists get pasted."""

import re

from battle_assistant.armies.builder_json import is_builder_list, read_builder_list
from battle_assistant.armies.guessing import to_units, whole_points
from battle_assistant.armies.json_entry import JsonEntry
from battle_assistant.armies.keywords import faction_of
from battle_assistant.armies.listing import (
    NotAList,
    ReadList,
    Roster,
    another_game,
    check_unit_count,
    clean_name,
    no_list,
    no_points,
    several_lists,
)
from battle_assistant.armies.recruit_json import is_recruit_list, read_recruit_list
from battle_assistant.armies.text_list import read_text_list
from battle_assistant.battle.army import ArmyList
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.limits import too_many
from battle_assistant.files.plain_text import MEGABYTE, tidy, too_large
from battle_assistant.wording import Phrase, Place, Plural, Refusal, Wording

LARGEST_JSON = 3 * MEGABYTE
LARGEST_TEXT = 100_000
# More than ten times what a large army needs, and few enough to be read at once.
MOST_JSON_GROUPS = 20_000
MOST_LINES = 5_000
_MOST_SHOWN = 10

# A text list may start with a bracket too, as in `[draft] Dwarfs`.
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+["}]')
_ROSTER = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*?<(?:!DOCTYPE )?(?:\w+:)?roster\b")
_ABOVE_JSON = re.compile(r'\A(?:[^\n{\[]*+\n){1,5}(?=\{\s*+")')
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
# What a messenger puts before a copied message: `[24.12.26, 18:05] Ute: `, or with a dash.
_TIME = r"[0-9]{1,2}[:.][0-9]{2}(?::[0-9]{2})?(?:\s?[APap]\.?[Mm]\.?)?"
_CHAT_STAMP = re.compile(
    r"^\u200e?(?:\[[0-9][0-9.:/, -]{4,21}(?:\s?[AP]M[0-9.:/, ]{0,12})?\] ?"
    rf"|(?:[0-9][0-9./-]{{5,9}},? |(?=[0-9]{{1,2}}:)){_TIME} [-–] )[^:\n]{{1,40}}: ",
    re.MULTILINE,
)
_CODE_FENCE = re.compile(r"^```[a-z]*$|\A```|```\Z", re.MULTILINE)


def parse_army(text: str, name: str) -> ArmyList:
    return read_list(text, name).army


def read_list(text: str, name: str) -> ReadList:
    """The list in `text`, or a FileFault that calls the text `name`."""
    if len(text) > LARGEST_JSON:
        raise too_large(name, LARGEST_JSON)
    text = _unwrapped(tidy(text))
    if not text.strip():
        raise NotAList(name, Phrase("The file is empty."))
    try:
        if _JSON.match(text):
            return _from_json(text, name)
        if _ROSTER.match(text):
            return _from_xml(text, name)
        if len(text) > LARGEST_TEXT or text.count("\n") > MOST_LINES:
            raise no_list()
        return _read(read_text_list(text, name), name)
    except FileFault:
        raise
    except Refusal as refusal:
        fault = NotAList if refusal.reason == no_list().reason else FileFault
        raise fault(name, refusal.reason) from None


def _from_json(text: str, name: str) -> ReadList:
    if text.count("{") > MOST_JSON_GROUPS:
        raise Refusal(too_many(MOST_JSON_GROUPS))
    document = parse_document(text, name)
    try:
        return _read(_read_json(document.data), name)
    except Refusal as refusal:
        raise document.fault(refusal.reason, refusal.place) if refusal.place else refusal from None


def _from_xml(text: str, name: str) -> ReadList:
    from battle_assistant.armies.roster_xml import line_at, parse_roster

    # Each list in the JSON is an element too.
    data = parse_roster(text, name, 2 * MOST_JSON_GROUPS)
    try:
        return _read(_read_json(data), name)
    except Refusal as refusal:
        line = line_at(data, refusal.place)
        raise FileFault(name, refusal.reason, line) if line else refusal from None


def _read(roster: Roster, file: str) -> ReadList:
    remarks: list[Wording] = [
        Phrase("Line {line} was not taken as a unit: “{text}”", line=line, text=clean_name(text))
        for line, text in roster.passed_over[:_MOST_SHOWN]
    ]
    if more := len(roster.passed_over[_MOST_SHOWN:]):
        remarks.append(Plural("Nor was {count} more line.", "Nor were {count} more lines.", more))
    remarks += [
        Phrase(
            "Line {line} was read as {count} units of {points} points each. Please check it.",
            line=one.line or 0,
            count=one.copies,
            points=whole_points(one.points / one.copies),
        )
        for one in roster.unconfirmed[:_MOST_SHOWN]
    ]
    if roster.edition:
        remarks.append(another_game(roster.edition).reason)
    return ReadList(_army_list(roster, file), tuple(remarks))


def _unwrapped(text: str) -> str:
    """Without what chats and terminals put around a list. Every line keeps its number."""
    text = _CODE_FENCE.sub("", _CHAT_STAMP.sub("", _COLOUR.sub("", text)).rstrip())
    return _ABOVE_JSON.sub(lambda above: "\n" * above[0].count("\n"), text)


def _read_json(data: object) -> Roster:
    if isinstance(data, dict) and is_recruit_list(JsonEntry(data)):
        return read_recruit_list(JsonEntry(data))
    if isinstance(data, dict) and is_builder_list(data):
        return read_builder_list(JsonEntry(data))
    # A backup of Old World Builder holds all of a player's lists.
    place: Place = ("lists",) if isinstance(data, dict) else ()
    entries = data.get("lists") if isinstance(data, dict) else data
    found = enumerate(entries if isinstance(entries, list) else [])
    lists = [JsonEntry(entry, (*place, at)) for at, entry in found if is_builder_list(entry)]
    if len(lists) > 1:
        raise several_lists(len(lists))
    if not lists:
        raise no_list()
    return read_builder_list(lists[0])


def _army_list(roster: Roster, file: str) -> ArmyList:
    if not roster.listings:
        raise Refusal(Phrase("This list has no units."))
    if not any(listing.points for listing in roster.listings):
        raise no_points()
    army = clean_name(roster.army)
    faction, units = faction_of(army), []
    for listing in roster.listings:
        try:
            units += to_units(listing, faction)
        except Refusal as refusal:
            if listing.line:
                raise FileFault(file, refusal.reason, listing.line) from None
            raise refusal.under(*listing.place) from None
    check_unit_count(len(units))
    total = whole_points(sum(listing.points for listing in roster.listings))
    stated = whole_points(roster.stated_points or 0)
    limit = whole_points(roster.points_limit or 0)
    return ArmyList.read(
        {
            "name": clean_name(roster.name) or None,
            "army": army or None,
            "faction": faction,
            # New Recruit writes -1 for no limit.
            "points_limit": limit if limit > 0 else None,
            "stated_points": stated if stated not in (0, total) else None,
            "units": units,
        }
    )
