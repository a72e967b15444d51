"""Everything that applies to this battle."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Figure, Line, Notes, Panel
from battle_assistant.battle.rule_texts import reading, text_lines, topic
from battle_assistant.battle.scoring import scoring_panel
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.tiles import upshot_tiles
from battle_assistant.systems.hex_campaign.ending import defeat_panel
from battle_assistant.systems.hex_campaign.preparation import attack_of, fielded_lines
from battle_assistant.systems.hex_campaign.setup import HexPlay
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


def _force(play: HexPlay, side: Side) -> Notes:
    detachment = play.setup.detachment(side)
    lines = [Line(detachment.name, tone="strong")] if detachment.name else []
    lines += fielded_lines(play, side)
    if side == "defender" and detachment.points * attack_of(play).defender_percent % 100:
        lines.append(reading(play.pack, "rounding"))
    if detachment.defeats:
        lines.append(Line(detachment.defeats, Phrase("Earlier defeats")))
    return Notes(force_title(play.setup, side), lines, folds="lines", icon=side, side=side)


def corrections(play: HexPlay) -> Notes:
    lines = [topic(play.pack, key) for key in ("errata", "city-guard")]
    return Notes(Phrase("Corrections to the rulebook"), lines, folds="whole", icon="rules")


def briefing(play: HexPlay) -> list[Panel]:
    return [
        Notes(Phrase("The battle"), _overview(play), icon="battle"),
        *(_force(play, side) for side in SIDES),
        scoring_panel(play.pack.scoring, reading(play.pack, "winner")),
        *(defeat_panel(play, side) for side in SIDES),
        corrections(play),
    ]
