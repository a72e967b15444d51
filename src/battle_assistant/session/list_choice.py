"""An army list on its way into a set-up: what it would fill in, and what the player holds on to."""

from collections.abc import Sequence
from typing import Any

from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.questions import Question
from battle_assistant.battle.setup_pages import ListUse, SetupPage
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.wording import Wording


class ListChoice:
    """Changes nothing in the draft until `accept`."""

    def __init__(self, draft: SetupDraft, page: SetupPage, use: ListUse, army: ArmyList) -> None:
        self.draft, self.page, self.use, self.army = draft, page, use, army
        earlier = draft.army(page)
        self._filled_earlier = use.fills(earlier) if earlier else {}
        self._decided: dict[str, bool] = {}

    @property
    def fields(self) -> list[tuple[Question[Any], Any]]:
        """The page's fields that the list has a value for, each with that value."""
        fills = self._fills()
        return [(field, fills[field.key]) for field in self.page.fields if field.key in fills]

    def _fills(self) -> dict[str, object]:
        """An entry that goes with the list takes the place of what the list would say."""
        draft, fills = self.draft, dict(self.use.fills(self.army))
        for field in self.page.fields:
            key, value = field.key, draft.value(field)
            is_entered = key in fills and draft.values.get(key) is not None
            if is_entered and self.use.leaves(self.army, key, value, not draft.is_proposed(key)):
                fills[key] = value
        return fills

    def is_disputed(self, field: Question[Any], value: Any) -> bool:
        """Whether the set-up holds something else, which somebody has entered."""
        entered = self.draft.values.get(field.key)
        # A zero is only somebody's entry where an earlier list said otherwise.
        is_entered = entered or (entered == 0 and self._filled_earlier.get(field.key))
        return (
            bool(is_entered or self.draft.was_given(field.key)) and self.draft.value(field) != value
        )

    def takes(self, field: Question[Any], value: Any) -> bool:
        """What the GM's pairing says stands, and so does a change by hand to a filled field."""
        if not self.is_disputed(field, value):
            return True
        earlier = self._filled_earlier.get(field.key)
        is_due = value != earlier or self.draft.value(field) == earlier
        return self._decided.get(field.key, is_due and not self.draft.was_given(field.key))

    def decide(self, key: str, takes: bool) -> None:
        self._decided[key] = takes

    def _filled(self) -> dict[str, object]:
        taken = {field.key for field, value in self.fields if self.takes(field, value)}
        shown = {field.key for field in self.page.fields}
        return {
            key: value
            for key, value in self._fills().items()
            if (key in taken if key in shown else not self.draft.was_given(key))
        }

    def warnings(self) -> Sequence[Wording]:
        values = {field.key: self.draft.value(field) for field in self.page.fields}
        return self.use.check(self.army, values | self._filled())

    def accept(self) -> None:
        kept = [field.key for field, value in self.fields if not self.takes(field, value)]
        self.draft.take_list(self.page, self.army, self._filled(), kept)
