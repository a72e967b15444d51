"""The ways in which a battle with rounds ends: played out, not played, or lost by one side.

An ending of the last kind names the loser first, as in `attacker-conceded`.
"""

from battle_assistant.battle.questions import Option
from battle_assistant.battle.sides import as_side
from battle_assistant.battle.system import Setup
from battle_assistant.wording import Phrase, Wording

PLAYED_OUT = "played-out"
NOT_PLAYED = "not-played"
UNPLAYED = {"defender-absent": ["Verteidiger fehlt"], NOT_PLAYED: ["nicht gespielt"]}


def how_lost(setup: Setup, ending: str) -> Wording:
    """Says what became of the loser. It is empty for an ending that names none."""
    side, _, how = ending.partition("-")
    player = setup.players().get(side, "")
    return {
        "conceded": Phrase("{player} conceded", player=player),
        "broken": Phrase("{player}'s army has broken", player=player),
        "destroyed": Phrase("{player} was wiped out", player=player),
        "absent": Phrase("{player} had no time to play", player=player),
    }.get(how, "")


def lost(
    setup: Setup, ending: str, detail: Wording | None = None, locked: Wording | None = None
) -> Option:
    side, _, how = ending.partition("-")
    aliases = UNPLAYED.get(ending, ())
    return Option(ending, how_lost(setup, ending), detail, locked, aliases, how, as_side(side))


def played_out(detail: Wording, locked: Wording | None) -> Option:
    label = Phrase("Played to the end")
    return Option(PLAYED_OUT, label, detail, locked, ["ausgespielt"], icon=PLAYED_OUT)


def not_played(detail: Wording | None = None) -> Option:
    label = Phrase("Not played")
    return Option(NOT_PLAYED, label, detail, aliases=UNPLAYED[NOT_PLAYED], icon=NOT_PLAYED)
