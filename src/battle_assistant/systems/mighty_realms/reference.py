"""The rules look-up's entries for scenarios, territories, equipment, upgrades and artefacts."""

from collections.abc import Iterator, Mapping

from battle_assistant.battle.model import SIDES, Entry
from battle_assistant.battle.panels import Article, Line, Notes, Panel, notes
from battle_assistant.battle.rule_texts import entry_article, text_lines
from battle_assistant.dice import notation
from battle_assistant.systems.mighty_realms.army_rules import contingent_lines
from battle_assistant.systems.mighty_realms.facts import conditions, scenario_of, special_rules
from battle_assistant.systems.mighty_realms.layout import schematic
from battle_assistant.systems.mighty_realms.overviews import overviews
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.realm import TerritoryType, When
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.reference_lines import (
    arrival_lines,
    condition_lines,
    deployment_lines,
    first_turn,
    terrain_lines,
    tower_bonus,
)
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, Switches
from battle_assistant.systems.mighty_realms.siege.relief import MUST_HAVE_ONE
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades
from battle_assistant.systems.mighty_realms.victory import victory_lines
from battle_assistant.wording import Joined, Phrase, Wording


def applying(play: RealmsPlay) -> list[str]:
    scenario = scenario_of(play)
    further = [
        table
        for row in conditions(play).values()
        for table in (row.each_round, row.on_demand)
        if table
    ]
    if scenario and scenario.siege:
        further += [key for key in play.pack.topics if key.startswith("siege-")]
    return [*further, *(scenario.hazards if scenario else ())]


def reading_labels(play: RealmsPlay | None) -> dict[str, Wording]:
    switches = play.setup.switches if play else Switches()
    holds = {
        "sixes-hit": switches.attacker_artillery == "sixes-hit",
        "every-die": switches.attacker_artillery == "every-die",
        "ally-declared": switches.ally_siege_points == "declared",
        "ally-with-contingent": switches.ally_siege_points == "with-contingent",
        "undecided-draw": switches.undecided == "draw",
        "undecided-defender-wins": switches.undecided == "defender-wins",
        "butchery-in-capital": switches.butchery_in_capital,
    }
    on = Phrase("In this battle") if play else Phrase("By default")
    off = Phrase("Not in this battle") if play else Phrase("Only if you choose it")
    return {key: on if is_on else off for key, is_on in holds.items()}


def _scenario(pack: RealmsPack, scenario: Scenario) -> list[Panel]:
    facts = [
        Line(scenario.rounds, Phrase("Rounds")),
        Line(first_turn(scenario), Phrase("First turn")),
        *contingent_lines(scenario),
    ]
    if scenario.siege and scenario.siege.relief_if_larger:
        facts.append(Line(MUST_HAVE_ONE, Phrase("Relief force")))
    if scenario.weather:
        weather = pack.tables["weather"]
        facts.append(Line(weather.rows[scenario.weather].name, weather.name))
    return [
        Notes(None, [*text_lines(scenario), *facts]),
        Notes(Phrase("Victory"), victory_lines(pack, scenario, None)),
        *notes(Phrase("Special rules"), [*special_rules(scenario, None), *arrival_lines(scenario)]),
        *notes(Phrase("Terrain"), terrain_lines(pack, scenario)),
        *notes(Phrase("Deployment"), deployment_lines(pack, scenario)),
        *schematic(pack, scenario),
    ]


def _territory(pack: RealmsPack, territory: TerritoryType) -> list[Line]:
    forced = pack.scenarios[territory.scenario].name if territory.scenario else Phrase("rolled")
    pieces = [
        piece.counted(notation(piece.dice) if piece.dice else piece.count)
        for piece in territory.pieces
    ]
    centre = territory.centre and Phrase("{piece} in the centre", piece=territory.centre)
    terrain = Joined([centre, *pieces])
    lines = [
        Line(forced, Phrase("Scenario")),
        *([Line(terrain, Phrase("Terrain"))] if terrain else []),
    ]
    if territory.wizard_tower:
        lines.append(Line(tower_bonus(pack)))
    return lines


def _when(pack: RealmsPack, when: When) -> Iterator[Line]:
    if when.defending:
        places = Joined(pack.territories[place].name for place in when.defending)
        yield Line(places, Phrase("Only when defending"))
    elif when.siege:
        yield Line(Phrase("Only in a siege."))
    if when.defending_with_ally:
        yield Line(Phrase("Only when defending together with an ally."))
    if when.main_army:
        yield Line(Phrase("Only for a main army."))
    if when.smaller_at_roll_off:
        yield Line(Phrase("Only for the side with fewer points, if the first turn is rolled for."))


def _upgrade(pack: RealmsPack, key: str) -> list[Line]:
    upgrade = pack.upgrades[key]
    lines = [Line(effect.words(pack), Phrase("In the app")) for effect in upgrade.effects]
    if not upgrade.is_for_battles:
        lines.append(Line(Phrase("Acts only on the campaign map.")))
    if unlocked := Joined(item.name for item in pack.equipment.values() if item.needs == key):
        lines.append(Line(unlocked, Phrase("Siege equipment")))
    lines += _when(pack, upgrade.when)
    if upgrade.factions:
        lines.append(
            Line(Joined(pack.factions[key].name for key in upgrade.factions), Phrase("Faction"))
        )
    return lines


def _in_play(play: RealmsPlay | None) -> Mapping[str, set[str | None]]:
    if play is None:
        return {}
    return {
        **{table: {play.outcome(table)} for table in ("scenario", "weather", "winds")},
        "territory": {play.setup.territory.type},
        "equipment": {key for side in SIDES for key in in_service(play, side)},
        "upgrade": {
            key for _, _, army in play.setup.armies() for key in acting_upgrades(play, army)
        },
        "artefact": {play.setup.main(side).carried for side in SIDES},
    }


def _articles(pack: RealmsPack, in_play: Mapping[str, set[str | None]]) -> Iterator[Article]:
    def entry(
        kind: str, chapter: Wording, key: str, one: Entry, lines: list[Line], prefix: str = ""
    ) -> Article:
        applies = key in in_play.get(kind, ())
        return entry_article(chapter, prefix + key, one, [*text_lines(one), *lines], applies)

    for key, scenario in pack.scenarios.items():
        panels, applies = _scenario(pack, scenario), key in in_play.get("scenario", ())
        yield Article(Phrase("Scenario"), scenario.name, panels, applies, scenario.aliases, key)
    for table in ("weather", "winds"):
        for key, row in pack.tables[table].in_order():
            yield entry(table, pack.tables[table].name, key, row, condition_lines(pack, row))
    for key, item in pack.equipment.items():
        lines = [Line(item.price, Phrase("Siege points"))]
        if item.needs:
            needed = pack.upgrades[item.needs].name
            lines.append(Line(Phrase("needs the upgrade {upgrade}", upgrade=needed)))
        yield entry("equipment", Phrase("Siege equipment"), key, item, lines)
    for key, upgrade in pack.upgrades.items():
        yield entry("upgrade", Phrase("Upgrades"), key, upgrade, _upgrade(pack, key))
    for key, artefact in pack.artefacts.items():
        yield entry("artefact", Phrase("Artefact"), key, artefact, [])
    for key, territory in pack.territories.items():
        lines = _territory(pack, territory)
        yield entry("territory", Phrase("Territory"), key, territory, lines, "territory-")
    for key, alliance in pack.alliances.items():
        lines = [Line(Joined(one.name for one in pack.factions.values() if one.alliance == key))]
        yield entry("alliance", Phrase("Alliance groups"), key, alliance, lines, "alliance-")


def articles(pack: RealmsPack, play: RealmsPlay | None) -> list[Article]:
    return [*overviews(pack, play), *_articles(pack, _in_play(play))]
