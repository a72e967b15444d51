"""What a unit in Old World Builder's JSON has chosen and costs. The file holds no totals."""

from collections.abc import Iterator
from functools import cached_property

from battle_assistant.armies.json_entry import JsonEntry
from battle_assistant.armies.listing import clean_name
from battle_assistant.spelling import comparable


class BuilderUnit:
    """A unit or a detachment. The file also lists every option that was not chosen."""

    def __init__(self, entry: JsonEntry, composition: str, character: bool) -> None:
        self.entry = entry
        self.composition = composition
        self.character = character
        self.models = entry.count("strength") or entry.count("minimum") or 1

    def points(self) -> float:
        return (
            self.models * self.entry.number("points")
            + sum(self._option_price(option) for option in self.entry.children("options"))
            + sum(self._price(gear) for gear in self.gear("equipment", "armor", "mounts"))
            + sum(self._price(member) for member in self.command())
            + sum(self._item_price(item) for item in self.items())
            + sum(self._detachment_price(entry) for entry in self.entry.children("detachments"))
        )

    def is_offered(self, option: JsonEntry) -> bool:
        tied_to = option.texts("armyComposition")
        return not tied_to or self.composition in tied_to

    def is_active(self, option: JsonEntry) -> bool:
        return option.flag("active") or (option.flag("alwaysActive") and self.is_offered(option))

    def gear(self, *keys: str) -> Iterator[JsonEntry]:
        for key in keys:
            for gear in self.entry.children(key):
                required = clean_name(gear.text("requiredMagicItem"))
                if gear.flag("active") and (
                    not required or comparable(required) in self._item_names
                ):
                    yield gear

    def command(self) -> list[JsonEntry]:
        for option in self.entry.children("options"):
            if option.text("name_en") == "Detachment" and self.is_active(option):
                return []
        return [member for member in self.entry.children("command") if member.flag("active")]

    def items(self) -> Iterator[JsonEntry]:
        for group in self.entry.children("items"):
            yield from group.children("selected")

    def options(self, parent: JsonEntry) -> Iterator[JsonEntry]:
        """The options on offer, chosen or not, down through those that are chosen."""
        for option in parent.children("options"):
            if self.is_active(option):
                yield option
                yield from self.options(option)
            elif self.is_offered(option):
                yield option

    @cached_property
    def _item_names(self) -> set[str]:
        return {comparable(clean_name(item.text("name_en"))) for item in self.items()}

    def _price(self, chosen: JsonEntry) -> float:
        magic = chosen.child("magic").children("selected")
        return (
            chosen.number("points") * (self.models if chosen.flag("perModel") else 1)
            + sum(self._option_price(option) for option in chosen.children("options"))
            + sum(item.number("points") * (item.count("amount") or 1) for item in magic)
        )

    def _option_price(self, option: JsonEntry) -> float:
        if option.flag("stackable"):
            count = option.count("stackableCount") or option.count("minimum")
            return count * option.number("points")
        return self._price(option) if self.is_active(option) else 0

    def _item_price(self, item: JsonEntry) -> float:
        if self.character:
            each = item.number("points")
        elif item.number("perModelPoints"):
            each = item.number("perModelPoints") * self.models
        elif item.number("perUnitPoints"):
            each = item.number("perUnitPoints")
        else:
            each = item.number("points") * (self.models if item.flag("perModel") else 1)
        return each * (item.count("amount") or 1)

    def _detachment_price(self, entry: JsonEntry) -> float:
        # A detachment that was set back to no models stays in the file.
        if not entry.count("strength"):
            return 0
        detachment = BuilderUnit(entry, self.composition, character=False)
        parts = (part for key in ("equipment", "armor", "options") for part in entry.children(key))
        return detachment.models * entry.number("points") + sum(
            map(detachment._option_price, parts)
        )
