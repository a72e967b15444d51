"""Everything that applies to this battle."""

from battle_assistant.battle.findings import force_title, found, ruling
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, Panel
from battle_assistant.battle.scoring import scoring_lines
from battle_assistant.systems.hex_campaign.ending import defeat_panel
from battle_assistant.systems.hex_campaign.preparation import attack_of
from battle_assistant.systems.hex_campaign.setup import Day
from battle_assistant.wording import Joined, Phrase


def _overview(day: Day) -> list[Line]:
    pack, setup = day.pack, day.setup
    scenario, site = pack.scenarios[day.state.outcome("scenario")], pack.sites[setup.site]
    lines = [*found(day, "scenario"), *([Line(scenario.text)] if scenario.text else [])]
    lines.append(Line(Joined([setup.territory.name, site.name]), Phrase("Site")))
    if site.fortified:
        lines.append(Line(pack.topics["fortified"].text))
    if attack_of(day) is pack.siege:
        lines.append(ruling(pack, "siege"))
    return lines


def _force(day: Day, side: Side) -> Notes:
    detachment = day.setup.detachment(side)
    lines = [Line(detachment.name, tone="strong")] if detachment.name else []
    lines += found(day, f"fielded_points.{side}")
    if side == "defender" and detachment.points * attack_of(day).defender_percent % 100:
        lines.append(ruling(day.pack, "rounding"))
    if detachment.defeats:
        lines.append(Line(detachment.defeats, Phrase("Earlier defeats")))
    return Notes(force_title(day.setup, side), lines)


def briefing(day: Day) -> list[Panel]:
    return [
        Notes(Phrase("The battle"), _overview(day)),
        *(_force(day, side) for side in SIDES),
        Notes(
            Phrase("Victory points"), [*scoring_lines(day.pack.scoring), ruling(day.pack, "winner")]
        ),
        *(defeat_panel(day, side) for side in SIDES),
    ]
