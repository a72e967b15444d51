"""What applies to this game, and the rules look-up's entries."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Article, Line, Notes, Panel, notes
from battle_assistant.battle.rule_texts import article, reading, topic
from battle_assistant.battle.scoring import scoring_article, scoring_panel
from battle_assistant.battle.stray_shots import stray_shots_article
from battle_assistant.battle.tiles import short_fact, side_tile, upshot_tiles
from battle_assistant.battle.turns import first_turn_lines
from battle_assistant.systems.tournament.bans import not_checked
from battle_assistant.systems.tournament.limits import breaches, item_lines, list_lines
from battle_assistant.systems.tournament.pack import TournamentPack
from battle_assistant.systems.tournament.preparation import FIRST_TURN
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.systems.tournament.terrain import placed_lines
from battle_assistant.wording import Joined, Phrase


def _side_lines(play: TournamentPlay, side: Side) -> list[Line]:
    army = play.setup.army(side)
    size = Phrase("{points} points, {models} models", points=army.points, models=army.models)
    faction = play.pack.factions[army.faction].name if army.faction else None
    tile = side_tile(side, army.player, Joined([faction, size]), Phrase("Player"))
    return [tile, *play.lines_of(f"break_point.{side}")]


def _at_a_glance(play: TournamentPlay) -> Notes:
    game = play.pack.game
    victory = Phrase(
        "Break the enemy army, or lead by {margin} victory points or more at the end.",
        margin=game.winning_margin,
    )
    lines = [
        short_fact(game.turns, Phrase("Rounds"), "rounds"),
        Line(victory, Phrase("Victory")),
        *(line for side in SIDES for line in _side_lines(play, side)),
        *first_turn_lines(play, FIRST_TURN),
    ]
    return Notes(None, lines, lead=True)


def _force(play: TournamentPlay, side: Side) -> list[Panel]:
    army = play.setup.army(side)
    lines = [
        *upshot_tiles(play, f"vetoes.{side}", "veto", side),
        *upshot_tiles(play, f"veto_points.{side}", "victory-points", side),
        *(Line(breach, tone="warning") for breach in breaches(play.pack, army)),
        *([Line(not_checked(army.army, army.faction), tone="aside")] if army.army else ()),
    ]
    return notes(army.player, lines, icon=side, side=side)


def briefing(play: TournamentPlay) -> list[Panel]:
    pack = play.pack
    scenery = Joined(piece.counted(piece.count) for piece in pack.terrain.values())
    to_place = [Line(scenery), Line(pack.topics["terrain"].text)]
    special = [topic(pack, key) for key in ("lucky-seven", "total-power")]
    return [
        _at_a_glance(play),
        *(panel for side in SIDES for panel in _force(play, side)),
        Notes(Phrase("Special rules"), special, folds="if-long", icon="rules"),
        replace(scoring_panel(pack.scoring, reading(pack, "army-standard")), folds="if-long"),
        Notes(
            Phrase("Terrain"),
            [*(placed_lines(play) or to_place), topic(pack, "hills")],
            folds="if-long",
            icon="terrain",
        ),
        Notes(
            Phrase("Army lists"),
            [*list_lines(pack), Line(pack.topics["list-rules"].text)],
            folds="whole",
            icon="rules",
        ),
        Notes(Phrase("Magic items"), item_lines(pack), folds="whole", icon="casting"),
    ]


def paper(play: TournamentPlay) -> list[Panel]:
    steps = ("terrain-where", "warm-up", "veto", "deployment", "first-turn")
    before = [Line(play.pack.topics[key].text, play.pack.topics[key].name, "open") for key in steps]
    counts = Joined((f"{play.setup.player(side)} ______" for side in SIDES), " · ")
    rounds = [
        Line(
            Joined([Phrase("Models lost"), counts], ": "), Phrase("Round {round}", round=n), "open"
        )
        for n in range(1, play.pack.game.turns + 1)
    ]
    lucky = [Line(Phrase("Lucky Seven used"), play.setup.player(side), "open") for side in SIDES]
    return [
        Notes(Phrase("Before round 1"), before),
        Notes(Phrase("Round by round"), rounds + lucky),
    ]


def in_play(play: TournamentPlay) -> Mapping[str, Collection[str]]:
    armies = (play.setup.attacker, play.setup.defender)
    return {
        "factions": [army.faction for army in armies if army.faction],
        # Every piece goes on the table, though no answer names it.
        "terrain": list(play.pack.terrain),
    }


def applying(play: TournamentPlay) -> list[str]:
    game = play.pack.topics["break-point"].chapter
    return [key for key, topic in play.pack.topics.items() if topic.chapter == game]


def articles(pack: TournamentPack, play: TournamentPlay | None) -> list[Article]:
    lists, game = pack.topics["list-rules"].chapter, pack.topics["break-point"].chapter
    return [
        article(lists, "limits", Phrase("Points limits"), list_lines(pack)),
        article(lists, "items", Phrase("Magic items"), item_lines(pack)),
        scoring_article(pack.scoring, game, applies=play is not None),
        stray_shots_article(pack.stray_shots, game, applies=play is not None),
    ]
