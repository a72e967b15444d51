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
        fills = self.use.fills(self.army)
        return [(field, fills[field.key]) for field in self.page.fields if field.key in fills]

    def is_disputed(self, field: Question[Any], value: Any) -> bool:
        """Whether the set-up holds something else, which somebody has entered."""
        entered = self.draft.values.get(field.key)
        # A zero is only somebody's entry where an earlier list said otherwise.
        is_entered = entered or (entered == 0 and self._filled_earlier.get(field.key))
        return bool(is_entered) and self.draft.value(field) != value

    def takes(self, field: Question[Any], value: Any) -> bool:
        """What the GM's pairing says stands, and so does a change by hand to a filled field."""
        if not self.is_disputed(field, value):
            return True
        earlier = self._filled_earlier.get(field.key)
        is_news = value != earlier and not self.draft.was_given(field.key)
        return self._decided.get(field.key, is_news or self.draft.value(field) == earlier)

    def decide(self, key: str, takes: bool) -> None:
        self._decided[key] = takes

    def _filled(self) -> dict[str, Any]:
        kept = {field.key for field, value in self.fields if not self.takes(field, value)}
        return {key: value for key, value in self.use.fills(self.army).items() if key not in kept}

    def warnings(self) -> Sequence[Wording]:
        values = {field.key: self.draft.value(field) for field in self.page.fields}
        return self.use.check(self.army, values | self._filled())

    def accept(self) -> None:
        self.draft.take_list(self.page, self.army, self._filled())
