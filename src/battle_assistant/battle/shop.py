"""Buying from a budget."""

from collections.abc import Callable, Mapping, Sequence

from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Form, Number, Option, Question, read_keyed
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_MOST_OF_ONE_ITEM = 999


@frozen
class Ware:
    """An item on sale. One that costs nothing is only shown: everybody has it.

    `counted` names a number of them, and `gist` is what it does, in a few words.
    """

    option: Option
    price: int
    counted: Callable[[int], Wording]
    gist: Callable[[], Wording | None] = lambda: None


@frozen
class Purchase(Question[dict[str, int]]):
    """`check` refuses a basket for reasons beyond price; `preview` shows what a basket changes.

    `placing` gives the form that follows a basket whose items need a place on the fortress.
    """

    wares: Sequence[Ware]
    budget: int
    budget_explained: Wording
    check: Callable[[Mapping[str, int]], None] | None = None
    preview: Callable[[Mapping[str, int]], Sequence[Panel]] | None = None
    placing: Callable[[Mapping[str, int]], Form | None] | None = None

    @property
    def on_sale(self) -> list[Ware]:
        return [ware for ware in self.wares if ware.price and not ware.option.locked]

    def cost(self, basket: Mapping[str, int]) -> int:
        return sum(ware.price * basket.get(ware.option.id, 0) for ware in self.wares)

    def read(self, raw: object) -> dict[str, int]:
        options = [ware.option for ware in self.wares if ware.price]
        read_count = Number(self.key, self.label, high=_MOST_OF_ONE_ITEM).read
        counts = read_keyed(
            raw, {o.id: read_count for o in options}, {o.id: o.spellings for o in options}
        )
        basket = {option.id: counts[option.id] for option in options if counts.get(option.id)}
        for option in options:
            if option.locked and option.id in basket:
                raise Refusal(Joined([option.label, option.locked], ": "), (option.id,))
        if self.check:
            self.check(basket)
        if self.cost(basket) > self.budget:
            raise Refusal(
                Phrase(
                    "That costs {cost} points, and there are only {budget}.",
                    cost=self.cost(basket),
                    budget=self.budget,
                )
            )
        return basket

    def describe(self, value: dict[str, int]) -> Wording:
        bought = (ware for ware in self.wares if ware.option.id in value)
        return Joined(ware.counted(value[ware.option.id]) for ware in bought) or Phrase("nothing")

    def fallback(self) -> dict[str, int]:
        return {}
