"""How the realms stand: as JSON, as text, and as figures to compare."""

from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.season.course import Facts
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse
from battle_assistant.systems.mighty_realms.season.sheets import Sheet, ranking
from battle_assistant.systems.mighty_realms.season.world import Realm, World
from battle_assistant.wording import Joined, Phrase, Wording


def fields(course: RealmsCourse, world: World) -> dict[str, object]:
    territories = world.territories.values()
    return {
        "realms": {
            one.realm.player: realm_fields(place, one) for place, one in ranking(course, world)
        },
        "territories": {one.name: {"type": one.type, "owner": one.owner} for one in territories},
    }


def realm_fields(place: int, sheet: Sheet) -> dict[str, object]:
    return {
        "resource_points": sheet.resource_points.total,
        "army_pool": sheet.army_pool.total,
        "army_limit": sheet.army_limit.total,
        "victory_points": sheet.victory_points.total,
        "capital_lost": sheet.capital_lost,
        "territories": sorted(one.name for one in sheet.territories),
        "upgrades": sorted(sheet.realm.upgrades),
        "artefacts": sorted(sheet.realm.artefacts),
        "faction": sheet.realm.faction,
        "place": place,
        "out": sheet.is_out,
    }


def panels(course: RealmsCourse, world: World) -> list[Panel]:
    rules = RealmRules.of(course.rules(world.next_round))
    return [realm_panel(rules, place, one) for place, one in ranking(course, world)]


def realm_panel(rules: RealmRules, place: int, sheet: Sheet) -> Notes:
    realm, lines = sheet.realm, [Line(sheet.told())]
    if sheet.is_out:
        lines = [Line(Phrase("{player} has no territory left, and is out.", player=realm.player))]
    elif sheet.capital_lost:
        lines.append(Line(Phrase("The realm has lost its capital")))
    territories = Phrase("Territories"), Joined(one.name for one in sheet.territories)
    lines += [
        Line(names, label) for label, names in (territories, *belongings(rules, realm)) if names
    ]
    title = Joined([f"{place}. {realm.player}", rules.faction_name(realm.faction)], " · ")
    return Notes(title, lines)


def belongings(rules: RealmRules, realm: Realm) -> list[tuple[Wording, Joined]]:
    return [
        (Phrase("Upgrades"), Joined(map(rules.upgrade_name, realm.upgrades))),
        (Phrase("Artefacts"), Joined(map(rules.artefact_name, realm.artefacts))),
    ]


def facts(course: RealmsCourse, world: World) -> Facts:
    rules = RealmRules.of(course.rules(world.next_round))
    found: dict[tuple[str, str], tuple[Wording, Wording]] = {}
    for name, one in world.territories.items():
        found[name, "owner"] = name, one.owner or Phrase("Neutral")
        found[name, "type"] = name, rules.type_name(one.type)
    for _place, sheet in ranking(course, world):
        figures: list[tuple[Wording, Wording]] = [
            (Phrase("RP"), sheet.resource_points.total),
            (Phrase("Victory points"), sheet.victory_points.total),
            (Phrase("Army pool"), sheet.army_pool.total),
            (Phrase("Army limit"), sheet.army_limit.total),
            *((label, names or Phrase("none")) for label, names in belongings(rules, sheet.realm)),
        ]
        for at, (label, value) in enumerate(figures):
            found[sheet.realm.player, str(at)] = Joined([sheet.realm.player, label]), value
    return found
