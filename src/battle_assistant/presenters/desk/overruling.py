"""The GM overrules a check, and says why."""

from collections.abc import Sequence
from functools import partial

from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Text, TextField
from battle_assistant.season.names import LONGEST_REASON
from battle_assistant.spelling import read_line
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording

_USUAL_REASONS: Sequence[Wording] = (
    Phrase("House rule"),
    Phrase("Agreed by the players"),
    Phrase("The map says otherwise"),
    Phrase("To make up for a mistake"),
)


class Overruling(Presenter[str]):
    def __init__(self, app: Navigator, why_not: Wording) -> None:
        super().__init__(app)
        self._why_not, self._typed = why_not, ""

    def page(self) -> Page:
        usual = [
            Button(f"reason-{at}", say(one), partial(self.close, say(one)), key=str(at))
            for at, one in enumerate(_USUAL_REASONS, start=1)
        ]
        own = TextField(
            "reason",
            self._typed,
            self._type,
            label=_("Another reason"),
            longest=LONGEST_REASON,
            submitted=self._allow,
        )
        has_reason = bool(self._typed.strip())
        return Page(
            _("The rules forbid this"),
            tools=[self.back(_("Cancel"))],
            body=[
                Text("why-not", say(self._why_not), icon="warning"),
                Text("advice", _("To allow it anyway, tap your reason."), "label"),
                Group("usual", usual, "tiles", 25),
                own,
            ],
            bar=[Button("next", _("Allow it anyway"), self._allow, kind="main")] * has_reason,
            floats=True,
        )

    def _type(self, text: str) -> None:
        self._typed = text

    def _allow(self) -> None:
        if reason := read_line(self._typed, LONGEST_REASON):
            self.close(reason)
