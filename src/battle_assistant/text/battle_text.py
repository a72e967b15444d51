"""A battle in a few words: for titles, lists and the group's chat."""

from battle_assistant.battle.changes import changes_in
from battle_assistant.battle.engine import Battle
from battle_assistant.battle.history import History, has_dice
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.system import Setup
from battle_assistant.text.language import say
from battle_assistant.text.plain import line_text
from battle_assistant.wording import Joined, Phrase, Plural, Wording, battle_title


def title_of(setup: Setup) -> Wording:
    return battle_title(setup.attacker.player, setup.defender.player, setup.territory.name)


def occasion_of(battle: Battle) -> Wording:
    setup, rules = battle.setup, battle.rules
    number = (
        Phrase("campaign round {round}", round=setup.round) if setup.round is not None else None
    )
    headline = rules.system.headline(battle.preparation) or rules.pack.name
    return Joined([setup.campaign, number, headline], " · ")


def status_of(battle: Battle) -> Wording:
    """Who won, or what the battle waits for."""
    if battle.summary is not None:
        return battle.rules.system.result(battle.preparation).verdict
    if battle.board:
        return battle.board.title
    return battle.question.label if battle.question else ""


def remarks(battle: Battle, history: History) -> list[Panel]:
    """What the GM will see besides the outcome."""
    outcomes = battle.state.outcomes.values()
    procedures = dict.fromkeys(outcome.procedure for outcome in outcomes if outcome.reason)
    lines = [
        upshot.line()
        for procedure in procedures
        for upshot in battle.look_back(procedure).upshots
        if upshot.ruled
    ]
    if undone := sum(map(has_dice, history.undone)):
        lines.append(Line(Plural("{count} undo of a roll", "{count} undos of rolls", undone)))
    if battle.summary is not None:
        lines += map(Line, changes_in(battle, history.steps))
    return notes(Phrase("For the GM"), lines)


def chat_text(battle: Battle, history: History) -> str:
    conclusion = battle.rules.system.result(battle.preparation)
    panels = [*conclusion.with_verdict(), *remarks(battle, history)]
    lines = [say(title_of(battle.setup)), say(occasion_of(battle))]
    for panel in panels:
        if isinstance(panel, Notes):
            told = [line_text(line, dice=False) for line in panel.lines]
            lines += [f"{say(panel.title)} – {'; '.join(told)}"] if panel.title else told
    return "\n".join(lines)
