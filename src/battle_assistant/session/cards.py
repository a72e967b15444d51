"""The few words that lists show of a battle, kept in both languages so that they need no rules."""

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.sides import DRAW, as_side
from battle_assistant.storage.card import Card, Verdict
from battle_assistant.text.battle_text import status_of
from battle_assistant.text.language import LANGUAGES, say


def verdict_of(battle: Battle) -> Verdict | None:
    if battle.summary is None:
        return None
    winner = battle.summary.get("winner")
    return "won" if as_side(winner) else "draw" if winner == DRAW else "not-played"


def card_of(battle: Battle, *, exported: bool) -> Card:
    setup, rules = battle.setup, battle.rules
    headline = rules.system.headline(battle.preparation) or rules.pack.name
    status = status_of(battle)
    return Card(
        system=rules.system.id,
        attacker=setup.attacker.player,
        defender=setup.defender.player,
        territory=setup.territory.name,
        scenario=battle.state.outcome("scenario"),
        headline={code: say(headline, code) for code in LANGUAGES},
        status={code: say(status, code) for code in LANGUAGES},
        finished=battle.summary is not None,
        exported=exported,
        campaign=setup.campaign,
        round=setup.round,
        verdict=verdict_of(battle),
    )
