"""Who wins a fight, who withdraws and where to, and who takes the field."""

from fractions import Fraction

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.battle.questions import Choice, Option, Several
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import ask_winner, side_options
from battle_assistant.dice import DIRECTION, percent
from battle_assistant.systems.army_orders.meeting import (
    after_a_fight,
    conquers,
    giving_way,
    left_alone,
)
from battle_assistant.systems.army_orders.pack import WITHDRAWAL
from battle_assistant.systems.army_orders.preparation import ENCOUNTER, meeting
from battle_assistant.systems.army_orders.setup import OrdersPlay
from battle_assistant.systems.army_orders.summary import (
    BACK,
    COMPASS,
    NOBODY,
    OrdersSummary,
    figures,
)
from battle_assistant.wording import Phrase, Wording


def _decide_field(play: OrdersPlay, alone: Side | None) -> None:
    """An army that is left alone on the field takes it if its order allows that."""
    taker: str = NOBODY
    why: Wording | None = None
    if alone:
        order = play.outcome(f"order.{alone}")
        if conquers(play.pack, order, is_owned=play.setup.field.owned):
            taker = alone
        else:
            why = Phrase("{order} does not conquer this field", order=play.pack.orders[order].name)
    options = [*side_options(play.setup), Option(NOBODY, Phrase("nobody"), aliases=["niemand"])]
    play.decide(Choice("takes_field", Phrase("Takes the field"), options), taker, why)


def _decide_retreat(play: OrdersPlay, side: Side) -> None:
    army = play.setup.army(side)
    ways = {BACK: Phrase("back to the last field it crossed"), **COMPASS}
    options = [Option(key, name) for key, name in ways.items()]
    question = Choice(f"retreat.{side}", Phrase("{player}'s retreat", player=army.player), options)
    if not army.way_back_blocked:
        play.decide(question, BACK)
        return
    roll = Roll(
        f"{side}_direction",
        Phrase("Direction of {player}'s flight", player=army.player),
        [DIRECTION],
        help=Phrase("A foreign army blocks the way back"),
        context=lambda: [Notes(None, [reading(play.pack, "direction")])],
    )
    play.decide(question, list(COMPASS)[play.ask(roll)[0] - 1], roll=roll)


def end(play: OrdersPlay) -> None:
    encounter = play.outcome(ENCOUNTER)
    if encounter == WITHDRAWAL:
        usual, beaten = giving_way(*meeting(play)), list[Side]()
    else:
        secret = [Notes(None, [reading(play.pack, "combat-table")])]
        winner = ask_winner(play, Phrase("Who has won the fight?"), lambda: secret)
        usual, beaten = after_a_fight(encounter, winner)
    withdraws = Several(
        "withdraws",
        Phrase("Withdraws"),
        side_options(play.setup),
        sentence=lambda sides: None if sides else Phrase("Nobody withdraws"),
    )
    leaving = play.decide(withdraws, list[str](usual))
    _decide_field(play, left_alone([*leaving, *beaten]))
    for side in SIDES:
        if side in leaving:
            _decide_retreat(play, side)
    destroyed = {side: side in beaten and side not in leaving for side in SIDES}
    summary: OrdersSummary = {**figures(play), "destroyed": destroyed}
    play.conclude(summary)


def flight_odds(play: OrdersPlay) -> tuple[dict[str, dict[str, Fraction]], list[Panel]]:
    """Orders and the GM's table decide everything else."""
    faces = zip(COMPASS, DIRECTION.faces, strict=True)
    odds = {direction: DIRECTION.chance([face]) for direction, face in faces}
    each = Phrase(
        "Only a blocked retreat is rolled for. Each direction has a chance of {chance}.",
        chance=percent(odds["north"]),
    )
    return {"direction": odds}, [Notes(None, [Line(each)])]
