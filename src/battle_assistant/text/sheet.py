"""The briefing, or the report of a finished battle, as one HTML page to print."""

from pathlib import Path

import jinja2

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Panel, notes
from battle_assistant.dice import percent
from battle_assistant.text import drawings
from battle_assistant.text.battle_text import occasion_of, title_of
from battle_assistant.text.language import _, language, say
from battle_assistant.text.plain import label_text

_MOST_REPORTED_LINES = 80


def _report(battle: Battle) -> list[Panel]:
    calls = [call for call in battle.state.finished if call != ENDING]
    during = [finding.line() for call in calls for finding in battle.look_back(call).findings]
    ending = [
        finding.line()
        for finding in battle.look_back(ENDING).findings
        if finding.dice or finding.ruled
    ]
    ruled = [finding.line() for finding in battle.preparation.findings if finding.ruled]
    return [
        *battle.rules.system.result(battle.preparation).with_verdict(),
        *notes(_("Rolls and rulings"), [*ruled, *during[-_MOST_REPORTED_LINES:], *ending]),
    ]


def sheet_html(battle: Battle) -> str:
    system, finished = battle.rules.system, battle.summary is not None
    briefing = system.briefing(battle.preparation)
    panels = (
        [*_report(battle), *briefing]
        if finished
        else [*briefing, *system.paper(battle.preparation)]
    )
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"say": say, "percent": percent, "label": label_text}
    return environment.get_template("sheet.html.jinja").render(
        _=_,
        drawings=drawings,
        language=language(),
        kind=_("Battle report") if finished else _("Briefing"),
        title=title_of(battle.setup),
        occasion=occasion_of(battle),
        panels=[(type(panel).__name__, panel) for panel in panels],
        credit=battle.rules.pack.credit,
    )
