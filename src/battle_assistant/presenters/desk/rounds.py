"""Every round of a campaign, open or closed. A correction flows into the later ones."""

from battle_assistant.battle.questions import Number
from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.desk.problems import Problems
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Page, Part, Text
from battle_assistant.presenters.patterns import TILE_WIDTH, entry, numbered
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.season.chronicle import MOST_ROUNDS
from battle_assistant.season.edits import changed
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase


def last_round_field() -> Number:
    advice = Phrase("With 0, the end is open.")
    return Number("last", Phrase("Last round"), help=advice, high=MOST_ROUNDS)


async def ask_for_first_round(app: Navigator, usual: int) -> int | None:
    field = Number("round", Phrase("Start with another round"), 1, 999)
    return await app.ask(NumberPad(app, field, usual))


class RoundList(DeskScreen, kind="rounds"):
    def content(self) -> Page:
        faulty = {one.spot.round for one in self.course.misfits}
        buttons = [self._entry(one, one.number in faulty) for one in reversed(self.course.rounds)]
        body: list[Part] = [
            Text("advice", _("Correct any round. The later ones are worked out again."), "aside"),
            numbered("rounds", buttons, TILE_WIDTH),
            control(self.app, last_round_field(), self.chronicle.last_round or 0, self._set_last),
        ]
        listed = self.link("problems", _("Problems and exceptions"), "p", "ruling", Problems)
        return Page(_("All rounds"), body=body, bar=[listed, self.done_button()])

    def _entry(self, reckoning: AnyReckoning, is_faulty: bool) -> Button:
        status, icon = (_("Closed"), "yes") if reckoning.is_closed else (_("Under way"), "next")
        if is_faulty:
            status, icon = _("Does not fit"), "warning"
        number, screen = reckoning.number, forms_of(self.editing).whole_round
        label = _("Round {round}", round=number)
        return entry(f"round-{number}", label, status, self.opener(screen, number), icon=icon)

    async def _set_last(self, number: int) -> None:
        latest = self.chronicle.latest_round
        if 0 < number < latest:
            # A step leads from an open end to the round under way, and back.
            number = 0 if self.chronicle.last_round else latest
        chronicle = changed(self.chronicle, last_round=number or None)
        await self.editing.change(chronicle, Phrase("Last round"))
