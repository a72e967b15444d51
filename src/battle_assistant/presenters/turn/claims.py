"""Naming a territory in a battle by tapping the map, if this device follows its campaign."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.turn.editing import TurnEditing
from battle_assistant.season.battles import BattleId
from battle_assistant.session.open_turn import OpenTurn
from battle_assistant.spelling import is_same_name
from battle_assistant.storage.followed import followed
from battle_assistant.wording import Refusal


def claim_on_the_map(
    app: Navigator, battle: BattleId
) -> Callable[[], Awaitable[str | None]] | None:
    """What asks for the claim: it gives a name, "" for none, or None if the players go back."""
    for path, _card in followed(app.home):
        with suppress(Refusal):
            turn = OpenTurn(path)
            reckoning, editing = turn.message.reckoning, TurnEditing(app, turn)
            is_its_round = battle.round == reckoning.number
            if is_its_round and is_same_name(battle.campaign, turn.message.view.name):
                for own in (one.id for one in reckoning.battles if one.id.key == battle.key):
                    return forms_of(editing).claim(editing, own)
    return None
