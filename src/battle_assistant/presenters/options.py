"""A choice's options as buttons."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from battle_assistant.battle.model import Text
from battle_assistant.battle.questions import Option
from battle_assistant.presenters.parts import Button, Group
from battle_assistant.presenters.patterns import digit_key
from battle_assistant.spelling import comparable
from battle_assistant.text.language import say

# In letters.
_NARROWEST, _USUAL, _WIDE, _SHORT_DETAIL = 7, 18, 36, 24
# In options.
_ONE_ROW, _LONG_LIST = 3, 10


def _width(labels: Sequence[str], details: Sequence[str]) -> int:
    if any(details):
        return _WIDE if max(map(len, details)) > _SHORT_DETAIL else _USUAL
    # Up to three short options share one row, as a switch does.
    framed = max(map(len, labels), default=0) + (2 if len(labels) <= _ONE_ROW else 4)
    return max(min(framed, _USUAL), _NARROWEST)


def _in_reading_order(options: Sequence[Option]) -> Sequence[Option]:
    """A pack's long list that is alphabetical in English is so in the reader's language too."""
    names = [option.label.en for option in options if isinstance(option.label, Text)]
    if len(names) == len(options) >= _LONG_LIST and names == sorted(names):
        return sorted(options, key=lambda option: comparable(say(option.label)))
    return options


def option_tiles(
    group_id: str,
    options: Sequence[Option],
    then: Callable[[str], object],
    chosen: Collection[str | None] = (),
    *,
    in_a_form: bool = False,
    first: str | None = None,
) -> Group:
    """A locked option says why. Among other fields, they have no keys and no details."""
    options = _in_reading_order(options)
    labels = [say(option.label) for option in options]
    details = [say(one.locked or (None if in_a_form else one.detail) or "") for one in options]
    buttons = [
        Button(
            f"{group_id}-{at + 1}",
            labels[at],
            partial(then, option.id),
            key=None if in_a_form else digit_key(at + 1),
            kind="option" if any(details) else "plain",
            detail=details[at],
            chosen=option.id in chosen,
            enabled=option.locked is None,
            first=option.id == first,
            icon=option.icon,
            side=option.side,
        )
        for at, option in enumerate(options)
    ]
    # Of more than a row of them, each needs room for its icon too.
    is_pictured = in_a_form and len(options) > _ONE_ROW and any(one.icon for one in options)
    width = max(_width(labels, details), _USUAL if is_pictured else 0)
    return Group(group_id, buttons, "tiles", width)
