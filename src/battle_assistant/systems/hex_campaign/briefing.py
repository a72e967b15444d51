"""Everything that applies to this battle."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.scoring import scoring_lines
from battle_assistant.battle.sides import force_title
from battle_assistant.systems.hex_campaign.ending import defeat_panel
from battle_assistant.systems.hex_campaign.preparation import attack_of
from battle_assistant.systems.hex_campaign.setup import HexPlay
from battle_assistant.wording import Joined, Phrase


def _overview(play: HexPlay) -> list[Line]:
    pack, setup = play.pack, play.setup
    scenario, site = pack.scenarios[play.outcome("scenario")], pack.sites[setup.site]
    lines = [*play.lines_of("scenario"), *([Line(scenario.text)] if scenario.text else [])]
    lines.append(Line(Joined([setup.territory.name, site.name]), Phrase("Site")))
    if site.fortified:
        lines.append(Line(pack.topics["fortified"].text))
    if attack_of(play) is pack.siege:
        lines.append(reading(pack, "siege"))
    return lines


def _force(play: HexPlay, side: Side) -> Notes:
    detachment = play.setup.detachment(side)
    lines = [Line(detachment.name, tone="strong")] if detachment.name else []
    lines += play.lines_of(f"fielded_points.{side}")
    if side == "defender" and detachment.points * attack_of(play).defender_percent % 100:
        lines.append(reading(play.pack, "rounding"))
    if detachment.defeats:
        lines.append(Line(detachment.defeats, Phrase("Earlier defeats")))
    return Notes(force_title(play.setup, side), lines)


def briefing(play: HexPlay) -> list[Panel]:
    return [
        Notes(Phrase("The battle"), _overview(play)),
        *(_force(play, side) for side in SIDES),
        Notes(
            Phrase("Victory points"),
            [*scoring_lines(play.pack.scoring), reading(play.pack, "winner")],
        ),
        *(defeat_panel(play, side) for side in SIDES),
    ]
