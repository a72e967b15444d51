"""Some rolls are asked for under the id of a table, a territory or an upgrade."""

import re
from collections.abc import Iterable

from battle_assistant.spelling import comparable, quoted
from battle_assistant.wording import Phrase, Place, Refusal

# The keys of the procedures' own questions, outcomes and payouts.
_KEYS = """
    scenario scenario_reroll scenario_pick scenario_picker picker_roll rounds first_turn river
    weather winds sight vortex attacker_purchases defender_purchases defender_sections reveal
    purchases sabotage relief relief_force briefing terrain machine_sections defender_fire
    defender_hits attacker_fire attacker_effects breaches volleys ending facts winner
    complete_victory territory claim summary plunder raid looting forfeit table-ruling
"""
# Those that go on with a number, or with a dot and a subject.
_STEMS = """
    free_machine siege_points sabotage deployment attacker_hits attacker_target defender_target
    save destroyed breach machines_lost occupants resource_points sight each-round on-demand
    vortex arrival relief move ram pieces
"""


def is_taken(key: str) -> bool:
    """A battle file's keys count without case and punctuation, so these do too."""
    stem = re.split(r"[.0-9]", key, maxsplit=1)[0]
    goes_on = stem != key and comparable(stem) in map(comparable, _STEMS.split())
    return goes_on or comparable(key) in map(comparable, _KEYS.split())


def refuse_clashes(asked: Iterable[tuple[str, str]], giving_way: Iterable[Place]) -> None:
    """`asked` are sections and ids. For some, the procedures know to take another key."""
    seen: set[str] = set()
    for section, key in asked:
        if comparable(key) in seen or (is_taken(key) and (section, key) not in giving_way):
            reason = Phrase(
                "The battle already has a roll or a question called {key}. "
                "Give this entry another id; its name may stay.",
                key=quoted(key),
            )
            raise Refusal(reason, (section, key))
        seen.add(comparable(key))
