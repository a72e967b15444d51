"""Plays a battle of any system from a set-up and answers, as a battle file would."""

from battle_assistant.battle.events import Move
from battle_assistant.battle.panels import Notes
from battle_assistant.battle.script import Run, Script
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.text.language import say
from battle_assistant.text.plain import line_text


def _lowest_dice(roll):
    """Ones, but a roll-off goes to the attacker."""
    return [6, 1] if hasattr(roll, "bonus") else [die.faces[0] for die in roll.dice]


def played(system, attacker, defender, answers=(), *, auto=False, **more):
    """The battle as far as the answers go. Ute attacks Jan."""
    setup = {
        "attacker": {"player": "Ute", **attacker},
        "defender": {"player": "Jan", **defender},
        **more,
    }
    script = Script(setup, dict(answers), roll=_lowest_dice if auto else None)
    return Run(shipped_rules(system), script).battle


def after(battle, kind, key="", value=None, **more):
    return battle.after(Move(kind=kind, key=key, value=value, **more))[0]


def marked(battle, marks):
    for key, value in marks.items():
        battle = after(battle, "mark", key, value)
    return battle


def warnings_of(battle):
    odd = battle.rules.system.warnings(battle.rules.pack, battle.setup)
    return [say(warning, "en") for warning in odd]


def text_of(panels):
    return "\n".join(
        line_text(line) for panel in panels if isinstance(panel, Notes) for line in panel.lines
    )


def briefing_of(battle):
    return text_of(battle.rules.system.briefing(battle.preparation))


def result_of(battle):
    return text_of(battle.rules.system.result(battle.preparation).with_verdict())
