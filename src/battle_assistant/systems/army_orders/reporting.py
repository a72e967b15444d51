"""What the GM's report needs to know of a battle."""

from collections.abc import Mapping

from battle_assistant.wording import Phrase, Wording

NAMES: Mapping[str, Wording] = {
    "default_order": Phrase("The order of an army that was given none"),
    "orders": Phrase("Orders"),
    "encounters": Phrase("Kinds of encounter"),
    "pairings": Phrase("Order against order"),
    "order": Phrase("Order"),
    "special": Phrase("Special order"),
    "attacks_allies": Phrase("Expressly attack allies too"),
}
