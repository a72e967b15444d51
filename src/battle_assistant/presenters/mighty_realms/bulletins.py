"""What the players are told of a round. Secret orders, and all that follows from them, stay out."""

from collections.abc import Callable, Iterator, Sequence

from battle_assistant.presenters.desk.bulletins import passage
from battle_assistant.systems.mighty_realms.season.books import Topic
from battle_assistant.systems.mighty_realms.season.phases import is_settled
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse, RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import (
    Sheet,
    ranking,
    sheet,
    territory_words,
)
from battle_assistant.systems.mighty_realms.season.standing import belongings
from battle_assistant.systems.mighty_realms.season.telling import attack_words, revealed_lines
from battle_assistant.systems.mighty_realms.season.world import Realm, World
from battle_assistant.text.bulletin import Bulletin, Passage
from battle_assistant.text.language import _, say
from battle_assistant.text.table import Cell, Chart, Table
from battle_assistant.wording import Joined, Phrase, Wording, signed

_TOPICS: Sequence[tuple[Wording, Sequence[Topic]]] = (
    (Phrase("Battles and conquests"), ("battle", "conquest", "claim")),
    (Phrase("Realms"), ("realm",)),
    (Phrase("Expeditions"), ("expedition",)),
    (Phrase("Trades"), ("trade",)),
    (Phrase("Builds"), ("build",)),
)


def revealed_orders(reckoning: RealmsReckoning) -> list[Passage]:
    return passage(Phrase("Orders"), revealed_lines(reckoning))


def news_of(reckoning: RealmsReckoning) -> Iterator[Passage]:
    for title, topics in _TOPICS:
        yield from passage(title, (one.words for one in reckoning.news if one.topic in topics))
    adjustments = (
        Joined([one.player, Phrase("{amount} RP", amount=signed(one.resource_points)), one.reason])
        for one in reckoning.entries.adjustments
        if one.player in reckoning.before.realms
    )
    yield from passage(Phrase("Adjustments"), adjustments)


def shown_worlds(course: RealmsCourse) -> list[World]:
    """The worlds after the closed rounds, and after the open one once it is settled."""
    closed, current = [*course.worlds.values()], course.open_round
    return [*closed, current.after] if current and is_settled(current) else closed


def world_title(course: RealmsCourse, world: World) -> str:
    if world.round is None:
        return _("Before the opening purchases")
    if world.next_round > course.world().next_round:
        return _("Round {round} so far", round=world.round)
    if course.is_over_after(world.round):
        return _("Final ranking")
    return _("Standings after round {round}", round=world.round)


def ranking_of(course: RealmsCourse, world: World) -> Table:
    rows: list[Sequence[Cell]] = []
    told = []
    for place, one in ranking(course, world):
        name = say(Joined([f"{place}. {one.realm.player}", status_of(one)], " · "))
        figures = (one.victory_points, one.resource_points, one.army_pool, one.army_limit)
        cells: list[Cell] = ["" if one.is_out else figure.total for figure in figures]
        rows.append([name.replace(" ", "\N{NO-BREAK SPACE}", 1), *cells])
        told.append(name if one.is_out else f"{name}: {say(one.told())}")
    columns = [_("Realm"), _("VP"), _("RP"), _("Pool"), _("Limit")]
    return Table("ranking", world_title(course, world), columns, rows, told)


def status_of(one: Sheet) -> Wording | None:
    if one.is_out:
        return Phrase("out of the game")
    return Phrase("Without its capital") if one.capital_lost else None


def trend_of(
    course: RealmsCourse, world: World, title: Wording, figure: Callable[[Sheet], int]
) -> Chart | None:
    """One figure up to this world, the best realm first. A successor carries the line on."""
    past = [one for one in shown_worlds(course) if 0 < one.next_round <= world.next_round]
    if len(past) < 2:
        return None

    def value(then: World, realm: Realm) -> int | None:
        known = (one for one in (realm.player, *realm.predecessors) if one in then.realms)
        leader = next((one for one in known if then.realms[one].capital == realm.capital), None)
        if leader and then.is_out(leader):
            return 0
        return figure(sheet(course, then, leader)) if leader else None

    realms = (one.realm for _place, one in ranking(course, world))
    lines = [(say(one.player), [value(then, one) for then in past]) for one in realms]
    return Chart("chart", say(title), [one.next_round - 1 for one in past], lines)


def holdings_of(rules: RealmRules, world: World, player: str) -> list[str]:
    realm = world.realms[player]
    listed = [
        (Phrase("Territories"), Joined(territory_words(rules, o) for o in world.held_by(player))),
        *belongings(rules, realm),
        (Phrase("Generals"), Joined(realm.generals)),
    ]
    return [say(Joined([label, names], ": ")) for label, names in listed if names]


def bulletin_of(course: RealmsCourse, number: int) -> Bulletin:
    reckoning = course.round(number)
    rules = reckoning.rules
    world, passages, remark = reckoning.before, revealed_orders(reckoning), ""
    if is_settled(reckoning):
        world, passages = reckoning.after, [*news_of(reckoning)]
        remark = "" if reckoning.is_closed else _("The round is still open. You may build now.")
    elif reckoning.is_secret:
        remark = _("Send your orders to the GM. They are secret until all are in.")
    else:
        battles = (one.attack for one in reckoning.engagements)
        lines = (Joined([one.territory.name, attack_words(one)], ": ") for one in battles)
        passages += passage(Phrase("Battles"), lines)
    holdings = []
    for realm in world.in_play:
        title = say(Joined([realm.player, rules.faction_name(realm.faction)], " · "))
        holdings.append(Passage(title, holdings_of(rules, world, realm.player)))
    return Bulletin(
        say(Joined([course.chronicle.name, Phrase("Round {round}", round=number)], " · ")),
        remark,
        passages,
        ranking_of(course, world),
        trend_of(course, world, Phrase("Victory points"), lambda one: one.victory_points.total),
        holdings,
    )
