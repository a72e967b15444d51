"""A list of players, to which the GM adds by typing a name."""

from collections.abc import Iterable
from functools import partial

from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.parts import Button, Page, Part, TextField
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.spelling import read_line
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

LONGEST_NAME = 80


class AddingPlayers(DeskScreen):
    """A screen that lists players. A subclass says how one is added to its chronicle."""

    _name = ""

    def with_player(self, name: str) -> AnyChronicle:
        raise NotImplementedError

    def page_with(self, title: str, listed: Iterable[Part], *, starts_typing: bool) -> Page:
        """The field for a new name, above what is `listed`."""
        typed, label = partial(setattr, self, "_name"), _("A new player's name")
        field = TextField(
            "name",
            self._name,
            typed,
            label=label,
            longest=LONGEST_NAME,
            submitted=self._add,
            first=starts_typing,
        )
        has_name = bool(self._name.strip())
        add = Button("add", _("Add the player"), self._add, key="a", enabled=has_name, icon="more")
        # A field keeps what is being typed for as long as the view lasts.
        view = str(len(self.chronicle.player_names))
        return Page(
            title, body=[field, *listed], bar=[add, self.done_button(self._done)], view=view
        )

    async def _add(self) -> None:
        if not (name := read_line(self._name)):
            raise Refusal(Phrase("This must not be empty."))
        await self.editing.change(self.with_player(name), Phrase("{player} added", player=name))
        self._name = ""

    async def _done(self) -> None:
        if self._name.strip():
            await self._add()
        self.close()
