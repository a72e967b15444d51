"""What the views of a battle share."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, Generic, TypeAlias, TypeVar

from battle_assistant.battle.panels import Panel, Shown
from battle_assistant.battle.questions import Notice, Question
from battle_assistant.battle.rolls import Begun
from battle_assistant.frozen import frozen
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Intent, Page, Part

Q = TypeVar("Q", bound=Question[Any])
# One moment of a battle, with what has been entered in it so far. Its page is without title and
# tools, which the screen around it gives.
View: TypeAlias = Callable[[], Page]


@frozen
class Asking(Generic[Q]):
    """A question, and what the screen around its view does with the answer.

    `draft` is what had been entered so far, and `keep` stores it. `before` is what the last tap
    gave, which its `dice` and `mending` can correct. `after` is background, and `extras` are
    further buttons. `submit_with_next` also answers the questions that follow, such as the
    `reveal`, and `pass_series` the series of notices that comes next. `finish` has the app roll
    the dice that have no face yet, and `picked` is the die to be corrected. `point` asks for the
    answer on the campaign's map.
    """

    app: Navigator
    question: Q
    submit: Callable[[Any], object]
    draft: Any = None
    keep: Callable[[Any], None] = lambda _value: None
    roll: Intent | None = None
    roll_everything: Intent | None = None
    before: Sequence[Shown] = ()
    after: Sequence[Shown] = ()
    extras: Sequence[Button] = ()
    submit_with_next: Callable[..., object] | None = None
    pass_series: Intent | None = None
    finish: Callable[[Begun], object] | None = None
    dice: Mapping[str, Sequence[Button]] = field(default_factory=dict)
    mending: Sequence[Part] = ()
    picked: int | None = None
    reveal: Notice | None = None
    point: Callable[[], Awaitable[str | None]] | None = None

    @property
    def context(self) -> Sequence[Panel]:
        return self.question.context() if self.question.context else ()
