"""A player's own turn: he plans in secret, and the GM's messages tell him the rest."""

from typing import Literal, TypeAlias

from battle_assistant.battle.model import Model
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.season.turns import TurnRules, only_as_allowed
from battle_assistant.systems.heider.season import standing
from battle_assistant.systems.heider.season.books import Topic
from battle_assistant.systems.heider.season.decisions import HeiderRound, Order
from battle_assistant.systems.heider.season.income import income_of
from battle_assistant.systems.heider.season.outlook import journeys, recruits
from battle_assistant.systems.heider.season.public_view import public_view
from battle_assistant.systems.heider.season.reckoning import HeiderCourse, HeiderReckoning
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

Phase: TypeAlias = Literal["orders", "battles", "aftermath"]
PHASES: dict[str, Wording] = {
    "orders": Phrase("Planning"),
    "battles": Phrase("Battles"),
    "aftermath": Phrase("Aftermath"),
}


class HeiderAnswer(Model):
    orders: Order = Order()


def phase_of(reckoning: HeiderReckoning) -> Phase:
    if reckoning.is_secret:
        return "orders"
    return "aftermath" if reckoning.fighting.is_decided else "battles"


def asked(reckoning: HeiderReckoning) -> list[str]:
    """The players who owe an order. Not one without an army and the gold for a new one."""
    armies = reckoning.supplied.armies
    players = reckoning.supplied.players if reckoning.is_secret else []
    return [one for one in players if armies[one].at or recruits(reckoning, one)]


def answer_in(entries: HeiderRound, phase: str, player: str) -> HeiderAnswer | None:
    order = entries.orders.get(player) if phase == "orders" else None
    return HeiderAnswer(orders=order) if order else None


def with_answer(
    entries: HeiderRound, phase: str, player: str, answer: HeiderAnswer | None
) -> HeiderRound:
    if phase != "orders":
        raise Refusal(Phrase("Nothing is to be sent in this phase."))
    orders = {name: one for name, one in entries.orders.items() if name != player}
    if answer:
        (orders[player],) = only_as_allowed([answer.orders], [entries.orders.get(player, Order())])
    return entries.model_copy(update={"orders": orders})


def news_on(reckoning: HeiderReckoning, *topics: Topic) -> list[Wording]:
    """A round's news on some topics. Of a secret round, only the supply is known."""
    known = ("supply",) if reckoning.is_secret else topics
    return [words for topic, words in reckoning.news if topic in topics and topic in known]


def _told(course: HeiderCourse) -> list[Wording]:
    reckoning = course.rounds[-1]
    match phase_of(reckoning):
        case "orders":
            lead: Wording = Phrase("Send your orders. They stay sealed until the GM reveals them.")
            earlier = [
                line for o in course.rounds[-2:-1] for line in news_on(o, "battle", "aftermath")
            ]
            lines = [*earlier, *news_on(reckoning, "supply")]
        case "battles":
            lead, lines = Phrase("The orders are revealed."), news_on(reckoning, "order", "battle")
            lines += [Phrase("Battle: {battle}", battle=one.title) for one in reckoning.awaited]
        case _:
            lead = Phrase("The orders are revealed.")
            lines = news_on(reckoning, "order", "battle", "aftermath")
            lines += [one.message for one in reckoning.missing]
    return [lead, *(Joined(["•", one], " ") for one in lines)]


def _choices(reckoning: HeiderReckoning, player: str) -> tuple[list[str], list[str], range]:
    if player not in asked(reckoning):
        return [], [], range(0)
    orders = [*journeys(reckoning, player)]
    moves, teleports = (o.move for o in orders), (o.teleport for o in orders)
    return sorted(filter(None, moves)), sorted(filter(None, teleports)), recruits(reckoning, player)


def _fields(course: HeiderCourse, player: str) -> dict[str, object]:
    reckoning = course.rounds[-1]
    world, (moves, teleports, amounts) = reckoning.shown, _choices(reckoning, player)
    army = world.armies.get(player)
    income = income_of(reckoning.rules, world, army.faction).total if army else 0
    return {
        "army": army and {**standing.army_fields(army), "income": income},
        "may": {
            "move": moves,
            "teleport": teleports,
            "recruit": [amounts[0], amounts[-1]] if amounts else None,
        },
        "orders": {
            name: one.model_dump(exclude_defaults=True, exclude={"allowed"})
            for name, one in reckoning.orders.items()
        },
        **standing.fields(course, world),
    }


def _panels(course: HeiderCourse, player: str) -> list[Panel]:
    reckoning = course.rounds[-1]
    world, (moves, teleports, amounts) = reckoning.shown, _choices(reckoning, player)
    choices: list[tuple[Wording, Wording]] = [
        (Phrase("Can move to"), Joined(moves)),
        (Phrase("Can teleport to"), Joined(teleports)),
        (Phrase("Can recruit"), f"{amounts[0]}–{amounts[-1]}" if amounts else ""),
    ]
    own = [world.armies[player].faction] if player in world.armies else []
    return [
        *(standing.faction_panel(reckoning.rules, world, one) for one in own),
        *notes(Phrase("Possible now"), [Line(text, label) for label, text in choices if text]),
    ]


TURNS = TurnRules(
    phases=PHASES,
    phase_of=phase_of,
    asked=asked,
    view=public_view,
    answer_model=HeiderAnswer,
    answer_in=answer_in,
    with_answer=with_answer,
    told=_told,
    fields=_fields,
    panels=_panels,
)
