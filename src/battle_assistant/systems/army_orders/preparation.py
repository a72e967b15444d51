"""From the orders to the kind of encounter."""

from battle_assistant.battle.findings import ruling_text
from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.questions import Briefing, Choice, Number, options_of
from battle_assistant.systems.army_orders.orders import ask_unseen, decide_order
from battle_assistant.systems.army_orders.pack import FIGHT, WITHDRAWAL, Pairing
from battle_assistant.systems.army_orders.setup import Day
from battle_assistant.wording import Joined, Phrase, Wording

ENCOUNTER = "encounter"


def meeting(day: Day) -> tuple[Pairing, Side]:
    """The row for the two orders that count, and the side that has its first order."""
    attacker, defender = (day.state.outcome(f"order.{side}") for side in SIDES)
    pairing = day.pack.pairing(attacker, defender)
    return pairing, "attacker" if pairing.first == attacker else "defender"


def _speed(day: Day, side: Side) -> int:
    army = day.setup.army(side)
    if army.speed is not None:
        return army.speed
    label = Phrase("How fast is {player}'s army?", player=army.player)
    return day.ask(Number(f"{side}_speed", label, by=army.player))


def _pursue(day: Day, pursuer: Side) -> tuple[bool, Wording]:
    speeds = {side: _speed(day, side) for side in SIDES}
    own, other = speeds[pursuer], speeds[opponent(pursuer)]
    race = Phrase(
        "{player} pursues at speed {own} against {other}.",
        player=day.setup.player(pursuer),
        own=own,
        other=other,
    )
    return own > other, Joined([race, ruling_text(day.pack, "pursuit")], " ")


def prepare(day: Day) -> None:
    if day.setup.secret_orders:
        ask_unseen(day)
    for side in SIDES:
        decide_order(day, side)
    pairing, first = meeting(day)
    encounter = pairing.encounter
    why: Wording | None = pairing.text
    if pairing.pursuit:
        caught, why = _pursue(day, first)
        encounter = FIGHT if caught else encounter
    question = Choice(ENCOUNTER, Phrase("The encounter"), options_of(day.pack.encounters))
    encounter = day.decide(question, encounter, why)
    onward = Phrase("Go on") if encounter == WITHDRAWAL else Phrase("Enter the outcome")
    day.ask(Briefing("briefing", Phrase("Briefing"), onward, about=encounter))
