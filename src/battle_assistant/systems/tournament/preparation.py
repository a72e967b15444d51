"""From the lists to the first turn: terrain, warm-up, vetoes, deployment and the roll-off."""

from fractions import Fraction
from typing import Any

from battle_assistant.battle.findings import ruling, ruling_text, side_options, topic
from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.questions import Briefing, Choice, Notice, Number, Option
from battle_assistant.battle.rolls import RollOff
from battle_assistant.dice import D6, percent
from battle_assistant.systems.tournament.setup import Day
from battle_assistant.systems.tournament.terrain import place_terrain
from battle_assistant.wording import Joined, Phrase, Plural, signed

FIRST_TURN = "first_turn"
_USUAL_COSTS = (10, 25, 50, 75, 100)


def _decide_limits(day: Day, side: Side) -> None:
    army, game, vetoes = day.setup.army(side), day.pack.game, day.pack.vetoes
    day.decide(
        Number(f"break_point.{side}", Phrase("{player}'s break point", player=army.player)),
        army.models * game.break_percent // 100,
        Phrase("{percent}% of {models} models", percent=game.break_percent, models=army.models),
    )
    fewer = Plural("{count} Big Guy", "{count} Big Guys", army.big_guys)
    day.decide(
        Number(f"vetoes.{side}", Phrase("{player}'s vetoes", player=army.player), high=30),
        max(vetoes.each_side - army.big_guys, 0),
        fewer if army.big_guys else None,
    )


def _veto(day: Day, side: Side) -> None:
    allowed, owner = day.state.outcome(f"vetoes.{side}"), opponent(side)
    if not allowed:
        return
    player, other = day.setup.player(side), day.setup.player(owner)
    used = Number(
        f"{side}_vetoes",
        Phrase("How many of {other}'s cards does {player} veto?", player=player, other=other),
        high=allowed,
        presets=range(allowed + 1),
        help=day.pack.topics["veto"].text,
        by=player,
        context=lambda: [Notes(None, [ruling(day.pack, "veto")])],
    )
    costs = [
        day.ask(
            Number(
                f"{side}_veto_{number}",
                Phrase("What did {other}'s vetoed card {number} cost?", other=other, number=number),
                high=day.setup.army(owner).points,
                step=5,
                presets=[cost for cost in _USUAL_COSTS if cost <= day.setup.army(owner).points],
                by=player,
            )
        )
        for number in range(1, day.ask(used) + 1)
    ]
    if costs:
        base = day.pack.vetoes.points
        label = Phrase("{player}'s victory points for vetoed cards", player=other)
        why = Joined((f"{base} + {cost}" for cost in costs), " + ")
        points = sum(base + cost for cost in costs)
        day.decide(Number(f"veto_points.{owner}", label, step=5), points, why)


def _decide_first_turn(day: Day) -> None:
    setup, bonus = day.setup, day.pack.game.deployed_first_bonus
    rules = [topic(day.pack, "deployment"), topic(day.pack, "special-deployment")]
    quicker = day.ask(
        Choice(
            "deployed_first",
            Phrase("Deploy. Who has finished first?"),
            side_options(setup),
            context=lambda: notes(None, rules),
        )
    )
    adds = Phrase("{player} adds {bonus}.", player=setup.players()[quicker], bonus=signed(bonus))
    roll = RollOff(
        FIRST_TURN,
        Phrase("Roll-off for the first turn"),
        [D6, D6],
        owners=[setup.player(side) for side in SIDES],
        bonus=(bonus, 0) if quicker == "attacker" else (0, bonus),
        help=Joined([adds, ruling_text(day.pack, "ties")], " "),
    )
    chooser = roll.winner(day.ask(roll))
    player = setup.player(chooser)
    options = [
        Option("first", Phrase("Move first"), aliases=["zuerst", "erster"]),
        Option("second", Phrase("Move second"), aliases=["danach", "zweiter"]),
    ]
    label = Phrase("{player} wins the roll-off and chooses", player=player)
    goes_first = day.ask(Choice("moves", label, options, by=player)) == "first"
    day.decide(
        Choice(FIRST_TURN, Phrase("First turn"), side_options(setup)),
        chooser if goes_first else opponent(chooser),
        Phrase("chosen by {player}", player=player),
        roll=roll,
    )


def prepare(day: Day) -> None:
    for side in SIDES:
        _decide_limits(day, side)
    day.ask(Briefing("briefing", Phrase("Briefing"), Phrase("Set up the table")))
    place_terrain(day)
    warm_up = day.pack.topics["warm-up"]
    hills = notes(None, [topic(day.pack, "hills")])
    day.ask(
        Notice("warm_up", warm_up.name, Phrase("Go on"), help=warm_up.text, context=lambda: hills)
    )
    for side in SIDES:
        _veto(day, side)
    _decide_first_turn(day)


def first_turn_odds(day: Day) -> tuple[dict[str, Any], list[Panel]]:
    """The chance that whoever has deployed first wins the roll-off, with ties rolled again."""
    bonus = day.pack.game.deployed_first_bonus
    leads = [own + bonus - other for own in D6.sides for other in D6.sides]
    chance = Fraction(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads))
    line = Line(percent(chance), Phrase("Whoever has deployed first wins it"))
    return {"deployed_first_chooses": chance}, notes(Phrase("Roll-off for the first turn"), [line])
