"""Asks what becomes of a battle's loot when the GM changes its winner."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.season.battles import BattleId, Loot
from battle_assistant.wording import Joined, Phrase


async def loot_for_new_winner(app: Navigator, battle: BattleId, loot: Loot) -> Loot | None:
    """None if the GM goes back."""

    def option(key: str, label: Phrase) -> Option:
        paid = ((battle.player(side), ways[key].of(side)) for side in SIDES)
        told = (Phrase("{player} gets {amount} RP", player=p, amount=n) for p, n in paid if n)
        return Option(key, label, Joined(told) or None)

    if not any(map(loot.of, SIDES)):
        return loot
    ways = {
        "none": Loot(),
        "swapped": Loot(attacker=loot.defender, defender=loot.attacker),
        "kept": loot,
    }
    options = [
        option("none", Phrase("Nobody gets any")),
        option("swapped", Phrase("It changes sides")),
        option("kept", Phrase("It stays as it is")),
    ]
    choice = Choice("loot", Phrase("What becomes of the loot?"), options)
    return ways.get(await app.ask(ChoicePicker(app, choice)) or "")
