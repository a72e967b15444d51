"""What applies to this battle, and the rules look-up's entries."""

from collections.abc import Collection, Mapping
from typing import Any

from battle_assistant.battle.campaign_articles import written_articles
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Article, Figure, Folds, Line, Notes, Panel, notes
from battle_assistant.battle.rule_texts import (
    article,
    entry_article,
    entry_articles,
    reading,
    text_lines,
    topic,
)
from battle_assistant.battle.sides import as_side, force_title
from battle_assistant.battle.tiles import side_tile, upshot_tiles
from battle_assistant.systems.heider.pack import (
    RUINS,
    SQUARE_ROLL,
    WALL,
    WALL_SITE,
    Faction,
    Feature,
    HeiderPack,
    StructureKind,
)
from battle_assistant.systems.heider.preparation import hunger_panels, hunger_rule
from battle_assistant.systems.heider.setup import HeiderPlay, Square
from battle_assistant.systems.heider.square import (
    battle_square,
    claims_on_the_scenario,
    conquest,
    describe,
    owner_of,
    raising,
    razing,
    site_of,
)
from battle_assistant.wording import Joined, Phrase, Wording


def _owner(play: HeiderPlay, square: Square) -> Wording:
    owner = owner_of(play, square)
    if side := as_side(owner):
        return play.pack.factions[play.setup.army(side).faction].name
    return Phrase("A third faction") if owner == "other" else Phrase("Nobody: it is neutral")


def _square_lines(play: HeiderPlay, square: Square) -> list[Line]:
    pack, site = play.pack, site_of(play.pack, square)
    name, kind = play.setup.territory.name, describe(pack, square)
    site_name, label = site and pack.sites[site].name, Phrase("The square")
    place = Figure(
        label, kind, Joined([name, site_name]) or None, square.structure or square.ground
    )
    lines = [Line(Joined([name, kind, site_name]), label, figures=[place])]
    lines += play.lines_of(SQUARE_ROLL)
    if square.wall or square.structure not in (None, RUINS):
        lines.append(Line(_owner(play, square), Phrase("It belongs to")))
    return lines


def _scenario_remarks(pack: HeiderPack, square: Square) -> list[Line]:
    lines, plain = [Line(pack.topics["scenario-rules"].text)], pack.grounds["open"].scenario
    rivals = [one for one in claims_on_the_scenario(pack, square) if one.scenario != plain]
    if len(rivals) > 1 or square.structure == RUINS:
        lines.append(reading(pack, "scenario-order"))
    return lines


def _at_stake(play: HeiderPlay, square: Square, side: Side) -> Wording:
    pack, taken = play.pack, conquest(play, square, side)
    faction = pack.factions[play.setup.army(side).faction]
    gains: list[Wording] = []
    if taken.foreign:
        gains.append(razing(pack, taken.foreign))
    if taken.built:
        gains.append(raising(pack, taken.built))
    if faction.loot and taken.is_hostile:
        gains.append(Phrase("The army takes loot."))
    if faction.recruits_after_a_win:
        gains.append(Phrase("The army may recruit."))
    return Joined(gains, " ") or Phrase("The army stays on the square.")


def _side_lines(play: HeiderPlay, square: Square | None, side: Side) -> list[Line]:
    pack, army = play.pack, play.setup.army(side)
    name = Joined(
        [pack.factions[army.faction].name, army.people and pack.peoples[army.people].name]
    )
    size = Phrase("{faction}, {points} points", faction=name, points=army.points)
    stakes = [Line(_at_stake(play, square, side), Phrase("After a win"))] if square else []
    return [side_tile(side, army.player, size), *stakes]


def _at_a_glance(play: HeiderPlay, square: Square | None) -> Notes:
    sides = [line for side in SIDES for line in _side_lines(play, square, side)]
    if square is None:
        return Notes(None, [topic(play.pack, "meeting"), *sides], lead=True)
    scenario = upshot_tiles(play, "scenario", "battle")
    return Notes(None, [*scenario, *sides, *_square_lines(play, square)], lead=True)


def _force(play: HeiderPlay, side: Side) -> list[Panel]:
    army = play.setup.army(side)
    lines = [Line(Joined(army.roster))] if army.units else []
    if army.hunger:
        lines.append(Line(hunger_rule(army.hunger), tone="warning"))
    folds: Folds = "never" if army.hunger else "if-long"
    title = force_title(play.setup, side)
    return notes(title, lines, folds=folds, icon=side, side=side)


def briefing(play: HeiderPlay) -> list[Panel]:
    square, pack = battle_square(play), play.pack
    small = Phrase("An army under {least} points is destroyed.", least=pack.army.least_points)
    remarks = _scenario_remarks(pack, square) if square else []
    return [
        _at_a_glance(play, square),
        *(panel for side in SIDES for panel in _force(play, side)),
        *hunger_panels(play),
        *notes(Phrase("The battle"), remarks, folds="if-long", icon="battle"),
        Notes(
            pack.topics["aftermath"].name,
            [Line(pack.topics["aftermath"].text), Line(small)],
            folds="whole",
            icon="rules",
        ),
    ]


def blanks(play: HeiderPlay) -> list[Line]:
    return [
        Line(Phrase("Points that {player} has left", player=play.setup.player(side)))
        for side in SIDES
    ]


def in_play(play: HeiderPlay) -> Mapping[str, Collection[str]]:
    return {"factions": [play.setup.attacker.faction, play.setup.defender.faction]}


def applying(play: HeiderPlay) -> list[str]:
    keys = ["aftermath", "scenario-rules"]
    if play.setup.crossing:
        keys += ["meeting", SQUARE_ROLL]
    if any(play.setup.army(side).hunger for side in SIDES):
        keys.append("hunger")
    return keys


def _faction_lines(pack: HeiderPack, faction: Faction) -> list[Line]:
    made = {**dict.fromkeys(faction.ruins, RUINS), **faction.builds, WALL_SITE: WALL}
    return [
        Line(Joined(pack.peoples[key].name for key in faction.peoples), Phrase("Peoples")),
        Line(faction.supply, Phrase("Supply")),
        *text_lines(faction),
        *(Line(pack.built_name(built), pack.sites[site].name) for site, built in made.items()),
    ]


def _scenario_lines(pack: HeiderPack) -> list[Line]:
    features = pack.features
    callers: tuple[Feature | StructureKind, ...] = (
        features[WALL],
        *pack.structures.values(),
        features["bridge"],
        features["hill"],
        *reversed(pack.grounds.values()),
    )
    lines = [Line(pack.scenarios[one.scenario].name, one.name) for one in callers if one.scenario]
    return [*lines, reading(pack, "scenario-order")]


def articles(pack: HeiderPack, play: HeiderPlay | None) -> list[Article]:
    square = battle_square(play) if play else None
    fighting = [play.setup.army(side).faction for side in SIDES] if play else []
    standing = [square.structure, WALL if square.wall else None] if square else []
    chapter, label = pack.topics["scenario-rules"].chapter, Phrase("Scenario by square")
    return [
        article(chapter, "scenarios", label, _scenario_lines(pack), play is not None),
        *(
            entry_article(Phrase("Factions"), key, one, _faction_lines(pack, one), key in fighting)
            for key, one in pack.factions.items()
        ),
        *entry_articles(Phrase("Structures"), {**pack.structures, **pack.features}, standing),
    ]


def campaign_articles(
    pack: HeiderPack, figures: Mapping[str, Any], texts: Mapping[str, Any]
) -> list[Article]:
    gaps = {
        "upkeep": figures["factions"]["horde"]["upkeep"],
        "gold_per_point": figures["gold_per_point"],
        "least_points": pack.army.least_points,
    }
    return [*written_articles(texts, gaps)]
