"""What applies to this encounter, and the rules look-up's entries."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Article, Figure, Line, Notes, Panel
from battle_assistant.battle.rule_texts import article, entry_articles, reading, text_lines, topic
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.tiles import side_tile
from battle_assistant.systems.army_orders.orders import orders_of
from battle_assistant.systems.army_orders.pack import WITHDRAWAL, OrdersPack
from battle_assistant.systems.army_orders.preparation import ENCOUNTER
from battle_assistant.systems.army_orders.setup import OrdersPlay
from battle_assistant.wording import Joined, Phrase


def _encounter(play: OrdersPlay) -> list[Line]:
    if upshot := play.upshot(ENCOUNTER):
        encounter = play.pack.encounters[upshot.value]
        figure = Figure(Phrase("The encounter"), encounter.name, icon=upshot.value)
        lines = [Line(encounter.name, figure.label, figures=[figure])]
        return lines + [Line(text) for text in (upshot.remark, encounter.text) if text]
    hidden = Line(Phrase("The orders stay hidden until both are given."), tone="aside")
    return [] if orders_of(play, "attacker") else [hidden]


def _circumstances(play: OrdersPlay) -> list[Line]:
    pack, setup = play.pack, play.setup
    owner = Phrase("belongs to a realm") if setup.field.owned else Phrase("belongs to no realm")
    lines = [Line(Joined([setup.territory.name, owner]), Phrase("The field"))]
    if play.upshot(ENCOUNTER) and play.outcome(ENCOUNTER) != WITHDRAWAL:
        lines.append(reading(pack, "combat-table"))
    return [*lines, *([topic(pack, "allies")] if setup.allied else [])]


def _side_lines(play: OrdersPlay, side: Side) -> list[Line]:
    return [side_tile(side, play.setup.player(side), None), *play.lines_of(f"order.{side}")]


def _force(play: OrdersPlay, side: Side) -> Notes:
    army, given = play.setup.army(side), orders_of(play, side)
    lines = []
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
    sides = [line for side in SIDES for line in _side_lines(play, side)]
    return [
        Notes(None, [*_encounter(play), *sides], lead=True),
        *(_force(play, side) for side in SIDES),
        Notes(Phrase("The encounter"), _circumstances(play), folds="if-long", icon="battle"),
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
