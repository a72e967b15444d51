"""Old World Builder's JSON."""

from battle_assistant.armies.builder_prices import BuilderUnit
from battle_assistant.armies.json_entry import JsonEntry
from battle_assistant.armies.listing import Listing, Roster, check_unit_count, clean_name
from battle_assistant.armies.wizards import level_named, with_items
from battle_assistant.battle.army import Category
from battle_assistant.wording import Phrase, Refusal

_SECTIONS: dict[str, Category] = {
    "characters": "characters",
    "lords": "characters",
    "heroes": "characters",
    "core": "core",
    "special": "special",
    "rare": "rare",
    "mercenaries": "mercenaries",
    "allies": "allies",
}


def is_builder_list(data: object) -> bool:
    if not isinstance(data, dict):
        return False
    sections = [data[key] for key in _SECTIONS if isinstance(data.get(key), list)]
    units = (unit for section in sections for unit in section if isinstance(unit, dict))
    return bool(sections) and ("army" in data or any("name_en" in unit for unit in units))


def read_builder_list(root: JsonEntry) -> Roster:
    composition = root.text("armyComposition") or root.text("army")
    entries = [(unit, kind) for key, kind in _SECTIONS.items() for unit in root.children(key)]
    check_unit_count(len(entries))
    listings = [_listing(entry, category, composition) for entry, category in entries]
    unpriced = [entry for entry, _ in entries if not entry.has("points")]
    if unpriced and len(unpriced) < len(entries):
        raise Refusal(Phrase("This unit has no points."), unpriced[0].place)
    return Roster(
        listings, name=root.text("name"), army=root.text("army"), points_limit=root.number("points")
    )


def _listing(entry: JsonEntry, category: Category, composition: str) -> Listing:
    unit = BuilderUnit(entry, composition, _is_character(entry, category))
    command, mounts = unit.command(), list(unit.gear("mounts"))
    offered = [option for parent in (entry, *command, *mounts) for option in unit.options(parent)]
    chosen = [
        *command,
        *filter(unit.is_active, offered),
        *unit.items(),
        *unit.gear("equipment", "armor"),
    ]
    alias = entry.text("id").partition(".")[0]
    return Listing(
        # German names are incomplete, so the English one is the unit's name in every language.
        name=_name(entry) or entry.text("name") or alias,
        nickname=entry.text("name"),
        alias=alias,
        points=unit.points(),
        models=unit.models,
        category=category,
        character=unit.character,
        wizard_level=with_items(_wizard_level(unit, offered), *map(_name, chosen)),
        lore=entry.text("activeLore") or next(iter(entry.texts("lores")), ""),
        mount=_name(mounts[0]) if mounts else "",
        options=[_name(option) for option in chosen],
        rules=[entry.child("specialRules").text("name_en")],
        place=entry.place,
    )


def _name(entry: JsonEntry) -> str:
    return clean_name(entry.text("name_en") or entry.text("name_de"))


def _is_character(entry: JsonEntry, category: Category) -> bool:
    if category not in ("mercenaries", "allies"):
        return category == "characters"
    # These two sections mix characters and regiments; the unit says where it stands at home.
    homes = entry.child("armyComposition")
    places = [entry.text("unitType"), *(homes.child(army).text("category") for army in homes.data)]
    return any(_SECTIONS.get(place) == "characters" for place in places)


def _wizard_level(unit: BuilderUnit, offered: list[JsonEntry]) -> int:
    levels = [(level, option) for option in offered if (level := level_named(_name(option)))]
    if chosen := [level for level, option in levels if unit.is_active(option)]:
        return max(chosen)
    # The level that a wizard starts with is not always an option, only the upgrades are.
    return min((level for level, _ in levels), default=1) - 1
