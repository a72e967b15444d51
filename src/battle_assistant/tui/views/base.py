"""What the views of questions share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Question
from battle_assistant.tui.page import body_over_bar
from battle_assistant.tui.widgets.layout import Shown
from battle_assistant.wording import Wording

Q = TypeVar("Q", bound=Question[Any])


def _forget(_value: object) -> None:
    pass


@dataclass(frozen=True)
class Asking(Generic[Q]):
    """A question, and what the screen around its view does with the answer.

    `draft` is what had been entered so far, and `keep` stores it. `before` is what the last tap
    gave, `after` is background, and `extras` are further buttons.
    """

    question: Q
    submit: Callable[[Any], object]
    draft: Any = None
    keep: Callable[[Any], None] = _forget
    roll: Callable[[], object] | None = None
    roll_everything: Callable[[], object] | None = None
    before: Sequence[Shown] = ()
    after: Sequence[Shown] = ()
    extras: Callable[[], Sequence[Widget]] = tuple
    button: Wording | None = None

    @property
    def context(self) -> Sequence[Panel]:
        return self.question.context() if self.question.context else ()


class View(Vertical):
    """A scrolling body over a pinned bar."""

    def compose(self) -> ComposeResult:
        return body_over_bar(self.body(), self.bar())

    def body(self) -> Iterable[Widget]:
        return ()

    def bar(self) -> Iterable[Widget]:
        return ()


class QuestionView(View, Generic[Q]):
    def __init__(self, asking: Asking[Q]) -> None:
        super().__init__()
        self.asking = asking
        self.question = asking.question
