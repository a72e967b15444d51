"""The siege shop: budgets, unseen buying, the reveal and sabotage."""

from collections.abc import Mapping
from functools import partial

from battle_assistant.battle.findings import ruling
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Fortress, Line, Notes, Panel
from battle_assistant.battle.questions import Notice, Number, Option
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.dice import D6
from battle_assistant.systems.mighty_realms.facts import acting_upgrades
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.systems.mighty_realms.siege.chances import shop_preview
from battle_assistant.systems.mighty_realms.siege.fortress import (
    REVEAL,
    first_free_places,
    placing_form,
)
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

SABOTAGE = "sabotage"


def _budget(day: Day, siege: Besieged, side: Side) -> tuple[int, Wording]:
    army = day.setup.main(side)
    parts: list[Wording] = [Phrase("{points} army", points=army.points)]
    if side == "attacker":
        unaided = Phrase("the attacker's ally adds nothing") if army.ally else None
        return army.points, Joined([*parts, unaided], "; ")
    total = army.points + siege.contingent
    if siege.contingent:
        parts.append(Phrase("{points} contingent", points=siege.contingent))
    if not army.ally:
        return total, Joined(parts, " + ")
    own = total if day.setup.rulings.ally_siege_points == "with-contingent" else army.points
    other = day.setup.attacker.points
    if own >= other:
        unaided = Phrase(
            "the ally adds nothing, as {own} is not less than the attacker's {other}",
            own=own,
            other=other,
        )
        return total, Joined([Joined(parts, " + "), unaided], "; ")
    helped = Phrase(
        "{points} ally ({own} is less than the attacker's {other})",
        points=army.ally.points,
        own=own,
        other=other,
    )
    return total + army.ally.points, Joined([*parts, helped], " + ")


def lock_on(day: Day, side: Side, item: Equipment) -> Wording | None:
    army = day.setup.main(side)
    if item.needs is None or item.needs in army.built:
        return None
    needed = day.pack.upgrades[item.needs].name
    if item.needs in army.upgrades:
        return Phrase("{upgrade} was lost with the capital", upgrade=needed)
    return Phrase("needs the upgrade {upgrade}", upgrade=needed)


def _check_basket(day: Day, basket: Mapping[str, int]) -> None:
    for key, count in basket.items():
        item = day.pack.equipment[key]
        if item.at_most and count > item.at_most:
            raise Refusal(
                Phrase("{item}: at most {limit}.", item=item.name, limit=item.at_most), (key,)
            )
    first_free_places(day, basket)


def _shop(day: Day, siege: Besieged, side: Side) -> Purchase:
    player = day.setup.player(side)
    points, explained = _budget(day, siege, side)
    label = Phrase("{player}'s siege points", player=player)
    budget = day.decide(
        Number(f"siege_points.{side}", label, high=300_000, step=50), points, explained
    )
    wares = [
        Ware(Option(key, item.name, item.text, lock_on(day, side, item), item.aliases), item.price)
        for key, item in day.pack.equipment.items()
        if item.side == side
    ]
    return Purchase(
        f"{side}_purchases",
        Phrase("{player}'s siege shop", player=player),
        wares,
        budget,
        day.findings[-1].remark or explained,
        partial(_check_basket, day),
        partial(shop_preview, day, side),
        by=player,
        sealed_until=REVEAL,
    )


def buy_equipment(day: Day, siege: Besieged) -> None:
    shops = {side: _shop(day, siege, side) for side in SIDES}
    chosen: list[object] = []
    for side, shop in shops.items():
        basket = day.ask(shop) if shop.on_sale else day.offer(shop, until=None)
        chosen.append([shop.by, basket])
        if side == "defender" and basket and first_free_places(day, basket):
            chosen.append(day.ask(placing_form(day, basket)))
    if any(shop.key in day.state.answers for shop in shops.values()):
        hidden = Phrase("Both lists are hidden. Gather round the screen, then show them.")
        ready, show = Phrase("Ready to reveal"), Phrase("Show both lists")
        day.ask(Notice(REVEAL, ready, show, help=hidden, about=chosen))
        shown, lists = Phrase("The purchases"), partial(_both_lists, day)
        day.ask(Notice("purchases", shown, Phrase("Go on"), context=lists, about=chosen))
    _sabotage(day)


def _both_lists(day: Day) -> list[Panel]:
    lists = [Notes(day.setup.player(side), purchase_lines(day, side)) for side in SIDES]
    return [*lists, Fortress(None, sections_now(day))]


def _sabotage(day: Day) -> None:
    upgrades = acting_upgrades(day, day.setup.defender).values()
    saboteurs = next((upgrade for upgrade in upgrades if upgrade.sabotage_on), None)
    exposed = [
        key
        for key, count in bought(day, "attacker").items()
        if day.pack.equipment[key].can_be_sabotaged
        for _ in range(count)
    ]
    if not (saboteurs and saboteurs.sabotage_on and exposed):
        return
    roll = Roll(
        SABOTAGE,
        saboteurs.name,
        [D6] * len(exposed),
        help=saboteurs.text,
        context=lambda: [Notes(None, [ruling(day.pack, "sabotage")])],
        about=[day.setup.attacker.player, exposed],
    )
    faces = day.ask(roll)
    for key in dict.fromkeys(exposed):
        own = [face for item, face in zip(exposed, faces, strict=True) if item == key]
        label = Phrase("Lost to sabotage: {item}", item=day.pack.equipment[key].name)
        lost = sum(face >= saboteurs.sabotage_on for face in own)
        outcome = Number(f"{SABOTAGE}.{key}", label, high=len(own))
        day.decide(outcome, lost, roll=roll, dice=roll.thrown(own))


def bought(day: Day, side: Side) -> dict[str, int]:
    """A side's purchases, once they have been revealed."""
    return dict(day.state.answer(f"{side}_purchases", {}))


def in_service(day: Day, side: Side) -> dict[str, int]:
    """The purchases that sabotage has left."""
    left = {
        key: count - day.state.outcome(f"{SABOTAGE}.{key}", 0)
        for key, count in bought(day, side).items()
    }
    return {key: count for key, count in left.items() if count}


def purchase_lines(day: Day, side: Side) -> list[Line]:
    items = {key: item for key, item in day.pack.equipment.items() if item.side == side}
    locks = [lock_on(day, side, item) for item in items.values() if item.price]
    if locks and all(locks):
        lines = [Line(locks[0] or "", Phrase("No siege equipment"))]
    elif REVEAL not in day.state.answers:
        lines = [Line(Phrase("The purchases stay hidden until both have bought."), tone="aside")]
    else:
        lines = [] if bought(day, side) else [Line(Phrase("Nothing bought."))]
    for key, count in bought(day, side).items():
        lost = count - in_service(day, side).get(key, 0)
        label = Joined([count, items[key].name], " × ")
        sabotaged = Phrase("({count} lost to sabotage)", count=lost) if lost else None
        rules = items[key].text if count > lost else None
        lines.append(Line(Joined([sabotaged, rules], " "), label))
    return lines + [Line(item.text or "", item.name) for item in items.values() if not item.price]
