"""The rules that any turn may need: a few on the round screen, and all of them one tap away."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.turns import round_now
from battle_assistant.systems.mighty_realms.army_rules import side_lines
from battle_assistant.systems.mighty_realms.facts import conditions, special_rules, territory_of
from battle_assistant.systems.mighty_realms.magic import magic_lines
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.relief import may_have_relief
from battle_assistant.systems.mighty_realms.siege.wall_rules import at_a_glance, siege_rules
from battle_assistant.systems.mighty_realms.victory import victory_lines
from battle_assistant.wording import Phrase


def as_played(play: RealmsPlay, scenario: Scenario) -> Scenario:
    """The scenario with this battle's length, which a table ruling may have changed."""
    rounds = play.outcome("rounds", scenario.rounds)
    return scenario if rounds == scenario.rounds else scenario.model_copy(update={"rounds": rounds})


def victory_panel(play: RealmsPlay, scenario: Scenario) -> Notes:
    played = as_played(play, scenario)
    lines = victory_lines(play.pack, played, play.setup, relief=may_have_relief(play))
    return Notes(Phrase("Victory"), lines, icon="victory")


def rules_in_sight(play: RealmsPlay, scenario: Scenario) -> list[Panel]:
    special = special_rules(scenario, play.setup)
    return [
        *([at_a_glance()] if scenario.siege else []),
        *notes(Phrase("Special rules"), special, folds="lines", icon="rules"),
    ]


def all_rules(play: RealmsPlay, scenario: Scenario) -> list[Panel]:
    territory = territory_of(play)
    around = [Line(row.text, row.name) for row in conditions(play).values() if row.text]
    if territory.contact_dispel and territory.text:
        around.append(Line(territory.text, territory.name))
    around += magic_lines(play, round_now(play))
    armies = [
        Notes(force_title(play.setup, side), lines, icon=side, side=side)
        for side in SIDES
        if (lines := side_lines(play, side))
    ]
    return [
        *(siege_rules(play) if scenario.siege else ()),
        *notes(Phrase("Special rules"), special_rules(scenario, play.setup), icon="rules"),
        victory_panel(play, scenario),
        *notes(Phrase("Weather and magic"), around, icon="casting"),
        *armies,
    ]
