"""The scenario: forced, rolled, rerolled or picked."""

from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.questions import Choice, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.sides import roll_off, side_options
from battle_assistant.systems.mighty_realms.facts import BRIEFING, smaller_side, territory_of
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.setup import VILLAGE, RealmsPlay
from battle_assistant.wording import Phrase, Wording

_USUAL_PICK = "open-battle"


def choose_scenario(play: RealmsPlay) -> Scenario:
    table = play.pack.tables["scenario"]
    outcome = Choice("scenario", table.name, options_of(play.pack.scenarios))
    territory = territory_of(play)
    if territory.scenario:
        forced = territory.scenario
        if forced == VILLAGE:
            forced = play.setup.switches.village_scenario
        why = Phrase("set by the territory")
        return play.pack.scenarios[play.decide(outcome, forced, why)]

    roll = Roll("scenario", table.name, table.rolled, table=table)
    row = table.row_for(sum(play.ask(roll)))
    if not table.rows[row].picker:
        again = Roll(
            "scenario_reroll",
            Phrase("Reroll the scenario"),
            table.rolled,
            table=table,
            help=play.pack.topics["scenario-reroll"].text,
            about=row,
        )
        if faces := play.offer(again, until=BRIEFING):
            roll, row = again, table.row_for(sum(faces))
    if picker := table.rows[row].picker:
        player = play.setup.player(_picking_side(play, picker, roll))
        pick = Choice(
            "scenario_pick",
            Phrase("{player} picks the scenario", player=player),
            options_of(play.pack.pickable, detailed=True),
            _USUAL_PICK,
            by=player,
        )
        why = Phrase("picked by {player}", player=player)
        return play.pack.scenarios[play.decide(outcome, play.ask(pick), why)]
    return play.pack.scenarios[play.decide(outcome, row, roll=roll)]


def _picking_side(play: RealmsPlay, picker: str, roll: Roll) -> Side:
    setup, smaller = play.setup, smaller_side(play.setup)
    why: Wording
    if smaller:
        side = smaller if picker == "smaller" else opponent(smaller)
        why = Phrase(
            "{own} points against {other}, allies included",
            own=setup.main(side).total,
            other=setup.main(opponent(side)).total,
        )
    else:
        rule = Phrase("The roll lets one side pick, and both have equal points: higher die wins.")
        roll = roll_off(setup, "picker_roll", Phrase("Who picks the scenario?"), rule)
        side, why = roll.winner(play.ask(roll)), Phrase("equal points, higher die")
    outcome = Choice(
        "scenario_picker",
        Phrase("Picks the scenario"),
        side_options(setup),
        sentence=lambda one: Phrase("{player} picks the scenario", player=setup.players()[one]),
    )
    return "attacker" if play.decide(outcome, side, why, roll=roll) == "attacker" else "defender"
