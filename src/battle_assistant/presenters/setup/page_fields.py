"""The fields of a set-up's pages, for the players' wizard and the GM's forms alike."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Question, Words
from battle_assistant.battle.setup_pages import SetupPage
from battle_assistant.presenters.fields import FIELD_WIDTH, control
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Group, Part
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.text.language import _


class PageFields:
    """Draws a draft's fields, enters each change into it, and then calls `changed`."""

    def __init__(
        self, app: Navigator, draft: SetupDraft, changed: Callable[[], None] = lambda: None
    ) -> None:
        self._app, self._draft, self._changed = app, draft, changed
        self._unfolded: set[str] = set()

    def tiles(
        self, page: SetupPage, leading: Sequence[Part] = (), *, skip: int = 0, prefix: str = ""
    ) -> Group:
        """The `leading` parts and a page's fields, with the rare ones behind "More…".

        The caller draws the first `skip` fields itself. A `prefix` for the ids tells several
        pages on one screen apart; their "More…" then has no key.
        """
        parts = [*leading, *map(self.control, self._draft.fields(page)[skip:])]
        rare = self._draft.rare_fields(page)
        if prefix in self._unfolded:
            parts += map(self.control, rare)
        elif rare:
            count = sum(map(self._draft.is_set, rare))
            label = _("More… ({count} set)", count=count) if count else _("More…")
            unfold, key = partial(self._unfolded.add, prefix), None if prefix else "m"
            parts.append(
                Button(f"{prefix}more", label, unfold, key=key, kind="option", icon="more")
            )
        return Group(f"{prefix}fields", parts, "tiles", FIELD_WIDTH)

    def fold(self) -> None:
        self._unfolded.clear()

    def control(self, field: Question[Any], *, spread: bool = False) -> Part:
        draft, enter = self._draft, partial(self._enter, field.key)
        unset = _("left open") if draft.may_leave_open else ""
        part = control(self._app, field, draft.value(field), enter, spread=spread, unset=unset)
        # A text is left open by erasing it.
        if not draft.may_leave_open or isinstance(field, Words):
            return part
        name = f"field-{field.key}"
        leave = Button(f"{name}-open", _("Leave open"), partial(enter, None), kind="minor")
        parts = [part, leave] if draft.is_set(field) else [part]
        return Group(f"{name}-all", parts, "line" if isinstance(part, Button) else "stack")

    def _enter(self, key: str, value: object) -> None:
        self._draft.enter(key, value)
        self._changed()
