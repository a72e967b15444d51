"""A figure that can show its items."""

from collections.abc import Sequence

from battle_assistant.frozen import frozen
from battle_assistant.wording import Wording


@frozen
class Item:
    words: Wording
    amount: int


@frozen
class Sum:
    """A figure with its items. A cap is an item of its own, so they always add up."""

    items: Sequence[Item]

    @property
    def total(self) -> int:
        return sum(item.amount for item in self.items)
