"""Choosing among few things or very many."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from battle_assistant.frozen import frozen
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import (
    Button,
    Intent,
    Page,
    Part,
    Row,
    Rows,
    Text,
    TextField,
)
from battle_assistant.presenters.patterns import entry, numbered
from battle_assistant.spelling import comparable
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# The id of "none of these". No name is empty.
NOTHING = ""
_FEW = 12


@frozen
class Pick:
    """One thing to choose. `group` is the heading that it stands under in a long list."""

    id: str
    name: Wording
    detail: Wording = ""
    icon: str = ""
    group: Wording = ""


class Finder:
    """A long list with a search, and a button for each of its groups."""

    def __init__(self) -> None:
        self._search = ""
        self.group: str | None = None

    def field(self) -> TextField:
        hint = _("Name, kind or owner")
        return TextField("search", self._search, self._narrow, placeholder=hint, icon="search")

    def _narrow(self, search: str, group: str | None = None) -> None:
        self._search, self.group = search, group

    def parts(self, picks: Sequence[Pick], intent: Callable[[str], Intent]) -> Iterator[Part]:
        # The hits of a search need the room, beside a keyboard.
        groups = {} if self._search else dict.fromkeys(say(o.group) for o in picks if o.group)
        if len(groups) > 1:
            yield numbered("groups", [self._button(*one) for one in enumerate(groups, 1)], 14)
        rows = [_row(one, intent(one.id)) for one in picks if self._finds(one)]
        yield Rows("rows", rows) if rows else Text("no-match", _("No territory matches."), "aside")

    def _button(self, number: int, group: str) -> Button:
        """The button that narrows the list to a group. A second tap shows everything again."""
        choose = partial(self._narrow, "", None if group == self.group else group)
        return Button(f"group-{number}", group, choose, chosen=group == self.group)

    def _finds(self, pick: Pick) -> bool:
        known = comparable(" ".join(map(say, (pick.name, pick.detail, pick.group))))
        is_found = all(comparable(word) in known for word in self._search.split())
        return is_found and self.group in (None, say(pick.group))


def _row(pick: Pick, intent: Intent) -> Row:
    """A pick as a row. Under its group's heading, it need not repeat the group."""
    detail, group = say(pick.detail), say(pick.group)
    whole = say(Joined([detail, group], " · "))
    return Row(say(pick.name), whole, intent, pick.icon, group, detail if group else "")


class Picker(Presenter[str]):
    def __init__(self, app: Navigator, title: Wording, picks: Sequence[Pick]) -> None:
        super().__init__(app)
        self._title, self._picks, self._finder = title, picks, Finder()

    def page(self) -> Page:
        title = say(self._title)
        if len(self._picks) <= _FEW:
            buttons = []
            for at, one in enumerate(self._picks, start=1):
                detail, choose = Joined([one.detail, one.group], " · "), partial(self.close, one.id)
                buttons.append(entry(f"option-{at}", one.name, detail, choose, icon=one.icon))
            return Page(title, body=[numbered("option", buttons)], floats=True)
        found = self._finder.parts(self._picks, lambda chosen: partial(self.close, chosen))
        return Page(title, head=[self._finder.field()], body=[*found])


async def pick(app: Navigator, title: Wording, picks: Sequence[Pick]) -> str | None:
    if not picks:
        raise Refusal(Phrase("There is nothing to choose from here."))
    return await app.ask(Picker(app, title, picks))
