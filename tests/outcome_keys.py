"""The forms of all keys that each system decides under.

A misspelt key would pass for an undecided outcome, so in every test any other key is an error.
A gap is `{side}`, `{number}`, `{round}`, `{id}`, or a part of the pack such as `{tables}` for the
id of an entry there.
"""

from functools import cache

from battle_assistant.battle.keys import pattern_of

_GAPS = {"side": "attacker|defender", "number": "[0-9]+", "round": "[0-9]+", "id": ".+"}
_STRAY_SHOTS = "stray-shots.{number} stray-shots.{number}.hits.{side}"

# By the package of the system.
FORMS = {
    "mighty_realms": """
        scenario scenario_picker rounds first_turn
        {territories} {territories}.{number} pieces.river river
        weather winds night {tables} sight vortex vortex.place
        siege_points.{side} sabotage.{equipment} relief
        defender_hits attacker_hits.machines attacker_hits.sections save.{number}
        destroyed.{side}.{machines}.{number} breach.{id} occupants.{id}.hits
        machines_lost.{side} machines_lost.{side}.which breaches breaches.which
        sight.{round} vortex.{side}.{round} arrival.{side}.{number}
        each-round.{tables}.{round} each-round.{tables}.{round}.amount
        on-demand.{tables}.{number} on-demand.{tables}.{number}.amount
        relief.{round} relief.{round}.edge move.{equipment}.{number}.{round}
        ram.{equipment}.{number} ram.{equipment}.{number}.{id}
        winner complete_victory territory {upgrades} resource_points.{side}
    """,
    "tournament": _STRAY_SHOTS
    + """
        break_point.{side} vetoes.{side} veto_points.{side}
        places_first first_turn victory_points.{side} winner
    """,
    "hex_campaign": _STRAY_SHOTS
    + " scenario fielded_points.{side} victory_points.{side} winner aftermath loser_points",
    "army_orders": "order.{side} encounter winner withdraws takes_field retreat.{side}",
    "heider": """
        square scenario hunger_damage.{side}.{number} winner fate.{side}
        razed built loot supplies recruits
    """,
}


@cache
def _entries_needed(system, key):
    """For each form that fits, the entries that the pack must have, by part."""
    matches = (pattern_of(form, _GAPS).fullmatch(key) for form in FORMS[system].split())
    return [
        {gap: text for gap, text in match.groupdict().items() if gap not in _GAPS}
        for match in matches
        if match
    ]


def is_declared(key, pack):
    system = type(pack).__module__.split(".")[2]
    return any(
        all(entry in getattr(pack, part) for part, entry in needed.items())
        for needed in _entries_needed(system, key)
    )


def guarded(look_up):
    """A method of `Play` that takes an outcome's key, made to refuse an undeclared one."""

    def checked(play, key, *more):
        if key not in play.state.outcomes and not is_declared(key, play.pack):
            raise KeyError(f"This rule system declares no outcome {key!r}.")
        return look_up(play, key, *more)

    return checked
