"""Questions that do not wait, such as the agreed reroll of the scenario."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.questions import Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.question_views import SingleQuestion
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.parts import Button
from battle_assistant.session.cards import card_of
from battle_assistant.session.saved_battles import is_example
from battle_assistant.spelling import name_key
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import _, say


def _open_offers(battle: Battle) -> list[Question[Any]]:
    return [offer.question for offer in battle.offers if offer.open_offer]


async def _take_up(moves: Moves, question: Question[Any]) -> None:
    roll = partial(moves.roll, question.key) if isinstance(question, Roll) else None
    value = await moves.app.ask(SingleQuestion(moves.app, question, roll=roll))
    if value is not None:
        await run_to_end(moves.answer(question.key, value))


def offer_buttons(moves: Moves) -> list[Button]:
    return [
        Button(
            f"offer-{at + 1}",
            say(question.label),
            partial(_take_up, moves, question),
            key=None if at else "o",
            kind="minor",
        )
        for at, question in enumerate(_open_offers(moves.battle))
    ]


def played_before(battle: Battle, other_battles: Callable[[], Sequence[Listing]]) -> list[Panel]:
    """While a reroll is on offer: whether these two have had this scenario on this device."""
    if not _open_offers(battle):
        return []
    attacker, defender = battle.setup.attacker.player, battle.setup.defender.player
    players = {name_key(attacker), name_key(defender)}
    scenario = card_of(battle, exported=False).scenario
    had_it = any(
        (card.system, card.scenario) == (battle.rules.system.id, scenario)
        and {name_key(card.attacker), name_key(card.defender)} == players
        and not is_example(listing)
        for listing in other_battles()
        if scenario and (card := listing.card)
    )
    note = _(
        "{attacker} and {defender} have had this scenario before. If both agree, reroll it once.",
        attacker=attacker,
        defender=defender,
    )
    return notes(None, [Line(note, tone="warning")] if had_it else [])
