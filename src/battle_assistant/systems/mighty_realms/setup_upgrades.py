"""A realm's upgrades as a field of a form."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from battle_assistant.battle.questions import Option, options_of
from battle_assistant.battle.setup_pages import Assortment
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.upgrade import Upgrade
from battle_assistant.wording import Joined, Phrase, Wording


def builders_of(pack: RealmsPack, upgrade: Upgrade) -> Wording:
    return Joined(pack.factions[key].name for key in upgrade.factions)


def _with_builders(pack: RealmsPack, option: Option) -> Option:
    upgrade = pack.upgrades[option.id]
    if not upgrade.factions:
        return option
    only = Phrase("Only {factions}.", factions=builders_of(pack, upgrade))
    return replace(option, detail=Joined([only, option.detail], " "))


def opening_the_shop(pack: RealmsPack) -> list[str]:
    """The upgrade that most siege equipment needs, if there is one."""
    needed = Counter(item.needs for item in pack.equipment.values() if item.needs)
    return [key for key, _ in needed.most_common(1)]


def upgrades_field(
    pack: RealmsPack, key: str, offered: Iterable[str], faction: object, built: Collection[str]
) -> Assortment:
    """A realm's upgrades. Other factions' are folded away, not locked: the GM may allow one."""
    upgrades = {name: pack.upgrades[name] for name in offered}
    foreign = [
        name
        for name, upgrade in upgrades.items()
        if upgrade.factions and faction not in upgrade.factions and name not in built
    ]
    options = [_with_builders(pack, one) for one in options_of(upgrades, detailed=True)]
    options.sort(key=lambda option: option.id in foreign)
    others = Phrase("Other factions' upgrades…")
    return Assortment(key, Phrase("Upgrades"), options, rare=foreign, rare_label=others)
