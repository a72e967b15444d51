"""From a listing to a unit. What neither list nor table says is guessed, and marked as guessed."""

import math
import re
from dataclasses import replace

from battle_assistant.armies import wizards
from battle_assistant.armies.keywords import Words, ends_in, is_among, keywords, mentions
from battle_assistant.armies.listing import Listing, clean_name, details
from battle_assistant.armies.troop_types import (
    MOST_ALIKE,
    Known,
    has_cavalry_in,
    known_unit,
    mount_type,
    stands_alone,
)
from battle_assistant.battle.army import Guess, MachineKind, Unit
from battle_assistant.spelling import comparable

# Larger units with a gun in their name are regiments.
_LARGEST_BATTERY = 4
# With fewer points for each, the number before a machine counts its crew.
_CHEAPEST_ALONE = 35
_RIDES = re.compile(r" (?:on|auf) (?:an? |eine[mr] )?", re.IGNORECASE)


def whole_points(points: float) -> int:
    return math.ceil(round(points, 2))


def to_units(listing: Listing, faction: str | None) -> list[Unit]:
    """The listing's units, of which only the first can be the general."""
    if _counts_units(listing, faction):
        listing = replace(listing, models=1, copies=listing.copies * listing.models)
    share, odd = divmod(whole_points(listing.points), listing.copies)
    first = _to_unit(replace(listing, points=share + odd), faction)
    other = first.model_copy(update={"points": share, "general": False})
    return [first, *[other] * (listing.copies - 1)]


def _counts_units(listing: Listing, faction: str | None) -> bool:
    """War machines, monsters and characters form no regiments, so `2 Cannon` are two units."""
    if listing.may_count_crew or not 1 < listing.models <= MOST_ALIKE:
        return False
    if listing.points < _CHEAPEST_ALONE * listing.models * listing.copies:
        return False
    return stands_alone(listing.name) or _Clues(listing, faction).war_machine() is not None


def _to_unit(listing: Listing, faction: str | None) -> Unit:
    clues = _Clues(listing, faction)
    level, level_guessed = clues.wizard_level()
    lore = clues.lore if level else None
    machine = clues.war_machine()
    monster = not machine and clues.is_monster()
    cavalry = not machine and not monster and clues.is_cavalry()
    character = listing.character
    if character is None and clues.known:
        character = clues.known.role == "character" or clues.general
    elif character is None:
        leads = clues.general or level > 0
        character = listing.models == 1 and (leads or not (machine or clues.is_riderless()))
    guesses: dict[Guess, bool] = {
        "character": character and listing.character is None and not clues.known,
        "wizard_level": level_guessed,
        # Even a troop type does not give the kind of machine.
        "war_machine": machine is not None,
        "cavalry": cavalry and not clues.is_sure,
        "monster": monster and not clues.is_sure,
    }
    name, nickname = clean_name(listing.name) or "?", clean_name(listing.nickname)
    return Unit.read(
        {
            "name": name,
            "nickname": nickname if nickname not in ("", name) else None,
            "points": whole_points(listing.points),
            "models": listing.models,
            "category": listing.category,
            "general": clues.general,
            "character": character,
            "wizard_level": level,
            "lore": lore,
            "extra_lores": wizards.extra_lores(lore, clues.options, clues.rules) if level else (),
            "war_machine": machine,
            "cavalry": cavalry,
            "monster": monster,
            "guessed": [field for field, guessed in guesses.items() if guessed],
        }
    )


class _Clues:
    def __init__(self, listing: Listing, faction: str | None) -> None:
        self.listing = listing
        self.words = keywords()
        self.names = (clean_name(listing.name), clean_name(listing.alias))
        # Players type a mount into the name: `Baron on Pegasus`.
        self.options = details([*listing.options, *_RIDES.split(self.names[0])[1:]])
        self.rules = details(listing.rules)
        self.single = listing.models == 1
        self.general = is_among(self.words.general, *self.options)
        self.lore = (
            wizards.chosen_lore(self.options)
            if listing.lore is None
            else wizards.lore_named(listing.lore)
        )
        self.mount = "" if is_among(self.words.on_foot, listing.mount or "") else listing.mount
        # Text does not say which of the options is the mount.
        self.mounts = self.options if self.mount is None else (self.mount,)
        self.known = self._known(faction)
        self.troop_type, self.is_sure = self._troop_type()

    def _known(self, faction: str | None) -> Known | None:
        """Not where the list contradicts the table: the name is then the player's own."""
        found = (known_unit(name, faction) for name in self.names if name)
        known = next(filter(None, found), None)
        if known is None:
            return None
        if known.role == "character":
            return known if self.single or known.troop_type == "war-machine" else None
        if known.role == "mount":
            return known if self.single and not (self.listing.character or self.general) else None
        return None if self.listing.character and known.troop_type == "infantry" else known

    def _troop_type(self) -> tuple[str, bool]:
        """Empty where only keywords can tell, and whether it is more than a guess."""
        if self.listing.troop_type:
            return self.listing.troop_type, True
        known = self.known
        if known and known.role != "character":
            return comparable(known.troop_type), known.is_sure
        may_ride = self.single and (known or self.listing.character is not False)
        if may_ride and (ridden := mount_type(*self.mounts)):
            return comparable(ridden), True
        words = self.words
        has_strange_mount = self.mount or ends_in(words.steeds + words.monsters, *self.mounts)
        if not known or (known.troop_type == "infantry" and has_strange_mount):
            return "", False
        return comparable(known.troop_type), known.is_sure

    def wizard_level(self) -> tuple[int, bool]:
        """The level, and whether it is a guess."""
        if self.listing.wizard_level is not None:
            return self.listing.wizard_level, False
        named = max(map(wizards.level_named, self.options or ("",)))
        named = named or max(map(wizards.level_named, self.rules or ("",)))
        level = wizards.with_items(named, *self.options)
        if not level and self.single and self.lore in self.words.lores:
            # Text leaves out a level that was not bought as an option.
            level = 1
        return level, level != named

    def war_machine(self) -> MachineKind | None:
        if troop_type := self.troop_type:
            if "warmachine" not in troop_type:
                return None
            return self._kind_in(self.names) or self._kind_in(self.options) or "other"
        if (
            self.known
            or self.listing.models > _LARGEST_BATTERY
            or self._named(self.words.gun_carriers + self.words.vehicles)
        ):
            return None
        kind = self._kind_in(self.names)
        # In text, the player's own name for a machine takes the place of the builder's.
        renamed = self.single and not (self.listing.alias or self.listing.character or self.general)
        if not kind and renamed and not self._named(self.words.monsters):
            return self._kind_in(self.options)
        return kind

    def is_monster(self) -> bool:
        if not self.single:
            return False
        if troop_type := self.troop_type:
            return any(kind in troop_type for kind in ("behemoth", "monstrouscreature", "monster"))
        if self._named(self.words.vehicles):
            return False
        if mentions(self.words.stomping, *self.rules):
            return not self.listing.character or mentions(self.words.large, *self.rules)
        if not (self.listing.character or self.known) and self._named(self.words.monsters):
            return True
        return ends_in(self.words.monsters, *self.mounts)

    def is_cavalry(self) -> bool:
        if troop_type := self.troop_type:
            return "cavalry" in troop_type
        words = self.words
        if self._named(words.vehicles + words.on_foot):
            return False
        if self.mount:
            return not mentions(words.vehicles, self.mount)
        if mentions(words.swift, *self.rules):
            return self._named(words.riders) or not self._named(words.beasts + words.monsters)
        if ends_in(words.steeds, *self.options):
            return True
        if not self.known and any(map(has_cavalry_in, self.names)):
            return True
        # A character on foot may carry a lance, or be called a knight.
        return not self.single and (
            self._named(words.riders) or mentions(words.riding_arms, *self.options)
        )

    def is_riderless(self) -> bool:
        return self._named(self.words.monsters + self.words.vehicles + self.words.gun_carriers)

    def _named(self, words: Words) -> bool:
        return mentions(words, *self.names)

    def _kind_in(self, texts: Words) -> MachineKind | None:
        kinds = self.words.war_machines.items()
        return next((kind for kind, words in kinds if mentions(words, *texts)), None)
