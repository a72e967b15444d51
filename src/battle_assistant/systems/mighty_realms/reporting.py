"""What the GM's report needs to know of a battle: which facts bear on it, and what follows."""

from collections.abc import Collection, Iterator, Mapping

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.system import Carried
from battle_assistant.systems.mighty_realms.facts import conditions, scenario_of
from battle_assistant.systems.mighty_realms.lists.free_points import siege_in
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Phrase, Wording

NAMES: Mapping[str, Wording] = {
    "scenarios": Phrase("Scenarios"),
    "territories": Phrase("Territories"),
    "alliances": Phrase("Alliance groups"),
    "factions": Phrase("Factions"),
    "upgrades": Phrase("Upgrades"),
    "artefacts": Phrase("Artefacts"),
    "equipment": Phrase("Siege equipment"),
    "machines": Phrase("War machines"),
    "lores": Phrase("Lores of magic"),
    "army": Phrase("Army limits"),
    "magic": Phrase("The wizard tower's bonus"),
    "siege": Phrase("Siege rules"),
    "forfeit_payout": Phrase("Resource points when the defender finds no date"),
    "rounds": Phrase("Rounds"),
    "most_points": Phrase("Most points"),
    "least_points": Phrase("Fewest points"),
    "first_turn_bonus": Phrase("Bonus on the roll-off for the first turn"),
    "walls": Phrase("Walls of your fortress"),
    "river": Phrase("A river runs through it"),
    "artefact": Phrase("Artefact"),
    "bearer": Phrase("The artefact's bearer"),
    "veteran": Phrase("Veteran unit"),
    "veteran_skill": Phrase("The veterans' bonus"),
    "reserve": Phrase("A reserve army defends alone"),
}


def _tables(play: RealmsPlay) -> set[str]:
    """Those rolled on, and those that the rounds may call for."""
    pack, scenario, rows = play.pack, scenario_of(play), conditions(play)
    named: list[str | None] = [*play.state.answers, *rows]
    named += [table for row in rows.values() for table in (row.each_round, row.on_demand)]
    named += scenario.hazards if scenario else ()
    if scenario and scenario.siege:
        named += ["artillery", "relief-edge", *(item.moves_by for item in pack.equipment.values())]
    found: set[str] = set()
    while named:
        if (table := named.pop()) and table in pack.tables and table not in found:
            found.add(table)
            named += [row.then for row in pack.tables[table].rows.values() if table not in rows]
    return found


def in_play(play: RealmsPlay) -> Mapping[str, Collection[str]]:
    setup, scenario = play.setup, scenario_of(play)
    armies = [army for _, _, army in setup.armies()]
    parts: dict[str, Collection[str]] = {
        "tables": _tables(play),
        "scenarios": [play.outcome("scenario")] if scenario else [],
        "territories": [setup.territory.type],
        "factions": [army.faction for army in armies],
        "upgrades": [upgrade for army in armies for upgrade in army.built],
        "artefacts": [one.id for one in carried(play)],
    }
    if not (scenario and scenario.siege):
        parts |= dict.fromkeys(("siege", "equipment", "machines"), ())
    if play.state.answer("ending") != "defender-absent":
        parts["forfeit_payout"] = ()
    return parts


def carried(play: RealmsPlay) -> list[Carried]:
    armies = map(play.setup.main, SIDES)
    return [
        Carried(key, play.pack.artefacts[key].name, army.player)
        for army in armies
        if (key := army.carried)
    ]


def unclaimable(pack: RealmsPack, territory: Mapping[str, object]) -> Wording | None:
    kind = str(territory.get("type"))
    if not siege_in(pack, kind):
        return None
    return Phrase(
        "A complete victory never wins a city, capital or fortress, and this one is listed as: "
        "{kind}.",
        kind=pack.territories[kind].name,
    )


def consequences(play: RealmsPlay) -> Iterator[Wording]:
    """A set-up does not say whose capital it was at first, only who is without one."""
    attacker, defender = play.setup.attacker, play.setup.defender
    siege = siege_in(play.pack, play.setup.territory.type)
    if not (siege and siege.place == "capital") or play.outcome("territory") != "conquered":
        return
    if attacker.capital_lost:
        yield Phrase(
            "If {player} has won back their own capital, that realm plays by the usual rules "
            "again.",
            player=attacker.player,
        )
    if not defender.capital_lost:
        yield Phrase(
            "{player} loses a capital. If it was the realm's own, then until it is won back the "
            "realm has no upgrades, neither earns nor spends resource points, and fields one main "
            "army of up to {points} points, which may attack any enemy territory. With no "
            "territory left, it is out of the campaign.",
            player=defender.player,
            points=play.pack.army.most_without_capital,
        )
