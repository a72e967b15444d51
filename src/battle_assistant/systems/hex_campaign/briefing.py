"""What applies to this battle: for the briefing, the screen during it, and the look-up."""

from battle_assistant.battle.board import Board
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Article, Figure, Line, Notes, Panel
from battle_assistant.battle.rule_texts import article, entry_articles, reading, text_lines, topic
from battle_assistant.battle.scoring import (
    points_of,
    score_trackers,
    scoring_article,
    scoring_panel,
    tally,
    tracked_score,
)
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.stray_shots import stray_shots_action, stray_shots_article
from battle_assistant.battle.tiles import upshot_tiles
from battle_assistant.systems.hex_campaign.ending import defeat_panel
from battle_assistant.systems.hex_campaign.pack import AFTERMATH, HexPack
from battle_assistant.systems.hex_campaign.preparation import attack_of, effect_of
from battle_assistant.systems.hex_campaign.setup import HexPlay
from battle_assistant.systems.hex_campaign.summary import doom_of
from battle_assistant.wording import Joined, Phrase


def _overview(play: HexPlay) -> list[Line]:
    pack, setup = play.pack, play.setup
    scenario, site = pack.scenarios[play.outcome("scenario")], pack.sites[setup.site]
    lines = [*upshot_tiles(play, "scenario"), *text_lines(scenario)]
    place = Figure(Phrase("Site"), site.name, setup.territory.name or None, setup.site)
    lines.append(Line(Joined([setup.territory.name, site.name]), place.label, figures=[place]))
    if site.fortified:
        lines.append(Line(pack.topics["fortified"].text))
    if attack_of(play) is pack.siege:
        lines.append(reading(pack, "siege"))
    return lines


def _fielded_lines(play: HexPlay, side: Side) -> list[Line]:
    return upshot_tiles(play, f"fielded_points.{side}", "models", side)


def _force(play: HexPlay, side: Side) -> Notes:
    detachment = play.setup.detachment(side)
    lines = [Line(detachment.name, tone="strong")] if detachment.name else []
    lines += _fielded_lines(play, side)
    if side == "defender" and detachment.points * attack_of(play).defender_percent % 100:
        lines.append(reading(play.pack, "rounding"))
    if detachment.defeats:
        lines.append(Line(detachment.defeats, Phrase("Earlier defeats")))
    return Notes(force_title(play.setup, side), lines, folds="lines", icon=side, side=side)


def _corrections(play: HexPlay) -> Notes:
    lines = [topic(play.pack, key) for key in ("errata", "city-guard")]
    return Notes(Phrase("Corrections to the rulebook"), lines, folds="whole", icon="rules")


def briefing(play: HexPlay) -> list[Panel]:
    return [
        Notes(Phrase("The battle"), _overview(play), icon="battle"),
        *(_force(play, side) for side in SIDES),
        scoring_panel(play.pack.scoring, reading(play.pack, "winner")),
        *(defeat_panel(play, side) for side in SIDES),
        _corrections(play),
    ]


def board(play: HexPlay) -> Board:
    """The campaign sets no length, so the board counts no turns."""
    scoring = play.pack.scoring
    points = {side: points_of(scoring, tracked_score(play, scoring), side) for side in SIDES}
    return Board(
        Phrase("The battle is on"),
        conditions=[line for side in SIDES for line in _fielded_lines(play, side)],
        on_demand=[stray_shots_action(play, play.pack.stray_shots)],
        trackers=[score_trackers(play, scoring, side) for side in SIDES],
        standing=tally(play.setup, points),
        rules=[_corrections(play)],
    )


def applying(play: HexPlay) -> list[str]:
    dooms = {doom_of(play, side) for side in SIDES}
    keys = sorted(filter(None, dooms))
    if None in dooms:
        keys += [AFTERMATH, "blocked"]
    return [*keys, *(["fortified"] if play.pack.sites[play.setup.site].fortified else [])]


def articles(pack: HexPack, play: HexPlay | None) -> list[Article]:
    chapter, is_open = pack.topics["fortified"].chapter, play is not None
    attacks = [
        Line(
            effect_of(pack, one), one.name, "strong" if play and attack_of(play) is one else "plain"
        )
        for one in (*pack.approaches.values(), pack.siege)
    ]
    return [
        article(chapter, "approaches", Phrase("Approach and fielded points"), attacks, is_open),
        *entry_articles(chapter, pack.scenarios, [play.outcome("scenario")] if play else []),
        scoring_article(pack.scoring, chapter, applies=is_open),
        stray_shots_article(pack.stray_shots, chapter, applies=is_open),
    ]
