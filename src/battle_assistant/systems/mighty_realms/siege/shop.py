"""The siege shop: budgets, unseen buying, the reveal and sabotage."""

from collections.abc import Mapping
from functools import partial

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Fortress, Line, Notes, Panel
from battle_assistant.battle.questions import Form, Notice, Number, Option
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.dice import D6
from battle_assistant.systems.mighty_realms.pack.effects import Sabotage
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged
from battle_assistant.systems.mighty_realms.pack.siege import Equipment
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.chances import shop_preview
from battle_assistant.systems.mighty_realms.siege.fortress import (
    PLACES,
    REVEAL,
    first_free_places,
    placing_form,
)
from battle_assistant.systems.mighty_realms.siege.gists import gist_of
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.systems.mighty_realms.siege.stock import (
    SABOTAGE,
    bought,
    brought,
    check_room,
    free_items,
    in_service,
    with_free_items,
)
from battle_assistant.systems.mighty_realms.upgrades_in_play import effects_of
from battle_assistant.wording import Joined, Phrase, Wording


def _budget(play: RealmsPlay, siege: Besieged, side: Side) -> tuple[int, Wording]:
    army, other = play.setup.main(side), play.setup.attacker.points
    total = army.points
    added: list[Wording] = []
    unaided = None
    if side == "defender" and siege.contingent:
        total += siege.contingent
        added.append(Phrase("{points} for the contingent", points=siege.contingent))
    own = total if play.setup.switches.ally_siege_points == "with-contingent" else army.points
    if army.ally and side == "attacker":
        unaided = Phrase("the attacker's ally adds nothing")
    elif army.ally and own >= other:
        unaided = Phrase(
            "the ally adds nothing, as {own} is not less than the attacker's {other}",
            own=own,
            other=other,
        )
    elif army.ally:
        total += army.ally.points
        added.append(
            Phrase(
                "{points} for the ally, as {own} is less than the attacker's {other}",
                points=army.ally.points,
                own=own,
                other=other,
            )
        )
    parts = [Phrase("{points} for the army", points=army.points), *added]
    explained = Joined(parts, " + ") if added else Phrase("as many as the army has points")
    return total, Joined([explained, unaided], "; ")


def lock_on(play: RealmsPlay, side: Side, item: Equipment) -> Wording | None:
    army = play.setup.main(side)
    if item.needs is None or item.needs in army.built:
        return None
    needed = play.pack.upgrades[item.needs].name
    if item.needs in army.upgrades:
        return Phrase("{upgrade} was lost with the capital", upgrade=needed)
    return Phrase("needs the upgrade {upgrade}", upgrade=needed)


def _placing(play: RealmsPlay, basket: Mapping[str, int]) -> Form | None:
    items = with_free_items(play, "defender", basket)
    return placing_form(play, items) if first_free_places(play, items) else None


def _shop(play: RealmsPlay, siege: Besieged, side: Side) -> Purchase:
    player = play.setup.player(side)
    points, explained = _budget(play, siege, side)
    label = Phrase("{player}'s siege points", player=player)
    budget = play.decide(
        Number(f"siege_points.{side}", label, high=300_000, step=50), points, explained
    )
    wares = [
        Ware(
            Option(key, item.name, item.text, lock_on(play, side, item), item.aliases, icon=key),
            item.price,
            item.counted,
            partial(gist_of, play.pack, item),
        )
        for key, item in play.pack.equipment.items()
        if item.side == side
    ]
    return Purchase(
        f"{side}_purchases",
        Phrase("{player}'s siege shop", player=player),
        wares,
        budget,
        play.upshots[-1].remark or explained,
        lambda basket: check_room(play, with_free_items(play, side, basket)),
        partial(shop_preview, play, side),
        partial(_placing, play) if side == "defender" else None,
        by=player,
        side=side,
        sealed_until=REVEAL,
        about=side,
    )


def buy_equipment(play: RealmsPlay, siege: Besieged) -> None:
    shops = {side: _shop(play, siege, side) for side in SIDES}
    chosen: list[object] = []
    for shop in shops.values():
        basket = play.ask(shop) if shop.on_sale else play.offer(shop, until=None)
        chosen.append([shop.by, basket])
        if shop.placing and (form := shop.placing(basket or {})):
            chosen.append(play.ask(form))
    # Free items are placed unseen too, even when no shop is open.
    if any(key in play.state.answers for key in (PLACES, *(shop.key for shop in shops.values()))):
        hidden = Phrase("Both lists are hidden. Gather round the screen, then show them.")
        ready, show = Phrase("Ready to reveal"), Phrase("Show both lists")
        play.ask(Notice(REVEAL, ready, show, help=hidden, about=chosen))
        shown, lists = Phrase("The purchases"), partial(_both_lists, play)
        play.ask(
            Notice(
                "purchases", shown, Phrase("Go on"), in_passing=True, context=lists, about=chosen
            )
        )
    _sabotage(play)


def _both_lists(play: RealmsPlay) -> list[Panel]:
    lists = [
        Notes(
            play.setup.player(side), purchase_lines(play, side), folds="lines", icon=side, side=side
        )
        for side in SIDES
    ]
    return [*lists, Fortress(None, sections_now(play))]


def _sabotage(play: RealmsPlay) -> None:
    saboteurs = effects_of(play, play.setup.defender, Sabotage)
    exposed = [
        key
        for key, count in brought(play, "attacker").items()
        if play.pack.equipment[key].can_be_sabotaged
        for _ in range(count)
    ]
    if not (saboteurs and exposed):
        return
    upgrade, sabotage = saboteurs[0]
    roll = Roll(
        SABOTAGE,
        upgrade.name,
        [D6] * len(exposed),
        help=upgrade.words(play.pack),
        context=lambda: [Notes(None, [reading(play.pack, "sabotage")])],
        about=[play.setup.attacker.player, exposed],
        owners=[play.pack.equipment[key].name for key in exposed],
        needs=sabotage.needs,
    )
    faces = play.ask(roll)
    for key in dict.fromkeys(exposed):
        own = [face for item, face in zip(exposed, faces, strict=True) if item == key]
        label = Phrase("Lost to sabotage: {item}", item=play.pack.equipment[key].name)
        lost = sum(face >= sabotage.needs for face in own)
        outcome = Number(f"{SABOTAGE}.{key}", label, high=len(own))
        play.decide(outcome, lost, roll=roll, dice=roll.thrown(own))


def purchase_lines(play: RealmsPlay, side: Side) -> list[Line]:
    items = {key: item for key, item in play.pack.equipment.items() if item.side == side}
    locks = [lock_on(play, side, item) for item in items.values() if item.price]
    free = free_items(play, side)
    if locks and all(locks):
        label: Wording = Phrase("No purchases") if free else Phrase("No siege equipment")
        lines = [Line(locks[0] or "", label)]
    elif REVEAL not in play.state.answers:
        lines = [Line(Phrase("The purchases stay hidden until both have bought."), tone="aside")]
    else:
        lines = [] if bought(play, side) else [Line(Phrase("Nothing bought."))]
    for key, count in brought(play, side).items():
        lost = count - in_service(play, side).get(key, 0)
        label = items[key].counted(count)
        gift = Phrase("({count} for free)", count=free[key]) if key in free else None
        sabotaged = Phrase("({count} lost to sabotage)", count=lost) if lost else None
        rules = items[key].text if count > lost else None
        lines.append(Line(Joined([gift, sabotaged, rules], " "), label))
    return lines + [Line(item.text or "", item.name) for item in items.values() if not item.price]
