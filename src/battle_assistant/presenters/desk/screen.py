"""What the desk's screens share. The season's have a frame of their own."""

from collections.abc import Sequence

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Page, Part
from battle_assistant.presenters.patterns import empty_state
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal


class DeskScreen(Presenter[None]):
    """Each change on it is a step of the campaign at once."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self.editing = editing

    def framed(
        self,
        title: str,
        body: Sequence[Part],
        bar: Sequence[Button] = (),
        *,
        subtitle: str = "",
        view: str = "",
    ) -> Page:
        """With Undo and Back, and the campaign's name unless there is a `subtitle`."""
        return Page(
            title,
            subtitle=subtitle or say(self.editing.chronicle.name),
            tools=[self.editing.undo_button(), self.back()],
            body=body,
            bar=bar,
            view=view,
        )


class DeskRoundScreen(DeskScreen):
    """About one round, which an undo or another window may take away under it."""

    def __init__(self, editing: Editing, number: int) -> None:
        super().__init__(editing)
        self.number = number

    def round_page(self) -> Page:
        raise NotImplementedError

    def page(self) -> Page:
        try:
            return self.round_page()
        except Refusal as refusal:
            why = empty_state("why", say(refusal.reason), "warning")
            return Page(say(self.editing.chronicle.name), tools=[self.back()], body=[why])
