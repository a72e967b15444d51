"""The rules look-up's entries for factions, structures and scenarios."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Article, Line
from battle_assistant.battle.rule_texts import (
    article,
    entry_article,
    entry_articles,
    reading,
    text_lines,
)
from battle_assistant.systems.heider.pack import (
    RUINS,
    SQUARE_ROLL,
    WALL,
    WALL_SITE,
    Faction,
    Feature,
    HeiderPack,
    Structure,
)
from battle_assistant.systems.heider.setup import HeiderPlay
from battle_assistant.systems.heider.square import battle_square
from battle_assistant.wording import Joined, Phrase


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
    callers: tuple[Feature | Structure, ...] = (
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
