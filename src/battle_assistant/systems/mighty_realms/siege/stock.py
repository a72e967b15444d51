"""The siege equipment that a side has: bought, free, and left after sabotage."""

from collections import Counter
from collections.abc import Mapping

from battle_assistant.battle.model import Side
from battle_assistant.systems.mighty_realms.facts import besieged
from battle_assistant.systems.mighty_realms.pack.effects import FreeItem
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import first_free_places
from battle_assistant.systems.mighty_realms.upgrades_in_play import effects_of
from battle_assistant.wording import Phrase, Refusal

SABOTAGE = "sabotage"


def check_room(play: RealmsPlay, items: Mapping[str, int]) -> None:
    """Refuses more than an item's limit allows, or than the fortress has places for."""
    for key, count in items.items():
        item = play.pack.equipment[key]
        if item.at_most and count > item.at_most:
            raise Refusal(
                Phrase("{item}: at most {limit}.", item=item.name, limit=item.at_most), (key,)
            )
    first_free_places(play, items)


def free_items(play: RealmsPlay, side: Side) -> dict[str, int]:
    """What upgrades give. A piece that there is no room for lapses, so the shop never jams."""
    main = play.setup.main(side)
    offered = [
        effect.item
        for army in ((main, main.ally) if besieged(play) else ())
        if army
        for _, effect in effects_of(play, army, FreeItem)
        if play.pack.equipment[effect.item].side == side
        for _ in range(effect.count)
    ]
    given: dict[str, int] = {}
    for key in offered:
        one_more = {**given, key: given.get(key, 0) + 1}
        try:
            check_room(play, one_more)
        except Refusal:
            continue
        given = one_more
    return given


def with_free_items(play: RealmsPlay, side: Side, basket: Mapping[str, int]) -> dict[str, int]:
    return dict(Counter(basket) + Counter(free_items(play, side)))


def bought(play: RealmsPlay, side: Side) -> dict[str, int]:
    """A side's purchases, once they have been revealed."""
    return dict(play.state.answer(f"{side}_purchases", {}))


def brought(play: RealmsPlay, side: Side) -> dict[str, int]:
    return with_free_items(play, side, bought(play, side))


def in_service(play: RealmsPlay, side: Side) -> dict[str, int]:
    """What sabotage has left."""
    left = {
        key: count - play.outcome(f"{SABOTAGE}.{key}", 0)
        for key, count in brought(play, side).items()
    }
    return {key: count for key, count in left.items() if count}
