"""What applies to this encounter, and the rules look-up's entries."""

from battle_assistant.battle.findings import entry_articles, force_title, found, ruling, topic
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Article, Line, Notes, Panel
from battle_assistant.systems.army_orders.orders import orders_of
from battle_assistant.systems.army_orders.pack import WITHDRAWAL, OrdersPack
from battle_assistant.systems.army_orders.preparation import ENCOUNTER
from battle_assistant.systems.army_orders.setup import Day
from battle_assistant.wording import Joined, Phrase


def _overview(day: Day) -> list[Line]:
    pack, setup, key = day.pack, day.setup, day.state.outcome(ENCOUNTER)
    lines = [Line(Phrase("The orders stay hidden until both are given."), tone="aside")]
    if finding := day.finding(ENCOUNTER):
        encounter = pack.encounters[key]
        lines = [Line(encounter.name, tone="strong")]
        lines += [Line(text) for text in (finding.remark, encounter.text) if text]
        lines += [] if key == WITHDRAWAL else [ruling(pack, "combat-table")]
    elif orders_of(day, "attacker"):
        lines = []
    owner = Phrase("belongs to a realm") if setup.field.owned else Phrase("belongs to no realm")
    lines.append(Line(Joined([setup.territory.name, owner]), Phrase("The field")))
    return [*lines, *([topic(pack, "allies")] if setup.allied else [])]


def _force(day: Day, side: Side) -> Notes:
    army, given = day.setup.army(side), orders_of(day, side)
    lines = found(day, f"order.{side}")
    order = day.pack.orders.get(day.state.outcome(f"order.{side}"))
    if order and order.text:
        lines.append(Line(order.text))
    if given and given.special:
        lines.append(Line(given.special, Phrase("Special order")))
    if given and given.attacks_allies and day.setup.allied:
        lines.append(Line(Phrase("Expressly attack allies too")))
    if army.speed is not None:
        lines.append(Line(army.speed, Phrase("Speed")))
    way = Phrase("blocked by a foreign army") if army.way_back_blocked else Phrase("not blocked")
    return Notes(force_title(day.setup, side), [*lines, Line(way, Phrase("Way back"))])


def briefing(day: Day) -> list[Panel]:
    return [Notes(Phrase("The encounter"), _overview(day)), *(_force(day, side) for side in SIDES)]


def applying(day: Day) -> list[str]:
    return ["retreat", "conquest", *(["allies"] if day.setup.allied else [])]


def articles(pack: OrdersPack, day: Day | None) -> list[Article]:
    given = [day.state.outcome(f"order.{side}") for side in SIDES] if day else []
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
        Article(chapter, Phrase("Order against order"), [Notes(None, rows)], day is not None),
        *entry_articles(pack.topics["special"].chapter, pack.orders, given),
        *entry_articles(chapter, pack.encounters, [day.state.outcome(ENCOUNTER)] if day else []),
    ]
