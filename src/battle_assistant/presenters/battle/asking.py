"""What the views of a battle share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from battle_assistant.battle.panels import Panel, Shown
from battle_assistant.battle.questions import Question
from battle_assistant.battle.rolls import Begun
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Intent, Page

Q = TypeVar("Q", bound=Question[Any])
# One moment of a battle, with what has been entered in it so far. Its page is without title and
# tools, which the screen around it gives.
View: TypeAlias = Callable[[], Page]


@dataclass(frozen=True)
class Asking(Generic[Q]):
    """A question, and what the screen around its view does with the answer.

    `draft` is what had been entered so far, and `keep` stores it. `before` is what the last tap
    gave, `after` is background, and `extras` are further buttons. `submit_with_next` also answers
    the question that follows, and `pass_series` all the notices of this one's series.
    `finish` has the app roll the dice after those that were entered.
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
    submit_with_next: Callable[[Any, Any], object] | None = None
    pass_series: Intent | None = None
    finish: Callable[[Begun], object] | None = None

    @property
    def context(self) -> Sequence[Panel]:
        return self.question.context() if self.question.context else ()
