"""Weather and winds of magic, with their further rolls."""

from battle_assistant.battle.play import Upshot
from battle_assistant.battle.questions import Choice, Number, Words, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import ARTILLERY, HIT, MISFIRE, SCATTER, read_notation
from battle_assistant.systems.mighty_realms.facts import has_vortex
from battle_assistant.systems.mighty_realms.pack.conditions import Condition
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.wording import Phrase, Wording

SIGHT = "sight"
SIGHT_LABEL = Phrase("Sight in inches")
VORTEX = "vortex"
COMPASS = Phrase("Arrows are as seen from the defender's table edge.")


def roll_conditions(play: RealmsPlay, scenario: Scenario) -> None:
    table = play.pack.tables["weather"]
    if scenario.weather:
        outcome = Choice("weather", table.name, options_of(table.rows))
        weather = play.decide(outcome, scenario.weather, table.rows[scenario.weather].text)
    else:
        weather = play.roll_on(table, "weather")
    _follow(play, table.rows[weather], {"weather", "winds"})
    winds = play.pack.tables["winds"]
    _follow(play, winds.rows[play.roll_on(winds, "winds")], {"weather", "winds"})


def _follow(play: RealmsPlay, row: Condition, rolled: set[str]) -> None:
    if row.sight and row.sight.plus and not row.sight.by_round:
        roll_sight(play, SIGHT, row.sight.inches, row.sight.plus)
    if row.then and row.then not in rolled:
        table = play.pack.tables[row.then]
        _follow(play, table.rows[play.roll_on(table, row.then)], {*rolled, row.then})


def roll_sight(
    play: RealmsPlay, key: str, inches: int, dice: str, label: Wording = SIGHT_LABEL
) -> None:
    roll = Roll(key, label, read_notation(dice), help=Phrase("{base} plus the roll.", base=inches))
    rolled = sum(play.ask(roll))
    play.decide(Number(key, label, high=200), inches + rolled, f"{inches} + {rolled}", roll=roll)


def place_vortex(play: RealmsPlay) -> None:
    """After deployment, so that nobody deploys knowing where it lies."""
    if not has_vortex(play):
        return
    label = Phrase("Vortex, from the centre")
    owners = [Phrase("Scatter die"), Phrase("Artillery die")]
    # A house table or territory may have been rolled under this key already.
    key = f"{VORTEX}.place" if play.upshot(VORTEX) else VORTEX
    roll = Roll(key, label, (SCATTER, ARTILLERY), owners=owners, help=COMPASS)
    direction, inches = play.ask(roll)
    why: Wording
    if direction == HIT:
        place, why = '0"', Phrase("a hit: it starts in the centre")
    elif inches == MISFIRE:
        place = f"{SCATTER.symbol(direction)} ?"
        why = Phrase("a misfire: the rules give no distance, so agree on one")
    else:
        place, why = f'{SCATTER.symbol(direction)} {inches}"', COMPASS
    play.decide(Words(key, label), place, why, roll=roll)


def vortex_start(play: RealmsPlay) -> Upshot | None:
    return play.upshot(f"{VORTEX}.place") or play.upshot(VORTEX)
