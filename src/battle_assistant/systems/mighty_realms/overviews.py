"""The look-up's answers to questions that the rules spread over scenarios, upgrades and tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from battle_assistant.battle.model import SIDES, Entry
from battle_assistant.battle.panels import Article, Line, Notes, Panel, notes
from battle_assistant.battle.rule_texts import reading, text_lines, topic
from battle_assistant.systems.mighty_realms.facts import names, scenario_of, special_rules
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.effects import Effect, FirstTurn, Veterans
from battle_assistant.systems.mighty_realms.pack.scenario import Hold, Markers, Scenario
from battle_assistant.systems.mighty_realms.reference_lines import (
    arrival_lines,
    condition_lines,
    deployment_lines,
    first_turn,
    terrain_lines,
    tower_bonus,
)
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, Switches
from battle_assistant.systems.mighty_realms.victory import victory_lines
from battle_assistant.wording import Joined, Phrase, Wording, signed

# These say only in their text what they do. House tables may have removed any of them.
_REROLLING_UPGRADES = ("temple", "stables", "champions-arena", "grail-cathedral")
_CASTING_ARTEFACTS = ("golden-eye-of-tzeentch",)
_MONUMENT_SCENARIO = "will-of-the-gods"


def _texts(entries: Mapping[str, Entry], keys: Iterable[str]) -> list[Line]:
    found = (entries[key] for key in keys if key in entries)
    return [Line(entry.text, entry.name) for entry in found if entry.text]


def _upgrades_with(pack: RealmsPack, kind: type[Effect]) -> list[Line]:
    return _texts(pack.upgrades, (key for key, one in pack.upgrades.items() if one.having(kind)))


def _ending(
    pack: RealmsPack, scenarios: Sequence[Scenario], switches: Switches
) -> Iterator[Article]:
    won = [
        Notes(one.name, [line for line in victory_lines(pack, one, None) if line.tone != "aside"])
        for one in scenarios
    ]
    goal = Phrase("Each scenario has its own way to win.")
    yield _article("victory-conditions", Phrase("Victory conditions"), [Line(goal)], won)
    conceding = [
        Phrase("In every scenario, a side that concedes loses at once, and the other side wins."),
        Phrase("So does a side that has no units left."),
    ]
    yield _article("conceding", Phrase("Conceding"), [*map(Line, conceding)])
    length = Phrase("A battle ends as soon as a side has won, or else after its last round.")
    rounds = [Line(Phrase("{count} rounds", count=one.rounds), one.name) for one in scenarios]
    yield _article("length", Phrase("Length of a battle"), [Line(length), *rounds])
    drawn = [
        Line(Phrase("It is a draw if nobody controls the objective in the end."), one.name)
        for one in scenarios
        if isinstance(one.objective, Hold) and one.objective.unheld == "draw"
    ]
    ruled = [reading(pack, f"undecided-{switches.undecided}"), reading(pack, "siege-time")]
    yield _article("draw", Phrase("A drawn battle"), [*drawn, *ruled])
    for one in [one for one in scenarios if isinstance(one.objective, Markers)][:1]:
        outcome = Notes(one.name, victory_lines(pack, one, None))
        yield _article("markers", Phrase("Victory markers"), special_rules(one, None), [outcome])


def _price_lists(pack: RealmsPack) -> Iterator[Panel]:
    for side in SIDES:
        prices = [
            Line(Phrase("{price} siege points", price=item.price), item.name)
            for item in pack.equipment.values()
            if item.side == side
        ]
        yield from notes(names(None)[side], prices)


def _beginning(pack: RealmsPack, scenarios: Sequence[Scenario]) -> Iterator[Article]:
    placed = [panel for one in scenarios for panel in notes(one.name, terrain_lines(pack, one))]
    where = Phrase("The scenario and the territory together say which terrain is placed.")
    yield _article("terrain", Phrase("Terrain"), [Line(where)], placed)
    steps = [panel for one in scenarios for panel in notes(one.name, deployment_lines(pack, one))]
    who = Phrase("The scenario says who deploys first, and where.")
    yield _article("deployment", Phrase("Deployment"), [Line(who)], steps)
    first = [Line(first_turn(one), one.name) for one in scenarios]
    yield _article("first-turn", Phrase("First turn"), [*first, *_upgrades_with(pack, FirstTurn)])
    yield _article("equipment", Phrase("Prices of siege equipment"), [], [*_price_lists(pack)])
    special = [panel for one in scenarios for panel in notes(one.name, special_rules(one, None))]
    yield _article("special-rules", Phrase("Special rules"), [], special)
    coming = [panel for one in scenarios for panel in notes(one.name, arrival_lines(one))]
    others = Notes(None, [topic(pack, "siege-relief"), topic(pack, "reserves")])
    when = Phrase("The scenario says which troops arrive later, and in which round.")
    yield _article("reinforcements", Phrase("Reinforcements"), [Line(when)], [*coming, others])


def _casting(pack: RealmsPack) -> Iterator[Line]:
    yield topic(pack, "casting-modifiers")
    for _, row in pack.tables["winds"].in_order():
        if row.lores:
            lores = Joined(pack.lores[lore].name for lore in row.lores)
            yield Line(
                Phrase("{bonus} to cast for {lores}.", bonus=signed(row.casting), lores=lores),
                row.name,
            )
        elif row.each_round and row.text:
            yield Line(row.text, row.name)
    for territory in pack.territories.values():
        if territory.wizard_tower:
            yield Line(tower_bonus(pack), territory.name)
    yield from _texts(pack.artefacts, _CASTING_ARTEFACTS)


def _dispelling(pack: RealmsPack) -> Iterator[Line]:
    for _, row in pack.tables["winds"].in_order():
        for key, bonus in row.dispel.items():
            faction = pack.factions[key].name
            text = Phrase("{faction} dispel at {bonus}.", faction=faction, bonus=signed(bonus))
            yield Line(text, row.name)
    towers = (key for key, territory in pack.territories.items() if territory.wizard_tower)
    yield from _texts(pack.territories, towers)


def _sight(pack: RealmsPack) -> Iterator[Panel]:
    for _, row in pack.tables["weather"].in_order():
        further = [one for _, one in pack.tables[row.then].in_order()] if row.then else []
        if any(one.sight for one in (row, *further)):
            yield Notes(row.name, [*text_lines(row), *condition_lines(pack, row)])


def _in_the_rounds(pack: RealmsPack) -> Iterator[Article]:
    monument = pack.scenarios.get(_MONUMENT_SCENARIO)
    rerolls = [*_texts(pack.upgrades, _REROLLING_UPGRADES), topic(pack, "scenario-reroll")]
    held = notes(monument.name, special_rules(monument, None)) if monument else []
    yield _article("rerolls", Phrase("Rerolls"), rerolls, held)
    yield _article("veterans", Phrase("Veteran units"), _upgrades_with(pack, Veterans))
    yield _article("casting", Phrase("Casting rolls"), [*_casting(pack)])
    yield _article("dispelling", Phrase("Dispel rolls"), [*_dispelling(pack)])
    yield _article("sight", Phrase("Visibility"), [], [*_sight(pack)])


def _article(key: str, name: Wording, lines: list[Line], more: Sequence[Panel] = ()) -> Article:
    panels = [*notes(None, lines), *more]
    return Article(Phrase("Common questions"), name, panels, key=key, is_overview=True)


def overviews(pack: RealmsPack, play: RealmsPlay | None) -> list[Article]:
    """In a battle, each begins with the scenario that is being played."""
    played = scenario_of(play) if play else None
    scenarios = sorted(pack.scenarios.values(), key=lambda one: one is not played)
    switches = play.setup.switches if play else Switches()
    found = [
        *_beginning(pack, scenarios),
        *_in_the_rounds(pack),
        *_ending(pack, scenarios, switches),
    ]
    return [article for article in found if article.panels]
