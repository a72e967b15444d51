"""A player's own turn in a Mighty Realms season."""

from battle_assistant.season.turns import TurnRules
from battle_assistant.systems.mighty_realms.season import answers, telling
from battle_assistant.systems.mighty_realms.season.phases import PHASES, phase_of
from battle_assistant.systems.mighty_realms.season.public_view import public_view

TURNS = TurnRules(
    phases={str(phase): name for phase, name in PHASES.items()},
    phase_of=phase_of,
    asked=answers.asked,
    view=public_view,
    answer_model=answers.RealmsAnswer,
    answer_in=answers.answer_in,
    with_answer=answers.with_answer,
    carried_over=answers.carried_over,
    findings_on=answers.findings_on,
    told=telling.told,
    fields=telling.fields,
    panels=telling.panels,
)
