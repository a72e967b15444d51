"""What applies to this encounter, and the rules look-up's entries."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Article, Figure, Line, Notes, Panel
from battle_assistant.battle.rule_texts import article, entry_articles, reading, text_lines, topic
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.tiles import upshot_tiles
from battle_assistant.systems.army_orders.orders import orders_of
from battle_assistant.systems.army_orders.pack import WITHDRAWAL, OrdersPack
from battle_assistant.systems.army_orders.preparation import ENCOUNTER
from battle_assistant.systems.army_orders.setup import OrdersPlay
from battle_assistant.wording import Joined, Phrase


def _overview(play: OrdersPlay) -> list[Line]:
    pack, setup, key = play.pack, play.setup, play.outcome(ENCOUNTER)
    lines = [Line(Phrase("The orders stay hidden until both are given."), tone="aside")]
    if upshot := play.upshot(ENCOUNTER):
        encounter = pack.encounters[key]
        figure = Figure(Phrase("The encounter"), encounter.name, icon=key)
        lines = [Line(encounter.name, tone="strong", figures=[figure])]
        lines += [Line(text) for text in (upshot.remark, encounter.text) if text]
        lines += [] if key == WITHDRAWAL else [reading(pack, "combat-table")]
    elif orders_of(play, "attacker"):
        lines = []
    owner = Phrase("belongs to a realm") if setup.field.owned else Phrase("belongs to no realm")
    lines.append(Line(Joined([setup.territory.name, owner]), Phrase("The field")))
    return [*lines, *([topic(pack, "allies")] if setup.allied else [])]


def _force(play: OrdersPlay, side: Side) -> Notes:
    army, given = play.setup.army(side), orders_of(play, side)
    lines = upshot_tiles(play, f"order.{side}", side=side)
    if order := play.pack.orders.get(play.outcome(f"order.{side}")):
        lines += text_lines(order)
    if given and given.special:
        lines.append(Line(given.special, Phrase("Special order")))
    if given and given.attacks_allies and play.setup.allied:
        lines.append(Line(Phrase("Expressly attack allies too")))
    if army.speed is not None:
        lines.append(Line(army.speed, Phrase("Speed")))
    way = Phrase("blocked by a foreign army") if army.way_back_blocked else Phrase("not blocked")
    return Notes(
        force_title(play.setup, side), [*lines, Line(way, Phrase("Way back"))], icon=side, side=side
    )


def briefing(play: OrdersPlay) -> list[Panel]:
    return [
        Notes(Phrase("The encounter"), _overview(play), icon="battle"),
        *(_force(play, side) for side in SIDES),
        Notes(
            Phrase("Retreat and conquest"),
            [topic(play.pack, key) for key in ("retreat", "conquest")],
            folds="whole",
            icon="rules",
        ),
    ]


def applying(play: OrdersPlay) -> list[str]:
    return ["retreat", "conquest", *(["allies"] if play.setup.allied else [])]


def articles(pack: OrdersPack, play: OrdersPlay | None) -> list[Article]:
    given = [play.outcome(f"order.{side}") for side in SIDES] if play else []
    rows = [
        Line(
            Joined([pack.encounters[row.encounter].name, row.text], " – "),
            f"{row.first} + {row.second}",
            "strong" if set(given) == {row.first, row.second} else "plain",
        )
        for row in pack.pairings.values()
    ]
    chapter = pack.topics["retreat"].chapter
    return [
        article(chapter, "pairings", Phrase("Order against order"), rows, play is not None),
        *entry_articles(pack.topics["special"].chapter, pack.orders, given),
        *entry_articles(chapter, pack.encounters, [play.outcome(ENCOUNTER)] if play else []),
    ]
