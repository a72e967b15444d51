"""The open round in words and as JSON: for the GM's message, and for one player."""

from collections.abc import Iterator

from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.systems.mighty_realms.season import standing
from battle_assistant.systems.mighty_realms.season.answers import asked, may_react
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.decisions import Order
from battle_assistant.systems.mighty_realms.season.offers import (
    ArmyOffers,
    Offer,
    step_offers,
    upgrade_offers,
)
from battle_assistant.systems.mighty_realms.season.orders import OrderedArmy, army_name
from battle_assistant.systems.mighty_realms.season.phases import is_settled, phase_of
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse, RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import ranking, sheet
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Joined, Phrase, Wording


def order_words(order: Order) -> Wording:
    """An order in words. The rules do not have the GM announce its artefact."""
    points, place, ally = order.points, order.target or "?", order.ally or "?"
    if order.action == "attack":
        return Phrase("{points} attack {place}", points=points, place=place)
    if order.action == "expedition":
        return Phrase("{points} explore {place}", points=points, place=place)
    if order.action == "support":
        return Phrase("{points} support {ally}", points=points, ally=ally)
    return Phrase("{points} defend", points=points)


def _side_words(army: OrderedArmy, ally: OrderedArmy | None) -> Wording:
    return Joined((f"{one.player} ({one.order.points})" for one in (army, ally) if one), " + ")


def attack_words(attack: Attack) -> Wording:
    attacker = _side_words(attack.attacker, attack.attacker_ally)
    if not attack.defender:
        return Phrase("{attacker} attacks, and nobody defends.", attacker=attacker)
    defender = _side_words(attack.defender, attack.defender_ally)
    return Phrase(
        "{attacker} attacks, and {defender} defends.", attacker=attacker, defender=defender
    )


def revealed_lines(reckoning: RealmsReckoning) -> list[Wording]:
    """Each realm's orders, once they are revealed."""
    by_player: dict[str, list[Wording]] = {}
    for army in () if reckoning.is_secret else reckoning.armies:
        by_player.setdefault(army.player, []).append(order_words(army.order))
    return [Joined([player, Joined(orders, "; ")], ": ") for player, orders in by_player.items()]


def world_now(reckoning: RealmsReckoning) -> World:
    """The world to show: with the round's gains only once no battle or die can change them."""
    return reckoning.after if is_settled(reckoning) else reckoning.before


def told(course: RealmsCourse) -> list[Wording]:
    reckoning = course.rounds[-1]
    lines: list[Wording] = []
    match phase_of(reckoning):
        case "orders":
            lead: Wording = Phrase("Send your orders. They stay sealed until the GM reveals them.")
        case "reactions":
            lead, lines = Phrase("The orders are revealed."), revealed_lines(reckoning)
            if players := asked(reckoning):
                react = Phrase(
                    "{players}: where do you defend or support?", players=Joined(players)
                )
                lead = Joined([lead, react], " ")
        case "builds":
            lead = Phrase("Time to trade and build. Send a code even if you build nothing.")
            lines = [one.words for one in reckoning.news if one.topic in ("conquest", "claim")]
        case _:
            lines = [one.pairing.title_with_allies for one in reckoning.battles]
            lead = Phrase("The battles:") if lines else Phrase("There is no battle in this round.")
    ranks = (
        f"{one.realm.player} {one.victory_points.total}"
        for _place, one in ranking(course, world_now(reckoning))
        if not one.is_out
    )
    points = Joined([Phrase("Victory points"), Joined(ranks)], ": ")
    return [lead, *(Joined(["•", one], " ") for one in lines), points]


def _open(offers: list[Offer]) -> list[Offer]:
    return [one for one in offers if one.is_open]


def _choices(reckoning: RealmsReckoning, player: str) -> Iterator[tuple[str, Wording, list[Offer]]]:
    """What a player may choose from now, each with its key in the JSON and its label."""
    rules, phase = reckoning.rules, phase_of(reckoning)
    if player not in asked(reckoning):
        return
    if phase == "orders":
        reserve = rules.prices.limits.main_armies
        main, last = (ArmyOffers(rules, reckoning, player, at) for at in (0, reserve))
        yield "targets", Phrase("Can attack"), _open(main.targets("attack"))
        if not last.faults:
            yield "dungeons", Phrase("Can explore"), _open(last.targets("expedition"))
            yield "allies", Phrase("Can support"), _open(last.allies())
    elif phase == "reactions":
        for action, label in (("defend", Phrase("Can defend")), ("support", Phrase("Can support"))):
            places = [
                Offer(front.place, front.place, ())
                for front in reckoning.fronts
                if front.attacks
                and any(
                    (one.player, one.order.action) == (player, action)
                    for one in may_react(reckoning, front.attacks)
                )
            ]
            yield action, label, places
    else:
        yield "upgrades", Phrase("Upgrades"), _open(upgrade_offers(rules, reckoning, player))
        yield "territories", Phrase("Can build up"), _open(step_offers(rules, reckoning, player))


def fields(course: RealmsCourse, player: str) -> dict[str, object]:
    reckoning = course.rounds[-1]
    world, orders = world_now(reckoning), dict[str, list[object]]()
    for one in reckoning.armies:
        keys = one.order.model_dump(exclude_defaults=True, exclude={"allowed"})
        orders.setdefault(one.player, []).append(keys)
    everybody = standing.fields(course, world)
    places = {one.realm.player: (place, one) for place, one in ranking(course, world)}
    own = standing.realm_fields(*places[player]) if player in places else None
    return {
        "realm": own and {**own, "income": sheet(course, world, player).income.total},
        "may": {
            key: sorted(one.id for one in offers)
            for key, _label, offers in _choices(reckoning, player)
        },
        "orders": orders,
        **everybody,
    }


def panels(course: RealmsCourse, player: str) -> list[Panel]:
    reckoning = course.rounds[-1]
    ranks = ranking(course, world_now(reckoning))
    choices = [
        Line(Joined(map(_priced, offers)), label)
        for _key, label, offers in _choices(reckoning, player)
        if offers
    ]
    armies = [
        Line(order_words(one.order), army_name(player, one.position))
        for one in reckoning.armies
        if one.player == player
    ]
    return [
        *(
            standing.realm_panel(reckoning.rules, *one)
            for one in ranks
            if one[1].realm.player == player
        ),
        *notes(Phrase("Orders"), armies),
        *notes(Phrase("Possible now"), choices),
    ]


def _priced(offer: Offer) -> Wording:
    price = None if offer.price is None else Phrase("for {amount} RP", amount=offer.price)
    return Joined([offer.name, price], " ")
