"""A player's own turn: what all may know, what he alone may, and his sheet as an answer."""

from collections.abc import Mapping, Sequence

from battle_assistant.battle.model import Model
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.season.edits import changed
from battle_assistant.season.turns import PrivateRules, TurnRules, View, only_as_allowed
from battle_assistant.systems.army_orders.season import reports
from battle_assistant.systems.army_orders.season.chronicle import (
    OrdersChronicle,
    OrdersRound,
    Realm,
)
from battle_assistant.systems.army_orders.season.decisions import Sheet
from battle_assistant.systems.army_orders.season.figures import tables_of
from battle_assistant.systems.army_orders.season.reckoning import OrdersCourse
from battle_assistant.systems.army_orders.season.sheets import limit_words
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

ORDERS, ENCOUNTERS = "orders", "encounters"


class OrdersAnswer(Model):
    """A player's sheet. An empty one is an answer too: every army defends."""

    orders: Sheet = ()


def public_view(course: OrdersCourse) -> View:
    """The campaign as all may know it, with no army, ally, order or encounter."""
    chronicle, reckoning = course.chronicle, course.rounds[-1]
    players = reckoning.muster.armies
    content = {
        "name": chronicle.name,
        "last_round": chronicle.last_round,
        **chronicle.terms()._asdict(),
        "former_players": {k: v for k, v in chronicle.former_players.items() if v in players},
        "realms": [Realm(player=one, unlisted_armies=True) for one in players],
        "special_order_limit": reckoning.muster.limit,
        "rounds": [OrdersRound(round=reckoning.number, secret=reckoning.is_secret)],
    }
    return View(OrdersChronicle.read(content))


def _with_report(view: View, player: str, report: reports.RealmReport, is_current: bool) -> View:
    """The view with a player's own realm. By an earlier report, he may have further armies."""
    assert isinstance(view, OrdersChronicle)
    unlisted = report.unlisted_armies or not is_current
    own = Realm(player=player, armies=report.armies, unlisted_armies=unlisted)
    realms = [own if one.player == player else one for one in view.realms]
    pairs = [(player, one) for one in report.allies if one in view.player_names and one != player]
    return View(changed(view, realms=realms, alliances=pairs))


def _answer_in(entries: OrdersRound, phase: str, player: str) -> OrdersAnswer | None:
    has_one = phase == ORDERS and player in entries.orders
    return OrdersAnswer(orders=entries.orders[player]) if has_one else None


def _with_answer(
    entries: OrdersRound, phase: str, player: str, answer: OrdersAnswer | None
) -> OrdersRound:
    if phase != ORDERS:
        raise Refusal(Phrase("Nothing is to be sent in this phase."))
    sheets = dict(entries.orders)
    old = sheets.pop(player, ())
    if answer:
        sheets[player] = only_as_allowed(answer.orders, old)
    return entries.model_copy(update={"orders": sheets})


def _room(course: OrdersCourse) -> int:
    reckoning = course.rounds[-1]
    return tables_of(course.rules(reckoning.number))[1].room.at(reckoning.muster.limit)


def _told(course: OrdersCourse) -> Sequence[Wording]:
    muster = course.rounds[-1].muster
    if not course.rounds[-1].is_secret:
        return [Phrase("The GM has opened the sheets. Each realm gets a report of its own.")]
    due = Phrase("Order sheets are due from {players}.", players=Joined(muster.armies))
    return [due, limit_words(muster.limit)]


def _fields(course: OrdersCourse, player: str) -> Mapping[str, object]:
    reckoning = course.rounds[-1]
    muster, pack = reckoning.muster, reckoning.pack
    return {
        "realms": [*muster.armies],
        "armies": sorted(muster.armies.get(player, ())),
        "unlisted_armies": player in muster.unlisted,
        "allies": sorted(muster.allies_of(player)),
        "may": {"orders": [*pack.orders], "special_orders": muster.limit},
    }


def _panels(course: OrdersCourse, player: str) -> list[Panel]:
    reckoning = course.rounds[-1]
    lines = [Line(one.text or "", one.name) for one in reckoning.pack.orders.values()]
    if player in reckoning.muster.unlisted:
        lines.append(Line(Phrase("Give your armies by their numbers, as on paper.")))
    return notes(Phrase("Orders"), lines if reckoning.is_secret else [])


TURNS = TurnRules(
    phases={ORDERS: Phrase("Orders"), ENCOUNTERS: Phrase("Encounters")},
    phase_of=lambda reckoning: ORDERS if reckoning.is_secret else ENCOUNTERS,
    asked=lambda reckoning: [*reckoning.players] if reckoning.is_secret else [],
    view=public_view,
    private=PrivateRules(
        model=reports.RealmReport, of=reports.report_for, laid_over=_with_report, told=reports.told
    ),
    answer_model=OrdersAnswer,
    answer_in=_answer_in,
    with_answer=_with_answer,
    room=_room,
    told=_told,
    fields=_fields,
    panels=_panels,
)
