"""Everything that applies to this game, as far as it is known."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.battle.rule_texts import reading, topic
from battle_assistant.battle.scoring import scoring_panel
from battle_assistant.battle.tiles import short_fact, upshot_tiles
from battle_assistant.battle.turns import first_turn_lines
from battle_assistant.systems.tournament.bans import not_checked
from battle_assistant.systems.tournament.limits import breaches, item_lines, list_lines
from battle_assistant.systems.tournament.preparation import FIRST_TURN
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.systems.tournament.terrain import placed_lines
from battle_assistant.wording import Joined, Phrase, Wording


def _overview(play: TournamentPlay) -> list[Line]:
    game = play.pack.game
    victory = Phrase(
        "Break the enemy army, or lead by {margin} victory points or more at the end.",
        margin=game.winning_margin,
    )
    return [
        short_fact(game.turns, Phrase("Rounds"), "rounds"),
        *first_turn_lines(play, FIRST_TURN),
        Line(victory, Phrase("Victory")),
        topic(play.pack, "lucky-seven"),
        topic(play.pack, "total-power"),
    ]


def _force(play: TournamentPlay, side: Side) -> Notes:
    army = play.setup.army(side)
    size = Phrase("{points} points, {models} models", points=army.points, models=army.models)
    faction = play.pack.factions[army.faction].name if army.faction else None
    return Notes(
        army.player,
        [
            Line(Joined([faction, size]), tone="strong"),
            *upshot_tiles(play, f"break_point.{side}", "broken", side),
            *upshot_tiles(play, f"vetoes.{side}", "veto", side),
            *upshot_tiles(play, f"veto_points.{side}", "victory-points", side),
            *(Line(breach, tone="warning") for breach in breaches(play.pack, army)),
            *([Line(not_checked(army.army, army.faction), tone="aside")] if army.army else ()),
        ],
        icon=side,
        side=side,
    )


def _scenery(play: TournamentPlay) -> Wording:
    return Joined(piece.counted(piece.count) for piece in play.pack.terrain.values())


def briefing(play: TournamentPlay) -> list[Panel]:
    pack = play.pack
    to_place = [Line(_scenery(play)), Line(pack.topics["terrain"].text)]
    return [
        Notes(Phrase("The battle"), _overview(play), icon="victory"),
        *(_force(play, side) for side in SIDES),
        scoring_panel(pack.scoring, reading(pack, "army-standard")),
        Notes(
            Phrase("Terrain"),
            [*(placed_lines(play) or to_place), topic(pack, "hills")],
            folds="lines",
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
