"""An encounter's outcome: as fields for programs, and as lines for people."""

from typing import TypedDict, cast

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Figure, Line
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import DRAW, WINNER, as_side, pair, who_won
from battle_assistant.battle.tiles import tiled
from battle_assistant.systems.army_orders.orders import orders_of
from battle_assistant.systems.army_orders.preparation import ENCOUNTER
from battle_assistant.systems.army_orders.setup import OrdersPlay
from battle_assistant.wording import Joined, Phrase, Wording

BACK = "back"
NOBODY = "nobody"
# In the order of the direction die's faces.
COMPASS: dict[str, Wording] = {
    "north": Phrase("northwards"),
    "north-east": Phrase("north-eastwards"),
    "east": Phrase("eastwards"),
    "south-east": Phrase("south-eastwards"),
    "south": Phrase("southwards"),
    "south-west": Phrase("south-westwards"),
    "west": Phrase("westwards"),
    "north-west": Phrase("north-westwards"),
}


class OrdersFigures(TypedDict):
    orders: dict[Side, str] | None
    encounter: str | None
    winner: str | None
    withdraws: list[Side] | None
    takes_field: Side | None
    retreat: dict[Side, str | None]


class OrdersSummary(OrdersFigures):
    destroyed: dict[Side, bool]


def figures(play: OrdersPlay) -> OrdersFigures:
    """Null stands for what has not been decided. Without a fight there is no winner."""
    outcome = play.outcome
    leaving = outcome("withdraws")
    return {
        "orders": pair(play, "order"),
        "encounter": outcome(ENCOUNTER),
        "winner": outcome(WINNER),
        "withdraws": None if leaving is None else [side for side in SIDES if side in leaving],
        "takes_field": as_side(outcome("takes_field")),
        "retreat": {side: outcome(f"retreat.{side}") for side in SIDES},
    }


def headline(play: OrdersPlay) -> Wording | None:
    encounter = play.pack.encounters.get(play.outcome(ENCOUNTER))
    return encounter.name if encounter else None


def _verdict(play: OrdersPlay, summary: OrdersSummary) -> Wording:
    if summary["winner"]:
        return who_won(play.setup, summary["winner"])
    players = [play.setup.player(side) for side in summary["withdraws"] or ()]
    if len(players) == 1:
        return Phrase("No fight: {player} withdraws", player=players[0])
    return Phrase("No fight: both withdraw") if players else Phrase("No fight")


def _army_line(play: OrdersPlay, summary: OrdersSummary, side: Side) -> Line:
    way, given = summary["retreat"][side], orders_of(play, side)
    fate: Wording | None = None
    if summary["destroyed"][side]:
        fate = Phrase("wiped out")
    elif way == BACK:
        fate = Phrase("back to the last field it crossed")
    elif way:
        fate = Phrase("flees {direction}", direction=COMPASS[way])
    special = Phrase("“{text}”", text=given.special) if given and given.special else None
    key, player = play.outcome(f"order.{side}"), play.setup.player(side)
    order, label = play.pack.orders[key].name, Phrase("{player}'s order", player=player)
    figure = Figure(label, order, Joined([fate, special], " – ") or None, key, side)
    return Line(Joined([order, special, fate], " – "), player, figures=[figure])


def result(play: OrdersPlay) -> Conclusion:
    summary = cast(OrdersSummary, play.state.summary)
    field = Phrase("Nobody conquers the field.")
    if taker := summary["takes_field"]:
        field = Phrase("{player} takes the field.", player=play.setup.player(taker))
    holder = play.setup.player(taker) if taker else Phrase("nobody")
    taken = Figure(Phrase("Takes the field"), holder, icon="hex", side=taker)
    lines = [tiled(Line(field), taken), *(_army_line(play, summary, side) for side in SIDES)]
    if summary["winner"] == DRAW:
        lines.append(reading(play.pack, "draw"))
    elif summary["winner"]:
        lines.append(reading(play.pack, "after-a-fight"))
    if set(summary["retreat"].values()) - {None, BACK}:
        lines.append(reading(play.pack, "direction"))
    return Conclusion(_verdict(play, summary), lines)
