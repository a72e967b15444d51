"""From the lists to the first turn: terrain, warm-up, vetoes, deployment and the roll-off."""

from fractions import Fraction

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.battle.questions import Briefing, Choice, Notice, Number, Option
from battle_assistant.battle.rule_texts import reading, reading_text, topic
from battle_assistant.battle.sides import roll_off, side_options
from battle_assistant.dice import D6, percent
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.systems.tournament.terrain import place_terrain
from battle_assistant.wording import Joined, Phrase, Plural, signed

FIRST_TURN = "first_turn"
_USUAL_COSTS = (10, 25, 50, 75, 100)


def _decide_limits(play: TournamentPlay, side: Side) -> None:
    army, game, vetoes = play.setup.army(side), play.pack.game, play.pack.vetoes
    play.decide(
        Number(f"break_point.{side}", Phrase("{player}'s break point", player=army.player)),
        army.models * game.break_percent // 100,
        Phrase("{percent}% of {models} models", percent=game.break_percent, models=army.models),
    )
    fewer = Plural("{count} Big Guy", "{count} Big Guys", army.big_guys)
    play.decide(
        Number(f"vetoes.{side}", Phrase("{player}'s vetoes", player=army.player), high=30),
        max(vetoes.each_side - army.big_guys, 0),
        fewer if army.big_guys else None,
    )


def _veto(play: TournamentPlay, side: Side) -> None:
    allowed, owner = play.outcome(f"vetoes.{side}"), opponent(side)
    if not allowed:
        return
    player, other = play.setup.player(side), play.setup.player(owner)
    used = Number(
        f"{side}_vetoes",
        Phrase("How many of {other}'s cards does {player} veto?", player=player, other=other),
        high=allowed,
        presets=range(allowed + 1),
        help=play.pack.topics["veto"].text,
        by=player,
        context=lambda: [Notes(None, [reading(play.pack, "veto")])],
    )
    costs = [
        play.ask(
            Number(
                f"{side}_veto_{number}",
                Phrase("What did {other}'s vetoed card {number} cost?", other=other, number=number),
                high=play.setup.army(owner).points,
                step=5,
                presets=[cost for cost in _USUAL_COSTS if cost <= play.setup.army(owner).points],
                by=player,
            )
        )
        for number in range(1, play.ask(used) + 1)
    ]
    if costs:
        base = play.pack.vetoes.points
        label = Phrase("{player}'s victory points for vetoed cards", player=other)
        why = Joined((f"{base} + {cost}" for cost in costs), " + ")
        points = sum(base + cost for cost in costs)
        play.decide(Number(f"veto_points.{owner}", label, step=5), points, why)


def _decide_first_turn(play: TournamentPlay) -> None:
    setup, bonus = play.setup, play.pack.game.deployed_first_bonus
    rules = [topic(play.pack, "deployment"), topic(play.pack, "special-deployment")]
    quicker = play.ask(
        Choice(
            "deployed_first",
            Phrase("Deploy. Who has finished first?"),
            side_options(setup),
            context=lambda: notes(None, rules),
        )
    )
    adds = Phrase("{player} adds {bonus}.", player=setup.players()[quicker], bonus=signed(bonus))
    rule = Joined([adds, reading_text(play.pack, "ties")], " ")
    bonuses = (bonus, 0) if quicker == "attacker" else (0, bonus)
    roll = roll_off(setup, FIRST_TURN, Phrase("Roll-off for the first turn"), rule, bonuses)
    chooser = roll.winner(play.ask(roll))
    player = setup.player(chooser)
    options = [
        Option("first", Phrase("Move first"), aliases=["zuerst", "erster"]),
        Option("second", Phrase("Move second"), aliases=["danach", "zweiter"]),
    ]
    label = Phrase("{player} wins the roll-off and chooses", player=player)
    goes_first = play.ask(Choice("moves", label, options, by=player)) == "first"
    play.decide(
        Choice(FIRST_TURN, Phrase("First turn"), side_options(setup)),
        chooser if goes_first else opponent(chooser),
        Phrase("chosen by {player}", player=player),
        roll=roll,
    )


def prepare(play: TournamentPlay) -> None:
    for side in SIDES:
        _decide_limits(play, side)
    play.ask(Briefing("briefing", Phrase("Briefing"), Phrase("Set up the table")))
    place_terrain(play)
    warm_up = play.pack.topics["warm-up"]
    hills = notes(None, [topic(play.pack, "hills")])
    play.ask(
        Notice("warm_up", warm_up.name, Phrase("Go on"), help=warm_up.text, context=lambda: hills)
    )
    for side in SIDES:
        _veto(play, side)
    _decide_first_turn(play)


def first_turn_odds(play: TournamentPlay) -> tuple[dict[str, Fraction], list[Panel]]:
    """The chance that whoever has deployed first wins the roll-off, with ties rolled again."""
    bonus = play.pack.game.deployed_first_bonus
    leads = [own + bonus - other for own in D6.sides for other in D6.sides]
    chance = Fraction(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads))
    line = Line(percent(chance), Phrase("Whoever has deployed first wins it"))
    return {"deployed_first_chooses": chance}, notes(Phrase("Roll-off for the first turn"), [line])
