"""From the orders to the kind of encounter."""

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.questions import Briefing, Choice, Number, options_of
from battle_assistant.battle.rule_texts import reading_text
from battle_assistant.systems.army_orders.meeting import kind_of_encounter, row_for
from battle_assistant.systems.army_orders.orders import ask_unseen, decide_order
from battle_assistant.systems.army_orders.pack import WITHDRAWAL, OrderPair
from battle_assistant.systems.army_orders.setup import OrdersPlay
from battle_assistant.wording import Joined, Phrase, Wording

ENCOUNTER = "encounter"


def meeting(play: OrdersPlay) -> tuple[OrderPair, Side]:
    return row_for(play.pack, {side: play.outcome(f"order.{side}") for side in SIDES})


def _speed(play: OrdersPlay, side: Side) -> int:
    army = play.setup.army(side)
    if army.speed is not None:
        return army.speed
    label = Phrase("How fast is {player}'s army?", player=army.player)
    return play.ask(Number(f"{side}_speed", label, by=army.player))


def _pursue(play: OrdersPlay, pursuer: Side) -> tuple[bool, Wording]:
    speeds = {side: _speed(play, side) for side in SIDES}
    own, other = speeds[pursuer], speeds[opponent(pursuer)]
    race = Phrase(
        "{player} pursues at speed {own} against {other}.",
        player=play.setup.player(pursuer),
        own=own,
        other=other,
    )
    return own > other, Joined([race, reading_text(play.pack, "pursuit")], " ")


def prepare(play: OrdersPlay) -> None:
    if play.setup.secret_orders:
        ask_unseen(play)
    for side in SIDES:
        decide_order(play, side)
    pairing, first = meeting(play)
    caught, why = _pursue(play, first) if pairing.pursuit else (False, pairing.text)
    encounter = kind_of_encounter(pairing, first_is_faster=caught)
    question = Choice(ENCOUNTER, Phrase("The encounter"), options_of(play.pack.encounters))
    encounter = play.decide(question, encounter, why)
    onward = Phrase("Go on") if encounter == WITHDRAWAL else Phrase("Enter the outcome")
    play.ask(Briefing("briefing", Phrase("Briefing"), onward, about=encounter))
