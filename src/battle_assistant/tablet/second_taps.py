"""Pages for when the browser has not done an errand at the first tap."""

from collections.abc import Callable

from battle_assistant.presenters.errands import Errand
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Text, TextField
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _


class SecondTap(Presenter[None]):
    """It stays until the errand `is_done`, or the user gives up."""

    def __init__(
        self, app: Navigator, errand: Errand, title: str, text: str, is_done: Callable[[], bool]
    ) -> None:
        super().__init__(app)
        self._errand, self._title, self._text, self._is_done = errand, title, text, is_done

    def page(self) -> Page:
        body: list[Part] = [Text("what", self._text)]
        if self._errand.kind == "copy":
            advice = _("If the browser does not allow copying, touch and hold the text.")
            text = TextField("what", self._text, lambda _text: None, has_lines=True)
            body = [Text("advice", advice), text]
        go = main_button(self._title, self._go, errand=self._errand)
        bar = [Button("back", _("Cancel"), self.close, key="escape"), go]
        return Page(self._title, body=body, bar=bar, is_dialog=True)

    def _go(self) -> None:
        if self._is_done():
            self.close()


class PastePage(Presenter[str]):
    def __init__(self, app: Navigator, title: str) -> None:
        super().__init__(app)
        self._title, self._text = title, ""

    def page(self) -> Page:
        why = _("The clipboard is empty, or the browser does not allow reading it.")
        how = _("Touch and hold here, then choose Paste.")
        box = TextField("text", self._text, self._take, placeholder=how, has_lines=True, first=True)
        use = main_button(_("Use this text"), self._use)
        body: list[Part] = [Text("why", why), box]
        return Page(self._title, body=body, bar=[use], floats=True)

    def _take(self, text: str) -> None:
        self._text = text

    def _use(self) -> None:
        self.close(self._text or None)
