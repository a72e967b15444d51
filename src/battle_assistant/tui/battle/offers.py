"""Questions that do not wait, such as the agreed reroll of the scenario."""

from functools import partial
from typing import TYPE_CHECKING, Any

from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.questions import Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.session.saved_battles import is_example
from battle_assistant.spelling import comparable
from battle_assistant.text.language import _
from battle_assistant.tui.battle.asking import ask
from battle_assistant.tui.widgets.buttons import Tap

if TYPE_CHECKING:
    from battle_assistant.tui.battle.screen import BattleScreen


def _open_offers(screen: "BattleScreen") -> list[Question[Any]]:
    return [offer.question for offer in screen.battle.offers if offer.open_offer]


def offer_buttons(screen: "BattleScreen") -> list[Tap]:
    async def take_up(question: Question[Any]) -> None:
        roll = partial(screen.change, partial(screen.session.roll, question.key))
        value = await ask(
            screen.assistant, question, roll=roll if isinstance(question, Roll) else None
        )
        if value is not None:
            screen.change(partial(screen.session.answer, question.key, value))

    return [
        Tap(question.label, partial(take_up, question), key=None if at else "o", classes="offer")
        for at, question in enumerate(_open_offers(screen))
    ]


def played_before(screen: "BattleScreen") -> list[Panel]:
    """While a reroll is on offer: whether these two have had this scenario on this device."""
    battle = screen.battle
    scenario = battle.state.outcome("scenario")
    if not (scenario and _open_offers(screen)):
        return []
    attacker, defender = battle.setup.attacker.player, battle.setup.defender.player
    had_it = any(
        (card.system, card.scenario) == (battle.rules.system.id, scenario)
        and {comparable(card.attacker), comparable(card.defender)}
        == {comparable(attacker), comparable(defender)}
        and not is_example(listing)
        for listing in screen.other_battles
        if (card := listing.card)
    )
    note = _(
        "{attacker} and {defender} have had this scenario before. If both agree, reroll it once.",
        attacker=attacker,
        defender=defender,
    )
    return notes(None, [Line(note, tone="warning")] if had_it else [])
